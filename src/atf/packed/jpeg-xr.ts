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
function startUnobtrusively(runtime: Partial<Runtime>): void {
  const { process } = globalThis as { process?: NodeProcess };
  const hooks = (): [string, unknown][] =>
    ["uncaughtException", "unhandledRejection"].flatMap((event) =>
      (process?.listeners?.(event) ?? []).map((listener): [string, unknown] => [event, listener]),
    );
  const before = new Set(hooks().map(([, listener]) => listener));
  start(runtime);
  for (const [event, listener] of hooks()) if (!before.has(listener)) process?.off(event, listener);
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

/**
 * The package starts asynchronously unless it is handed an instance, and keeps its WebAssembly only as base64 in its
 * own text, where the format's magic number marks the start.
 */
function instantiateWasm(imports: object, receive: (instance: object) => void): object {
  const [base64] = /AGFzbQ[\w+/=]+/.exec(String(start)) as RegExpExecArray;
  const binary = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
  const instance = new WebAssembly.Instance(new WebAssembly.Module(binary), imports as WebAssembly.Imports);
  receive(instance);
  return instance.exports;
}

let started: JpegXrDecoder | undefined;

export const decodeJpegXr: JpegXrDecoder = (file, size, formats) => {
  started ??= startDecoder();
  return started(file, size, formats);
};

function startDecoder(): JpegXrDecoder {
  const runtime = { print: () => {}, printErr: () => {}, instantiateWasm } as Partial<Runtime> as Runtime;
  startUnobtrusively(runtime);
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
