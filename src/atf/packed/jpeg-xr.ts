/// <reference path="./jpegxr.d.ts" />
import start, { type Runtime } from "jpegxr";
import type { Size } from "../level.ts";
import { checkJpegXr, PixelFormat } from "./jpeg-xr-header.ts";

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

/**
 * Where `WMP.wmiSCP.uAlphaMode` lies in jxrlib's decoder, as jpegxr 0.3.0 builds it. The package's own `decode` never
 * sets it, and so leaves alpha out.
 */
const ALPHA_MODE_OFFSET = 292;
const COLOR_AND_ALPHA = 2;

const BYTES_PER_PIXEL: Record<PixelFormat, number> = {
  [PixelFormat.GRAY]: 1,
  [PixelFormat.BGR555]: 2,
  [PixelFormat.BGR565]: 2,
  [PixelFormat.BGR]: 3,
  [PixelFormat.RGB]: 3,
  [PixelFormat.BGRA]: 4,
};

/** Under Node the package hooks the whole process, so that any unhandled rejection aborts it. This takes that back. */
function startUnobtrusively(runtime: Partial<Runtime>): Promise<unknown> {
  const { process } = globalThis as { process?: NodeProcess };
  const hooks = (): [string, unknown][] =>
    ["uncaughtException", "unhandledRejection"].flatMap((event) =>
      (process?.listeners?.(event) ?? []).map((listener): [string, unknown] => [event, listener]),
    );
  const before = new Set(hooks().map(([, listener]) => listener));
  const started = start(runtime);
  for (const [event, listener] of hooks()) if (!before.has(listener)) process?.off(event, listener);
  return started;
}

/** Frees nothing, and may trap: the caller resets the module afterwards. */
function decode(runtime: Runtime, file: Uint8Array, { width, height }: Size, format: PixelFormat): Uint8Array {
  const stride = width * BYTES_PER_PIXEL[format];
  const input = runtime._malloc(file.length);
  const output = runtime._malloc(stride * height);
  runtime.HEAPU8.set(file, input);
  runtime.HEAPU8.fill(0, output, output + stride * height);
  const decoder = runtime._image_decode_with_memory(input, file.length);
  if (decoder && format === PixelFormat.BGRA) runtime.HEAPU8[decoder + ALPHA_MODE_OFFSET] = COLOR_AND_ALPHA;
  if (!decoder || runtime._image_decode_copy_all(decoder, output, stride) < 0) throw new Error("jxrlib gave up");
  return runtime.HEAPU8.slice(output, output + stride * height);
}

export async function loadJpegXr(): Promise<JpegXrDecoder> {
  const runtime = { print: () => {}, printErr: () => {} } as Partial<Runtime> as Runtime;
  await startUnobtrusively(runtime);
  const stackPointer = runtime.stackSave();
  const variables = runtime.HEAPU8.slice(0, stackPointer - STACK_SIZE);

  return (file, size, formats) => {
    const format = checkJpegXr(file, size, formats);
    try {
      return { format, bytes: decode(runtime, file, size, format) };
    } catch (cause) {
      throw new Error("a JPEG XR image is corrupt", { cause });
    } finally {
      // A corrupt image can trap in the middle of C code, or scribble on its heap. Putting back the variables, the
      // allocator's among them, frees everything and gives the next image a decoder as good as new.
      runtime.HEAPU8.set(variables);
      runtime.stackRestore(stackPointer);
    }
  };
}
