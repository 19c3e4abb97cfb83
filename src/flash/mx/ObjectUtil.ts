import { nameClass } from "../../as3/declarations.ts";
import { getQualifiedClassName } from "../../as3/definitions.ts";
import { keysOf } from "../../as3/enumeration.ts";
import { getProperty } from "../../as3/properties.ts";
import { isDynamic, isExported, traitsOf } from "../../as3/traits.ts";
import type { int } from "../../as3/types.ts";
import { localeCompare, stringOf, type Untyped } from "../../as3/values.ts";
import { copyByAmf } from "../utils/amf/codec.ts";
import { ByteArray } from "../utils/ByteArray.ts";

const isObject = (value: unknown): value is object => typeof value === "object" && value !== null;
const order = (a: Untyped, b: Untyped): int => (a < b ? -1 : a > b ? 1 : 0);

/** Null comes last. */
function orderNull(a: unknown, b: unknown): int | undefined {
  return a == null || b == null ? Number(a == null) - Number(b == null) : undefined;
}

/** What can be read of an object: indices in order, and then names. */
function readableKeys(object: object): Untyped[] {
  const declared = traitsOf(object).all.filter((trait) => isExported(trait) && trait.reads);
  const keys = [...keysOf(object), ...declared.map(({ name }) => name)];
  return keys.sort((a, b) => order(typeof a, typeof b) || order(a, b));
}

function compareLists(a: ArrayLike<unknown>, b: ArrayLike<unknown>, compareAt: (index: number) => int): int {
  let result = order(a.length, b.length);
  for (let i = 0; i < a.length && result === 0; i++) result = compareAt(i);
  return result;
}

/** `met` has the pairs that are being compared, so that a cycle ends. */
function compare(a: Untyped, b: Untyped, depth: int, met: Map<object, Set<object>>): int {
  const byNull = orderNull(a, b);
  if (byNull !== undefined) return byNull;
  if (typeof a !== typeof b) return order(typeof a, typeof b);
  if (typeof a === "string") return ObjectUtil.stringCompare(a, b);
  if (typeof a === "function") return a === b ? 0 : 1;
  if (!isObject(a)) return ObjectUtil.numericCompare(Number(a), Number(b));
  if (a === b || met.get(a)?.has(b)) return 0;
  met.set(a, (met.get(a) ?? new Set()).add(b));
  if (depth === 0) return ObjectUtil.stringCompare(stringOf(a), stringOf(b));
  if (getQualifiedClassName(a) !== getQualifiedClassName(b)) return 1;
  if (a instanceof Date) return ObjectUtil.dateCompare(a, b);
  if (a instanceof ByteArray) return compareLists(a.$bytes(), b.$bytes(), (i) => order(a.getByte(i), b.getByte(i)));
  const [keys, others] = [a, b].map(readableKeys);
  const compareAt = (i: number): int =>
    order(keys[i], others[i]) || compare(getProperty(a, keys[i]), getProperty(b, keys[i]), depth - 1, met);
  return compareLists(keys, others, compareAt);
}

function describe(value: Untyped, indent: string, exclude: readonly unknown[], seen: Map<object, number>): string {
  if (value === null || value === undefined) return "(null)";
  if (typeof value === "string") return `"${value}"`;
  if (typeof value === "function") return "(function)";
  if (!isObject(value) || value instanceof Date) return stringOf(value);
  if ("toXMLString" in Object.getPrototypeOf(value)) return (value as Untyped).toXMLString();
  const isNew = !seen.has(value);
  if (isNew) seen.set(value, seen.size);
  const inner = `${indent}  `;
  const lines = (isNew ? readableKeys(value) : [])
    .filter((key) => !exclude.includes(key))
    .map((key) => {
      const label = Array.isArray(value) ? `[${key}]` : `${stringOf(key)} =`;
      return `\n${inner}${label} ${describe(getProperty(value, key), inner, exclude, seen)}`;
    });
  return `(${getQualifiedClassName(value)})#${seen.get(value)}${lines.join("")}`;
}

/** Flex's helpers for copying, comparing and showing objects. Each comparison gives -1, 0 or 1. */
export class ObjectUtil {
  /** A deep copy by way of AMF, in which a class with no alias becomes a plain object. */
  static copy(value: Untyped): Untyped {
    return copyByAmf(value).copy;
  }

  /** By contents, to `depth` levels, and below that by text. -1 has no limit. */
  static compare(a: Untyped, b: Untyped, depth: int = -1): int {
    return compare(a, b, depth < 0 ? -1 : depth + 1, new Map());
  }

  /** NaN comes last. */
  static numericCompare(a: number, b: number): int {
    return Number(Number.isNaN(a)) - Number(Number.isNaN(b)) || order(a, b);
  }

  static stringCompare(a: string, b: string, caseInsensitive: boolean = false): int {
    const fold = (text: string): string => (caseInsensitive ? text.toLowerCase() : text);
    return orderNull(a, b) ?? Math.sign(localeCompare(fold(a), fold(b)));
  }

  static dateCompare(a: Date, b: Date): int {
    return orderNull(a, b) ?? ObjectUtil.numericCompare(a.getTime(), b.getTime());
  }

  /** Whether it is a number, a string, a Boolean, a Date or an Array. */
  static isSimple(value: Untyped): boolean {
    return ["number", "string", "boolean"].includes(typeof value) || value instanceof Date || Array.isArray(value);
  }

  static isDynamicObject(object: Untyped): boolean {
    return isObject(object) && isDynamic(object);
  }

  /** A line for each property, and for theirs. An object that comes again is shown only by its number. */
  static toString(
    value: Untyped = null,
    _namespaceURIs: Untyped[] | null = null,
    exclude: Untyped[] | null = null,
  ): string {
    return describe(value, "", exclude ?? ["stage", "loaderInfo", "parent", "root"], new Map());
  }
}

nameClass(ObjectUtil, "mx.utils::ObjectUtil");
