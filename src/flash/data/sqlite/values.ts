// AIR adds five types of column to SQLite's: Boolean, Date, XML, XMLList and Object.

import { declaredAs } from "../../../as3/declarations.ts";
import { stringOf } from "../../../as3/values.ts";
import { ByteArray } from "../../utils/ByteArray.ts";
import type { SqlValue } from "./engine.ts";

export const AIR_TYPE = /XMLL|XML|OBJE|BOOL|DATE/i;

/** A date is stored as its Julian day. */
const JULIAN_1970 = 2440587.5;
const DAY_MS = 86_400_000;

const isXml = (value: object): boolean => ["XML", "XMLList"].some((name) => value.constructor === declaredAs(name));

/** A value as it was when its statement was executed. A function needs to know the type of its column. */
export type Parameter = SqlValue | ((type: string) => SqlValue);

function serialize(value: unknown): Uint8Array {
  const bytes = new ByteArray();
  bytes.writeObject(value);
  return bytes.$bytes();
}

export function toParameter(value: unknown): Parameter {
  if (value == null || typeof value === "string" || typeof value === "number") return value ?? null;
  if (typeof value === "boolean") return Number(value);
  if (isXml(value)) return (value as { toXMLString(): string }).toXMLString();
  if (value instanceof ByteArray) {
    const bytes = value.toUint8Array();
    return (type) => (/OBJE/i.test(type) ? serialize(ByteArray.from(bytes)) : bytes);
  }
  const [text, object] = [stringOf(value), serialize(value)];
  const plain = value instanceof Date ? value.getTime() / DAY_MS + JULIAN_1970 : object;
  return (type) => (/CHAR|CLOB|TEXT/i.test(type) ? text : /OBJE/i.test(type) ? object : plain);
}

/** `type` is what the column was declared as. */
export function fromStored(value: SqlValue, type: string = ""): unknown {
  const kind = AIR_TYPE.exec(type)?.[0].toUpperCase();
  if (value instanceof Uint8Array) return kind === "OBJE" ? ByteArray.from(value).readObject() : ByteArray.from(value);
  if (value === null || !kind || kind === "OBJE") return value;
  if (kind === "BOOL") return Boolean(value);
  if (kind === "DATE") {
    if (typeof value === "number") return new Date(Math.round((value - JULIAN_1970) * DAY_MS));
    // SQLite's own dates are in UTC, and do not say so.
    return new Date(value.replace(/^(\d{4}-\d\d-\d\d)[ T]([\d:.]+)$/, "$1T$2Z"));
  }
  // A program that never names XML has no such class.
  const Xml = declaredAs(kind === "XML" ? "XML" : "XMLList");
  return Xml ? new Xml(String(value)) : value;
}
