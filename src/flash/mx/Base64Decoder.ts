import { nameClass } from "../../as3/declarations.ts";
import { ByteArray } from "../utils/ByteArray.ts";

/** Flex's decoder, which gathers text until `toByteArray` takes it. */
export class Base64Decoder {
  #text: string = "";

  /** Skips white space, and whatever else is not Base64. */
  decode(encoded: string): void {
    this.#text += encoded.replace(/[^A-Za-z\d+/=]/g, "");
  }

  reset(): void {
    this.#text = "";
  }

  /** The bytes of all that was given, which is then forgotten. It must come to whole blocks of four characters. */
  toByteArray(): ByteArray {
    return this.flush();
  }

  flush(): ByteArray {
    const extra = this.#text.length % 4;
    if (extra > 0)
      throw new Error(`A partial block (${extra} of 4 bytes) was dropped. Decoded data is probably truncated!`);
    return this.drain();
  }

  /** The same, but keeps back a block that is not yet whole. */
  drain(): ByteArray {
    const whole = this.#text.length - (this.#text.length % 4);
    // Texts that were each padded may have been joined, which `atob` refuses.
    const data = this.#text.slice(0, whole).split(/=+/).map(atob).join("");
    this.#text = this.#text.slice(whole);
    return ByteArray.from(new Uint8Array(data.length).map((_, i) => data.charCodeAt(i)));
  }
}

nameClass(Base64Decoder, "mx.utils::Base64Decoder");
