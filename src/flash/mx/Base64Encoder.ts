import { nameClass } from "../../as3/declarations.ts";
import type { uint } from "../../as3/types.ts";
import type { ByteArray } from "../utils/ByteArray.ts";

/** Flex's encoder, which gathers data until `toString` takes it. */
export class Base64Encoder {
  /** Whether lines end after 76 characters. */
  insertNewLines: boolean = true;
  /** A character for each byte. */
  #data: string = "";

  /** Takes each character as a byte. A `length` of 0 means the rest. */
  encode(data: string, offset: uint = 0, length: uint = 0): void {
    const part = data.slice(offset, length ? offset + length : undefined);
    this.#add(new Uint8Array(part.length).map((_, i) => part.charCodeAt(i)));
  }

  encodeUTFBytes(data: string): void {
    this.#add(new TextEncoder().encode(data));
  }

  /** The position of `data` stays. */
  encodeBytes(data: ByteArray, offset: uint = 0, length: uint = 0): void {
    this.#add(data.$bytes().subarray(offset, length ? offset + length : undefined));
  }

  reset(): void {
    this.#data = "";
  }

  /** The text for all that was given, which is then forgotten. */
  toString(): string {
    return this.flush();
  }

  flush(): string {
    return this.#take(this.#data.length);
  }

  /** The same, but keeps back the last byte or two if they would need padding. */
  drain(): string {
    return this.#take(this.#data.length - (this.#data.length % 3));
  }

  #add(bytes: Uint8Array): void {
    this.#data += new TextDecoder("utf-16").decode(new Uint16Array(bytes));
  }

  #take(count: number): string {
    const text = btoa(this.#data.slice(0, count));
    this.#data = this.#data.slice(count);
    return this.insertNewLines ? text.replace(/.{76}/g, "$&\n") : text;
  }
}

nameClass(Base64Encoder, "mx.utils::Base64Encoder");
