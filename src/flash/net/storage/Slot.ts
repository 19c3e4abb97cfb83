import { fromBase64, toBase64 } from "@exodus/bytes/base64.js";
import { ByteArray } from "../../utils/ByteArray.ts";
import { readSol, writeSol } from "./sol.ts";

const VERSION = "1:";

/** One SharedObject's place in `localStorage`. It holds the version, and then a `.sol` file in Base64. */
export class Slot {
  readonly #key: string;
  readonly #name: string;
  /** What this page last read or wrote. */
  #text: string = "";

  constructor(key: string, name: string) {
    this.#key = key;
    this.#name = name;
  }

  /** What cannot be read is set aside under another key, where the next save does not destroy it. */
  load(): object {
    try {
      this.#text = localStorage.getItem(this.#key) ?? "";
    } catch (error) {
      console.warn(`The SharedObject "${this.#name}" starts empty, as the browser refuses storage: ${error}`);
    }
    try {
      return this.#decode();
    } catch (error) {
      const spare = `${this.#key} unreadable ${Date.now()}`;
      localStorage.setItem(spare, this.#text);
      localStorage.removeItem(this.#key);
      this.#text = "";
      console.warn(`The SharedObject "${this.#name}" starts empty. What it held is now under ${spare}. ${error}`);
      return {};
    }
  }

  /** Unless it is `forced`, data that has not changed is left alone: another tab may have saved since. */
  save(data: object, forced: boolean): void {
    const file = writeSol(this.#name, data);
    const text = file.length > 0 ? VERSION + toBase64(file.$bytes()) : "";
    if (text === this.#text && !forced) return;
    if (text) localStorage.setItem(this.#key, text);
    else localStorage.removeItem(this.#key);
    this.#text = text;
  }

  #decode(): object {
    if (!this.#text) return {};
    if (!this.#text.startsWith(VERSION)) throw new Error("It is from a newer Molehill.");
    return readSol(ByteArray.from(fromBase64(this.#text.slice(VERSION.length))));
  }
}
