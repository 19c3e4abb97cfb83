import { nameClass } from "../../as3/declarations.ts";
import { flashError, requireArgument } from "../../as3/errors.ts";
import type { int, uint } from "../../as3/types.ts";
import type { Untyped } from "../../as3/values.ts";
import { allocate } from "./bytes/allocate.ts";
import { checkAlgorithm, compress, uncompress } from "./bytes/compression.ts";
import { bytesError } from "./bytes/errors.ts";
import { objectCodec } from "./bytes/object-codec.ts";
import { decodeMarkedText, decodeShortAscii, decodeText, encodeText } from "./bytes/text.ts";
import { Endian } from "./Endian.ts";
import type { IDataInput } from "./IDataInput.ts";
import type { IDataOutput } from "./IDataOutput.ts";

const MAX_LENGTH = 2 ** 31 - 1;
const NO_BYTES = /* @__PURE__ */ new Uint8Array(0);
const NO_VIEW = /* @__PURE__ */ new DataView(/* @__PURE__ */ new ArrayBuffer(0));

/**
 * Bytes with a cursor. Writing past the end grows the array; reading past it throws EOFError #2030.
 * It is big-endian at first, while Stage3D takes its numbers little-endian.
 */
export class ByteArray implements IDataInput, IDataOutput {
  /** The `objectEncoding` of new arrays. */
  static defaultObjectEncoding: uint = 3;

  /** Bytes past `#length` are always zero, so growing needs no clearing. */
  #store: Uint8Array = NO_BYTES;
  #view: DataView = NO_VIEW;
  #length: number = 0;
  #position: number = 0;
  #littleEndian: boolean = false;
  #objectEncoding: uint = ByteArray.defaultObjectEncoding;

  /** @internal Fills an instance of a class that is linked to a file. */
  declare $link?: () => void;

  constructor() {
    this.$link?.();
  }

  /** A ByteArray that holds a copy of `bytes`, at position 0. */
  static from(bytes: Uint8Array | ArrayBuffer): ByteArray {
    requireArgument(bytes, "bytes");
    const array = new ByteArray();
    array.writeBytes(bytes);
    array.position = 0;
    return array;
  }

  /** Setting it cuts the array short or pads it with zeros. */
  get length(): uint {
    return this.#length;
  }

  set length(value: uint) {
    value >>>= 0;
    if (value > this.#length) this.#growTo(value);
    else this.#store.fill(0, value, this.#length);
    this.#length = value;
    this.#position = Math.min(this.#position, value);
  }

  /** Where the next read or write starts. It may be past the end. */
  get position(): uint {
    return this.#position;
  }

  set position(offset: uint) {
    this.#position = offset >>> 0;
  }

  get bytesAvailable(): uint {
    return Math.max(0, this.#length - this.#position);
  }

  /** One of `Endian`. */
  get endian(): string {
    return this.#littleEndian ? Endian.LITTLE_ENDIAN : Endian.BIG_ENDIAN;
  }

  set endian(type: string) {
    requireArgument(type, "endian");
    if (type !== Endian.BIG_ENDIAN && type !== Endian.LITTLE_ENDIAN) {
      throw flashError(2008, { args: ["type"], hint: `endian must be "bigEndian" or "littleEndian", not "${type}".` });
    }
    this.#littleEndian = type === Endian.LITTLE_ENDIAN;
  }

  /** One of `ObjectEncoding`. */
  get objectEncoding(): uint {
    return this.#objectEncoding;
  }

  set objectEncoding(version: uint) {
    if (version !== 0 && version !== 3) {
      throw flashError(2008, { args: ["objectEncoding"], hint: `It must be 0 or 3, not ${version}.` });
    }
    this.#objectEncoding = version;
  }

  /** ActionScript's `bytes[index]`: 0 to 255, or undefined past the end. `position` stays. */
  getByte(index: uint): uint {
    return this.#store[index < this.#length ? index : -1];
  }

  /** ActionScript's `bytes[index] = value`: stores the low 8 bits, growing if need be, and returns `value`. */
  setByte(index: uint, value: int): int {
    index >>>= 0;
    if (index >= this.#length) this.#growTo(index + 1);
    this.#store[index] = value;
    return value;
  }

  /** A copy of the bytes, for the web's own APIs. */
  toUint8Array(): Uint8Array<ArrayBuffer> {
    return this.#store.slice(0, this.#length);
  }

  /** @internal A live view, good until the array next grows. */
  $bytes(): Uint8Array {
    return this.#store.subarray(0, this.#length);
  }

  /** @internal Good until the array next grows, and longer than it. */
  get $view(): DataView {
    return this.#view;
  }

  /** Empties the array and frees its memory. */
  clear(): void {
    this.#replace(NO_BYTES);
  }

  readBoolean(): boolean {
    return this.readByte() !== 0;
  }

  readByte(): int {
    return this.#view.getInt8(this.#take(1));
  }

  readUnsignedByte(): uint {
    return this.#store[this.#take(1)];
  }

  readShort(): int {
    return this.#view.getInt16(this.#take(2), this.#littleEndian);
  }

  readUnsignedShort(): uint {
    return this.#view.getUint16(this.#take(2), this.#littleEndian);
  }

  readInt(): int {
    return this.#view.getInt32(this.#take(4), this.#littleEndian);
  }

  readUnsignedInt(): uint {
    return this.#view.getUint32(this.#take(4), this.#littleEndian);
  }

  readFloat(): number {
    return this.#view.getFloat32(this.#take(4), this.#littleEndian);
  }

  readDouble(): number {
    return this.#view.getFloat64(this.#take(8), this.#littleEndian);
  }

  /** Reads `length` bytes (0 means the rest) into `bytes` at `offset`. The position of `bytes` stays. */
  readBytes(bytes: ByteArray, offset: uint = 0, length: uint = 0): void {
    requireArgument(bytes, "bytes");
    offset >>>= 0;
    const run = this.#takeRun(length >>> 0 || this.bytesAvailable);
    if (offset + run.length >= 2 ** 32) throw flashError(2006, { hint: `The offset ${offset} is too large.` });
    if (offset + run.length > bytes.#length) bytes.#growTo(offset + run.length);
    bytes.#store.set(run, offset);
  }

  /** Reads a 16-bit length, then that many bytes of UTF-8. */
  readUTF(): string {
    return this.readUTFBytes(this.readUnsignedShort());
  }

  /** Reads `length` bytes of UTF-8. A byte order mark is dropped, and the text ends at a NUL. */
  readUTFBytes(length: uint): string {
    length >>>= 0;
    const start = length && this.#take(length);
    const end = start + length;
    return decodeShortAscii(this.#store, start, end) ?? decodeText(this.#store.subarray(start, end), "utf-8");
  }

  /** Reads `length` bytes of text in a charset such as "gbk" or "shift_jis". */
  readMultiByte(length: uint, charSet: string): string {
    requireArgument(charSet, "charSet");
    return decodeText(this.#takeRun(length >>> 0), charSet);
  }

  /** Reads a value in AMF. Like `writeObject`, it needs `import "molehill/amf"`, which ported code has. */
  readObject(): Untyped {
    return objectCodec().read(this);
  }

  writeObject(object: Untyped): void {
    objectCodec().write(this, object);
  }

  writeBoolean(value: boolean): void {
    this.writeByte(value ? 1 : 0);
  }

  writeByte(value: int): void {
    const at = this.#claim(1);
    this.#view.setInt8(at, value);
  }

  writeShort(value: int): void {
    const at = this.#claim(2);
    this.#view.setInt16(at, value, this.#littleEndian);
  }

  writeInt(value: int): void {
    const at = this.#claim(4);
    this.#view.setInt32(at, value, this.#littleEndian);
  }

  writeUnsignedInt(value: uint): void {
    const at = this.#claim(4);
    this.#view.setUint32(at, value, this.#littleEndian);
  }

  writeFloat(value: number): void {
    const at = this.#claim(4);
    this.#view.setFloat32(at, value, this.#littleEndian);
  }

  writeDouble(value: number): void {
    const at = this.#claim(8);
    this.#view.setFloat64(at, value, this.#littleEndian);
  }

  /** Writes `length` bytes (0 means the rest) of `bytes`, from `offset`. */
  writeBytes(bytes: ByteArray | Uint8Array | ArrayBuffer, offset: uint = 0, length: uint = 0): void {
    requireArgument(bytes, "bytes");
    const source = bytes instanceof ByteArray ? bytes.#store : "buffer" in bytes ? bytes : new Uint8Array(bytes);
    const size = bytes instanceof ByteArray ? bytes.#length : source.length;
    offset = Math.min(offset >>> 0, size);
    length = length >>> 0 || size - offset;
    if (offset + length > size) {
      throw flashError(2006, { hint: `${length} bytes from offset ${offset} were asked of ${size}.` });
    }
    const at = this.#claim(length);
    this.#store.set(length === source.length ? source : source.subarray(offset, offset + length), at);
  }

  /** Writes a 16-bit length, then the text as UTF-8. */
  writeUTF(value: string): void {
    requireArgument(value, "value");
    const bytes = encodeText(value, "utf-8");
    if (bytes.length > 0xffff) {
      throw flashError(2006, { hint: `writeUTF takes up to 65535 bytes, not ${bytes.length}. Use writeUTFBytes.` });
    }
    this.writeShort(bytes.length);
    this.writeBytes(bytes);
  }

  writeUTFBytes(value: string): void {
    this.writeMultiByte(value, "utf-8");
  }

  writeMultiByte(value: string, charSet: string): void {
    requireArgument(value, "value");
    requireArgument(charSet, "charSet");
    this.writeBytes(encodeText(value, charSet));
  }

  /** Replaces the whole array with its compressed form, and moves to the end. See `CompressionAlgorithm`. */
  compress(algorithm: string = "zlib"): void {
    checkAlgorithm(algorithm);
    if (this.#length === 0) return;
    this.#replace(compress(this.$bytes(), algorithm));
    this.#position = this.#length;
  }

  /**
   * Replaces the whole array with what it holds, and moves to the start.
   * Bad data, or more than 256 MiB of result, throws IOError #2058 and changes nothing.
   */
  uncompress(algorithm: string = "zlib"): void {
    checkAlgorithm(algorithm);
    if (this.#length > 0) this.#replace(uncompress(this.$bytes(), algorithm));
  }

  deflate(): void {
    this.compress("deflate");
  }

  inflate(): void {
    this.uncompress("deflate");
  }

  /** The whole array as text, whatever the position. */
  toString(): string {
    return decodeMarkedText(this.$bytes());
  }

  /** What `JSON.stringify` gave in Flash. */
  toJSON(): string {
    return "ByteArray";
  }

  /** Moves past `count` bytes that are about to be read, and returns where they start. */
  #take(count: number): number {
    const at = this.#position;
    if (at + count > this.#length) throw this.#endOfFile(count);
    this.#position = at + count;
    return at;
  }

  #takeRun(count: number): Uint8Array {
    return count === 0 ? NO_BYTES : this.#store.subarray(this.#take(count), this.#position);
  }

  #endOfFile(count: number): Error {
    return bytesError(2030, {
      hint: `${count} bytes were wanted at position ${this.#position} of ${this.#length}. After writing, set position back to 0.`,
    });
  }

  /** Moves past `count` bytes that are about to be written, and returns where they start. May replace the store. */
  #claim(count: number): number {
    const at = this.#position;
    if (at + count > this.#length) this.#growTo(at + count);
    this.#position = at + count;
    return at;
  }

  #growTo(length: number): void {
    if (length > this.#store.length) this.#reallocate(length);
    this.#length = length;
  }

  #reallocate(length: number): void {
    if (length > MAX_LENGTH) throw bytesError(1000, { hint: `A ByteArray holds under 2 GiB, not ${length} bytes.` });
    const store = allocate(Math.min(MAX_LENGTH, Math.max(length, 2 * this.#store.length, 64)));
    store.set(this.#store);
    this.#setStore(store);
  }

  #setStore(store: Uint8Array): void {
    this.#store = store;
    this.#view = new DataView(store.buffer, store.byteOffset, store.length);
  }

  #replace(bytes: Uint8Array): void {
    this.#setStore(bytes);
    this.#length = bytes.length;
    this.#position = 0;
  }
}

nameClass(ByteArray, "flash.utils::ByteArray", {
  description: { implements: ["flash.utils::IDataInput", "flash.utils::IDataOutput"] },
});
