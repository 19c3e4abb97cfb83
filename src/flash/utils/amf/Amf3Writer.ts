import type { Dictionary } from "../../../as3/Dictionary.ts";
import { type Class, qualifiedName } from "../../../as3/declarations.ts";
import { classOf } from "../../../as3/definitions.ts";
import { flashError } from "../../../as3/errors.ts";
import { getProperty } from "../../../as3/properties.ts";
import { isDynamic, storedProperties } from "../../../as3/traits.ts";
import type { Untyped } from "../../../as3/values.ts";
import { elementTypeOf, isFixed } from "../../../as3/vector-mark.ts";
import type { ByteArray } from "../ByteArray.ts";
import { encodeText } from "../bytes/text.ts";
import { AMF3 } from "./markers.ts";
import { Lenders } from "./nesting.ts";
import { addedProperties, aliasOf, isExternalizable, markerOf } from "./objects.ts";

interface Layout {
  readonly index: number;
  readonly sealed: readonly string[];
  readonly isDynamic: boolean;
  readonly isExternal: boolean;
}

export const writers: Lenders<Amf3Writer> = /* @__PURE__ */ new Lenders();

/** Writes AMF3. A string, an object or a class that it has written once is only referred to after that. */
export class Amf3Writer {
  readonly #bytes: ByteArray;
  readonly #strings: Map<string, number> = new Map();
  readonly #objects: Map<object, number> = new Map();
  readonly #layouts: Map<Class, Layout> = new Map();

  constructor(bytes: ByteArray) {
    this.#bytes = bytes;
  }

  value(value: unknown): void {
    const bytes = this.#bytes;
    if (typeof value === "number") {
      const isSmall = Object.is((value << 3) >> 3, value);
      bytes.writeByte(isSmall ? AMF3.integer : AMF3.double);
      if (isSmall) this.#integer(value & 0x1fffffff);
      else bytes.writeDouble(value);
    } else if (typeof value === "string") {
      bytes.writeByte(AMF3.string);
      this.string(value);
    } else if (typeof value === "boolean") bytes.writeByte(value ? AMF3.true : AMF3.false);
    else if (value === null) bytes.writeByte(AMF3.null);
    else if (typeof value === "object") this.#reference(value);
    else bytes.writeByte(AMF3.undefined);
  }

  /** With no marker, as a name is. */
  string(text: string): void {
    const index = this.#strings.get(text);
    if (index === undefined) this.#run(encodeText(text, "utf-8"));
    else this.#integer(index * 2);
    if (index === undefined && text !== "") this.#strings.set(text, this.#strings.size);
  }

  /** Seven bits to a byte, and eight in a fourth. */
  #integer(value: number): void {
    if (value >= 2 ** 29) throw flashError(2006, { hint: "AMF3 holds nothing of 2^28 bytes or items." });
    const isLong = value >= 2 ** 21;
    for (let shift = isLong ? 22 : 14; shift > 1; shift -= 7) {
      if (isLong || value >> shift) this.#bytes.writeByte((value >> shift) | 0x80);
    }
    this.#bytes.writeByte(isLong ? value : value & 0x7f);
  }

  /** A lowest bit of 1 tells a count from a reference. */
  #count(count: number): void {
    this.#integer(count * 2 + 1);
  }

  #run(run: Uint8Array): void {
    this.#count(run.length);
    this.#bytes.writeBytes(run);
  }

  #reference(object: object): void {
    const marker = markerOf(object);
    const index = this.#objects.get(object);
    this.#bytes.writeByte(marker);
    if (index === undefined) {
      this.#objects.set(object, this.#objects.size);
      this.#contents(marker, object);
    } else this.#integer(index * 2);
  }

  #contents(marker: number, object: Untyped): void {
    if (marker === AMF3.object) this.#object(object);
    else if (marker === AMF3.array) this.#array(object);
    else if (marker === AMF3.dictionary) this.#dictionary(object);
    else if (marker === AMF3.bytes) this.#run(object.toUint8Array());
    else if (marker === AMF3.xml) this.#run(encodeText(object.toXMLString(), "utf-8"));
    else if (marker === AMF3.xmlDocument) this.#run(encodeText(String(object), "utf-8"));
    else if (marker === AMF3.date) {
      this.#count(0);
      this.#bytes.writeDouble(object.getTime());
    } else this.#vector(marker, object);
  }

  #properties(properties: readonly (readonly [string, unknown])[]): void {
    for (const [name, value] of properties) {
      this.string(name);
      this.value(value);
    }
    this.string("");
  }

  /** What follows a hole or a function goes by name. */
  #array(array: unknown[]): void {
    let dense = 0;
    while (dense in array && typeof array[dense] !== "function") dense++;
    this.#count(dense);
    this.#properties(Object.values(array).length > dense ? addedProperties(array).slice(dense) : []);
    for (let i = 0; i < dense; i++) this.value(array[i]);
  }

  #vector(marker: number, vector: number[]): void {
    const bytes = this.#bytes;
    this.#count(vector.length);
    bytes.writeBoolean(isFixed(vector));
    if (marker === AMF3.objectVector) this.string(aliasOf(elementTypeOf(vector)));
    for (const element of vector) {
      if (marker === AMF3.objectVector) this.value(element ?? null);
      else if (marker === AMF3.numberVector) bytes.writeDouble(element);
      else bytes.writeInt(element);
    }
  }

  #dictionary(dictionary: Dictionary): void {
    const keys = [...dictionary.keys()];
    this.#count(keys.length);
    this.#bytes.writeBoolean(false);
    for (const key of keys) {
      this.value(typeof key === "number" ? String(key) : key);
      this.value(dictionary.get(key));
    }
  }

  #object(object: Untyped): void {
    const layout = this.#layout(object);
    if (layout.isExternal) writers.lend(this.#bytes, this, () => object.writeExternal(this.#bytes));
    for (const name of layout.sealed) this.value(getProperty(object, name));
    if (layout.isDynamic && !layout.isExternal) this.#properties(addedProperties(object));
  }

  #layout(object: object): Layout {
    const type = classOf(object);
    const known = this.#layouts.get(type);
    if (known) {
      this.#integer(known.index * 4 + 1);
      return known;
    }
    const isExternal = isExternalizable(object);
    if (isExternal && !aliasOf(type)) {
      throw flashError(2004, { hint: `${qualifiedName(type)} is IExternalizable, and needs registerClassAlias.` });
    }
    const sealed = isExternal ? [] : storedProperties(object);
    const layout = { index: this.#layouts.size, sealed, isDynamic: isDynamic(object), isExternal };
    this.#layouts.set(type, layout);
    this.#integer(sealed.length * 16 + (layout.isDynamic ? 8 : 0) + (isExternal ? 4 : 0) + 3);
    for (const name of [aliasOf(type), ...sealed]) this.string(name);
    return layout;
  }
}
