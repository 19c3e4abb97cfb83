import { requireArgument, wrongType } from "../../as3/errors.ts";
import type { Canvas } from "../../webgl/Connection.ts";
import type { Context3D } from "./Context3D.ts";
import type { Context3DProfile } from "./Context3DProfile.ts";
import type { Choice } from "./checks/choices.ts";
import { ContextProvider } from "./context/ContextProvider.ts";
import type { ContextOptions } from "./context/host.ts";
import { parseProfile } from "./context/profiles.ts";
import { stage3DError } from "./errors.ts";

/** The options of `createContext3D`. */
export interface CanvasContextOptions<Given extends string = string> extends ContextOptions {
  /** `"baseline"` by default. */
  profile?: Choice<Context3DProfile, Given>;
  /**
   * Called with a new context after the browser took the GPU away and gave it back, and after `dispose()`.
   * As on Flash's `context3DCreate`, configure it and create every resource again.
   */
  onRecreate?: (context: Context3D) => void;
}

const providers: WeakMap<Canvas, ContextProvider> = /* @__PURE__ */ new WeakMap();

/** Keeps a high-resolution canvas at the size that was asked for, unless the page has styled it. */
function sizeKeeper(canvas: Canvas): (width: number, height: number, scale: number) => void {
  if (!("style" in canvas)) return () => {};
  const { style } = canvas;
  let ours = "";
  return (width, height, scale) => {
    if (style.width + style.height !== ours) return;
    style.width = scale === 1 ? "" : `${width}px`;
    style.height = scale === 1 ? "" : `${height}px`;
    ours = style.width + style.height;
  };
}

/**
 * Makes a Context3D, not yet configured, that draws on your own canvas. A second call for the same canvas disposes
 * the first context. Throws Flash's error #3702 where there is no WebGL2.
 */
export function createContext3D<Given extends string>(
  canvas: Canvas,
  options: CanvasContextOptions<Given> = {},
): Context3D {
  requireArgument(canvas, "canvas");
  if (!canvas.getContext) throw wrongType(canvas, "canvas");
  const wanted = [parseProfile(options.profile ?? "baseline", "profile")];
  const { onRecreate } = options;
  const recreate = (): void => {
    const isWanted = providers.get(canvas) === provider && !provider.context;
    const context = isWanted && provider.create(wanted);
    if (context) onRecreate?.(context);
  };
  const provider = new ContextProvider(canvas, {
    options,
    displayScale: () => globalThis.devicePixelRatio ?? 1,
    resized: sizeKeeper(canvas),
    later: (task) => setTimeout(task),
    recreate: () => onRecreate && setTimeout(recreate),
    wantsAnother: () => onRecreate !== undefined,
  });
  providers.get(canvas)?.close(false);
  providers.set(canvas, provider);
  const context = provider.create(wanted);
  if (!context) throw stage3DError(3702, "The canvas has lost its WebGL context. Wait for onRecreate, or use another.");
  return context;
}
