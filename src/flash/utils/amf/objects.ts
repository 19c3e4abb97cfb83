// What both versions of AMF need to know of classes and objects.
import { create } from "../../../as3/calls.ts";
import { Dictionary } from "../../../as3/Dictionary.ts";
import { type Class, declaredAs } from "../../../as3/declarations.ts";
import { keysOf } from "../../../as3/enumeration.ts";
import { flashError } from "../../../as3/errors.ts";
import { getProperty, setProperty } from "../../../as3/properties.ts";
import { int, trace, type Untyped, uint } from "../../../as3/values.ts";
import { elementTypeOf } from "../../../as3/vector-mark.ts";
import { ByteArray } from "../ByteArray.ts";
import type { IExternalizable } from "../IExternalizable.ts";
import { AMF3 } from "./markers.ts";

const XML_DOCUMENT = "flash.xml::XMLDocument";

const classes: Map<string, Class> = /* @__PURE__ */ new Map();
const aliases: WeakMap<object, string> = /* @__PURE__ */ new WeakMap();

export function addAlias(alias: string, type: Class): void {
  aliases.delete(classes.get(alias));
  classes.set(alias, type);
  aliases.set(type, alias);
}

export const aliasOf = (type: Class): string => aliases.get(type) ?? "";

/** The data names only what the program has registered, so it cannot choose what else is made. */
export const classOfAlias = (alias: string): Class => classes.get(alias);

/** An unknown alias gives a plain object. */
export const instanceOfAlias = (alias: string): Untyped => (classes.has(alias) ? create(classes.get(alias)) : {});

export function isExternalizable(object: Untyped): object is IExternalizable {
  const prototype = Object.getPrototypeOf(object) ?? {};
  return ["readExternal", "writeExternal"].every((method) => method in prototype);
}

/** The kind of an object, as AMF3 marks it. */
export function markerOf(object: Untyped): number {
  if (Array.isArray(object)) {
    const element = elementTypeOf(object);
    if (element === undefined) return AMF3.array;
    const numeric = [int, uint, Number].indexOf(element);
    return numeric < 0 ? AMF3.objectVector : AMF3.intVector + numeric;
  }
  if (object instanceof Date) return AMF3.date;
  if (object instanceof ByteArray) return AMF3.bytes;
  if (object instanceof Dictionary) return AMF3.dictionary;
  if (object.constructor === Object || !object.constructor) return AMF3.object;
  if (object.constructor === declaredAs("XML")) return AMF3.xml;
  return object.constructor === declaredAs(XML_DOCUMENT) ? AMF3.xmlDocument : AMF3.object;
}

/** A program that never names the class does not have it, and gets the text. */
export function xmlFrom(text: string, isDocument: boolean): Untyped {
  const type = declaredAs(isDocument ? XML_DOCUMENT : "XML");
  return type ? new type(text) : text;
}

/** What a program has added to an object, but for functions and for the empty name, which ends such a list. */
export function addedProperties(object: object): [name: string, value: unknown][] {
  return Array.from(keysOf(object, String), (name): [string, unknown] => [name, getProperty(object, name)]).filter(
    ([name, value]) => name !== "" && typeof value !== "function",
  );
}

/** Flash traces a failure and reads on, so data outlives a member that its class has dropped. */
export function restore(object: object, name: string, value: unknown): void {
  try {
    setProperty(object, name, value);
  } catch (error) {
    trace(error);
  }
}

/** An entry of one of the tables that AMF refers back to. */
export function referenced<T>(table: readonly T[], index: number, bytes: ByteArray): T {
  if (index < table.length) return table[index];
  throw flashError(2006, { hint: `The AMF before byte ${bytes.position} refers to item ${index} of ${table.length}.` });
}

export function unknownMarker(marker: number, bytes: ByteArray): Error {
  const hint = `Byte ${bytes.position - 1} is ${marker}, which starts no AMF value. Check position and objectEncoding.`;
  return flashError(2006, { hint });
}
