import type { Context3D } from "molehill";
import StageModule from "openfl/lib/openfl/display/Stage";
import { SIZE, type Surface } from "./surface.ts";

/** OpenFL's own frame loop would otherwise draw its stage between our samples. */
const IDLE_FRAME_RATE = 0.001;

/** OpenFL's files are CommonJS, so a default import gives their `exports`. Its types hide `gl`, and differ from ours. */
// biome-ignore lint/suspicious/noExplicitAny: stands for whichever Flash class the file holds
export const classIn = (exports: unknown): any => (exports as { default: unknown }).default;

export async function openOpenFL(): Promise<{ context: Context3D; surface: Surface }> {
  const stage = new (classIn(StageModule))(SIZE, SIZE, 0, null, { renderer: "webgl2" });
  stage.frameRate = IDLE_FRAME_RATE;
  const stage3D = stage.stage3Ds[0];
  await new Promise((resolve) => {
    stage3D.addEventListener("context3DCreate", resolve);
    stage3D.requestContext3D();
  });
  const { gl } = stage3D.context3D;
  // The frame stays in the texture that OpenFL drew it to, so OpenFL is spared the copy to its canvas.
  const read = (size: number, pixels: Uint8Array): void =>
    gl.readPixels(0, 0, size, size, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
  return { context: stage3D.context3D, surface: { gl, topDown: true, read } };
}
