import { nameClass } from "../../as3/declarations.ts";
import type { Untyped } from "../../as3/values.ts";

/** Names and values, held as properties, that read from and turn into a URL's query. */
export class URLVariables {
  [name: string]: Untyped;

  constructor(source: string | null = null) {
    if (source) this.decode(source);
  }

  /** A name that comes more than once gets an array. */
  decode(source: string): void {
    const query = new URLSearchParams(source);
    for (const name of new Set(query.keys())) {
      const values = query.getAll(name);
      const value = values.length > 1 ? values : values[0];
      Object.defineProperty(this, name, { value, writable: true, enumerable: true, configurable: true });
    }
  }

  toString(): string {
    const pairs = Object.entries(this).flatMap(([name, value]) => [value].flat().map((item) => [name, item]));
    return pairs.map((pair) => pair.map(encodeURIComponent).join("=")).join("&");
  }
}

nameClass(URLVariables, "flash.net::URLVariables");
