/// <reference path="./jpegxr.d.ts" />
import start, { type Codec, type Runtime } from "jpegxr";
import type { Size } from "../level.ts";
import { checkJpegXr, type PixelFormat } from "./jpeg-xr-header.ts";

export type JpegXrDecoder = (
  file: Uint8Array,
  size: Size,
  formats: readonly PixelFormat[],
) => { format: PixelFormat; bytes: Uint8Array };

interface NodeProcess {
  listeners?(event: string): unknown[];
  off(event: string, listener: unknown): void;
}

/** Emscripten's stack, which lies between the module's variables and its heap. */
const STACK_SIZE = 5 * 2 ** 20;

/** Under Node the package hooks the whole process, so that any unhandled rejection aborts it. This takes that back. */
function startUnobtrusively(runtime: Partial<Runtime>): Promise<Codec> {
  const { process } = globalThis as { process?: NodeProcess };
  const hooks = (): [string, unknown][] =>
    ["uncaughtException", "unhandledRejection"].flatMap((event) =>
      (process?.listeners?.(event) ?? []).map((listener): [string, unknown] => [event, listener]),
    );
  const before = new Set(hooks().map(([, listener]) => listener));
  const codec = start(runtime);
  for (const [event, listener] of hooks()) if (!before.has(listener)) process?.off(event, listener);
  return codec;
}

export async function loadJpegXr(): Promise<JpegXrDecoder> {
  const runtime = { printErr: () => {} } as Partial<Runtime> as Runtime;
  const codec = await startUnobtrusively(runtime);
  const stackPointer = runtime.stackSave();
  const variables = runtime.HEAPU8.slice(0, stackPointer - STACK_SIZE);

  return (file, size, formats) => {
    const format = checkJpegXr(file, size, formats);
    try {
      return { format, bytes: codec.decode(file).bytes };
    } catch {
      throw new Error("a JPEG XR image is corrupt");
    } finally {
      // A corrupt image can trap in the middle of C code, or scribble on its heap. Putting back the variables, the
      // allocator's among them, gives the next image a decoder as good as new.
      runtime.HEAPU8.set(variables);
      runtime.stackRestore(stackPointer);
    }
  };
}
