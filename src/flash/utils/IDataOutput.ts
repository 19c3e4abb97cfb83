import type { int, uint } from "../../as3/types.ts";
import type { Untyped } from "../../as3/values.ts";
import type { ByteArray } from "./ByteArray.ts";

/** The half of ByteArray that writes. */
export interface IDataOutput {
  endian: string;
  objectEncoding: uint;
  writeBoolean(value: boolean): void;
  writeByte(value: int): void;
  writeShort(value: int): void;
  writeInt(value: int): void;
  writeUnsignedInt(value: uint): void;
  writeFloat(value: number): void;
  writeDouble(value: number): void;
  writeUTF(value: string): void;
  writeObject(value: Untyped): void;
  writeUTFBytes(value: string): void;
  writeMultiByte(value: string, charSet: string): void;
  writeBytes(bytes: ByteArray, offset?: uint, length?: uint): void;
}
