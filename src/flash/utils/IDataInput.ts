import type { int, uint } from "../../as3/types.ts";
import type { Untyped } from "../../as3/values.ts";
import type { ByteArray } from "./ByteArray.ts";

/** What ByteArray, URLStream and FileStream can all read. */
export interface IDataInput {
  get bytesAvailable(): uint;
  endian: string;
  objectEncoding: uint;
  readBoolean(): boolean;
  readByte(): int;
  readUnsignedByte(): uint;
  readShort(): int;
  readUnsignedShort(): uint;
  readInt(): int;
  readUnsignedInt(): uint;
  readFloat(): number;
  readDouble(): number;
  readUTF(): string;
  readObject(): Untyped;
  readUTFBytes(length: uint): string;
  readMultiByte(length: uint, charSet: string): string;
  readBytes(bytes: ByteArray, offset?: uint, length?: uint): void;
}
