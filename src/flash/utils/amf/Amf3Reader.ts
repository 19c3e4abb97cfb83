import { coerce } from "../../../as3/casts.ts";
import { Dictionary } from "../../../as3/Dictionary.ts";
import type { Class } from "../../../as3/declarations.ts";
import { int, type Untyped, uint } from "../../../as3/values.ts";
import { vectorOf } from "../../../as3/vector-mark.ts";
import type { ByteArray } from "../ByteArray.ts";
import { amfError } from "./errors.ts";
import { AMF3 } from "./markers.ts";
import { Lenders } from "./nesting.ts";
import {
  classOfAlias,
  instanceOfAlias,
  isExternalizable,
  referenced,
  restore,
  unknownMarker,
  xmlFrom,
} from "./objects.ts";
import { readRun, readText } from "./text.ts";

interface Layout {
  readonly alias: string;
  readonly sealed: readonly string[];
  readonly isDynamic: boolean;
  readonly isExternal: boolean;
}

export const readers: Lenders<Amf3Reader> = /* @__PURE__ */ new Lenders();

/** Reads AMF3. Nothing is made larger than the bytes read so far, whatever count the data claims. */
export class Amf3Reader {
  readonly #bytes: ByteArray;
  readonly #strings: string[] = [];
  readonly #objects: unknown[] = [];
  readonly #layouts: Layout[] = [];

  constructor(bytes: ByteArray) {
    this.#bytes = bytes;
  }

  value(): Untyped {
    const marker = this.#bytes.readUnsignedByte();
    if (marker <= AMF3.true) return [undefined, null, false, true][marker];
    if (marker === AMF3.integer) return (this.#integer() << 3) >> 3;
    if (marker === AMF3.double) return this.#bytes.readDouble();
    if (marker === AMF3.string) return this.string();
    if (marker > AMF3.dictionary) throw unknownMarker(marker, this.#bytes);
    const header = this.#integer();
    return header & 1 ? this.#contents(marker, header >> 1) : referenced(this.#objects, header >> 1, this.#bytes);
  }

  /** With no marker, as a name is. */
  string(): string {
    const header = this.#integer();
    if (!(header & 1)) return referenced(this.#strings, header >> 1, this.#bytes);
    const text = readText(this.#bytes, header >> 1);
    if (header > 1) this.#strings.push(text);
    return text;
  }

  #integer(): number {
    let value = 0;
    for (let i = 0; i < 3; i++) {
      const byte = this.#bytes.readUnsignedByte();
      value = (value << 7) | (byte & 0x7f);
      if (byte < 0x80) return value;
    }
    return (value << 8) | this.#bytes.readUnsignedByte();
  }

  /** An object is numbered before what it holds is read, which may refer to it. */
  #keep<T>(object: T): T {
    this.#objects.push(object);
    return object;
  }

  #contents(marker: number, count: number): unknown {
    const bytes = this.#bytes;
    switch (marker) {
      case AMF3.xml:
      case AMF3.xmlDocument:
        return this.#keep(xmlFrom(readText(bytes, count), marker === AMF3.xmlDocument));
      case AMF3.date:
        return this.#keep(new Date(bytes.readDouble()));
      case AMF3.bytes:
        return this.#keep(readRun(bytes, count));
      case AMF3.array:
        return this.#array(count);
      case AMF3.object:
        return this.#object(count & 1 ? this.#layout(count >> 1) : referenced(this.#layouts, count >> 1, bytes));
      case AMF3.dictionary:
        return this.#dictionary(count);
      case AMF3.intVector:
        return this.#vector(count, bytes.readBoolean(), int, () => bytes.readInt());
      case AMF3.uintVector:
        return this.#vector(count, bytes.readBoolean(), uint, () => bytes.readUnsignedInt());
      case AMF3.numberVector:
        return this.#vector(count, bytes.readBoolean(), Number, () => bytes.readDouble());
      default: {
        const isFixed = bytes.readBoolean();
        const element = classOfAlias(this.string()) ?? Object;
        return this.#vector(count, isFixed, element, () => coerce(this.value(), element));
      }
    }
  }

  #properties(object: object): void {
    for (let name = this.string(); name !== ""; name = this.string()) restore(object, name, this.value());
  }

  #array(dense: number): unknown[] {
    const array = this.#keep<unknown[]>([]);
    this.#properties(array);
    for (let i = 0; i < dense; i++) array[i] = this.value();
    return array;
  }

  #vector(count: number, isFixed: boolean, element: Class, next: () => unknown): unknown[] {
    const vector = this.#keep(vectorOf<unknown>(element, [], isFixed));
    while (vector.length < count) vector.push(next());
    return vector;
  }

  #dictionary(count: number): Dictionary {
    const dictionary = this.#keep(new Dictionary(this.#bytes.readBoolean()));
    for (let i = 0; i < count; i++) dictionary.set(this.value(), this.value());
    return dictionary;
  }

  #layout(header: number): Layout {
    const layout = {
      alias: this.string(),
      sealed: [] as string[],
      isExternal: !!(header & 1),
      isDynamic: !!(header & 2),
    };
    while (!layout.isExternal && layout.sealed.length < header >> 2) layout.sealed.push(this.string());
    this.#layouts.push(layout);
    return layout;
  }

  #object({ alias, sealed, isDynamic, isExternal }: Layout): object {
    const object = this.#keep(instanceOfAlias(alias));
    if (isExternal) {
      const hint = classOfAlias(alias) ? undefined : `Call registerClassAlias("${alias}", …) first.`;
      if (!isExternalizable(object)) throw amfError(2173, { args: [alias], hint });
      readers.lend(this.#bytes, this, () => object.readExternal(this.#bytes));
      return object;
    }
    for (const name of sealed) restore(object, name, this.value());
    if (isDynamic) this.#properties(object);
    return object;
  }
}
