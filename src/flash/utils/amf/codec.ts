import type { Untyped } from "../../../as3/values.ts";
import { ByteArray } from "../ByteArray.ts";
import type { ObjectCodec } from "../bytes/object-codec.ts";
import { Amf3Reader, readers } from "./Amf3Reader.ts";
import { Amf3Writer, writers } from "./Amf3Writer.ts";
import { readAmf0, writeAmf0 } from "./amf0.ts";
import { inNetworkOrder } from "./nesting.ts";

export const AMF: ObjectCodec = {
  read: (bytes) =>
    inNetworkOrder(bytes, () => {
      const outer = readers.of(bytes);
      return outer || bytes.objectEncoding !== 0 ? (outer ?? new Amf3Reader(bytes)).value() : readAmf0(bytes);
    }),
  write: (bytes, value) =>
    inNetworkOrder(bytes, () => {
      const outer = writers.of(bytes);
      if (outer || bytes.objectEncoding !== 0) (outer ?? new Amf3Writer(bytes)).value(value);
      else writeAmf0(bytes, value);
    }),
};

/** The value as AMF3 would bring it back, and the bytes that it took. */
export function copyByAmf(value: unknown): { copy: Untyped; size: number } {
  const bytes = new ByteArray();
  new Amf3Writer(bytes).value(value);
  bytes.position = 0;
  return { copy: new Amf3Reader(bytes).value(), size: bytes.length };
}
