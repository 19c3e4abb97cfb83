import type { int, uint } from "../../../as3/types.ts";
import type { Untyped } from "../../../as3/values.ts";
import { EventDispatcher } from "../../events/EventDispatcher.ts";
import { ByteArray } from "../../utils/ByteArray.ts";
import type { IDataInput } from "../../utils/IDataInput.ts";

/** What URLStream and FileStream share: reading, as from a ByteArray, what has arrived so far. */
export abstract class InputStream extends EventDispatcher implements IDataInput {
  /** @internal */
  readonly $buffer: ByteArray = new ByteArray();

  /** @internal The buffer, or Flash's error if the stream is not open. */
  abstract $opened(): ByteArray;

  get bytesAvailable(): uint {
    return this.$buffer.bytesAvailable;
  }

  get endian(): string {
    return this.$buffer.endian;
  }
  set endian(type: string) {
    this.$buffer.endian = type;
  }

  get objectEncoding(): uint {
    return this.$buffer.objectEncoding;
  }
  set objectEncoding(version: uint) {
    this.$buffer.objectEncoding = version;
  }

  readObject(): Untyped {
    return this.$opened().readObject();
  }

  readBoolean(): boolean {
    return this.$opened().readBoolean();
  }

  readByte(): int {
    return this.$opened().readByte();
  }

  readUnsignedByte(): uint {
    return this.$opened().readUnsignedByte();
  }

  readShort(): int {
    return this.$opened().readShort();
  }

  readUnsignedShort(): uint {
    return this.$opened().readUnsignedShort();
  }

  readInt(): int {
    return this.$opened().readInt();
  }

  readUnsignedInt(): uint {
    return this.$opened().readUnsignedInt();
  }

  readFloat(): number {
    return this.$opened().readFloat();
  }

  readDouble(): number {
    return this.$opened().readDouble();
  }

  readUTF(): string {
    return this.$opened().readUTF();
  }

  readUTFBytes(length: uint): string {
    return this.$opened().readUTFBytes(length);
  }

  readMultiByte(length: uint, charSet: string): string {
    return this.$opened().readMultiByte(length, charSet);
  }

  readBytes(bytes: ByteArray, offset: uint = 0, length: uint = 0): void {
    this.$opened().readBytes(bytes, offset, length);
  }

  /** @internal Adds bytes after those that have not been read yet. */
  $append(bytes: Uint8Array): void {
    const { position, length } = this.$buffer;
    this.$buffer.position = length;
    this.$buffer.writeBytes(bytes);
    this.$buffer.position = position;
  }
}
