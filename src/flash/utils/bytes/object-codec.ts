import type { Untyped } from "../../../as3/values.ts";
import type { ByteArray } from "../ByteArray.ts";

/** AMF, which ByteArray does not import: most programs that use bytes have no need of it. */
export interface ObjectCodec {
  read(bytes: ByteArray): Untyped;
  write(bytes: ByteArray, value: unknown): void;
}

let installed: ObjectCodec | undefined;

export function installObjectCodec(codec: ObjectCodec): void {
  installed = codec;
}

export function objectCodec(): ObjectCodec {
  if (installed) return installed;
  throw new Error('readObject and writeObject need AMF. Add this line to your program: import "molehill/amf";');
}
