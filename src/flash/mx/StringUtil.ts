import { nameClass } from "../../as3/declarations.ts";
import type { int } from "../../as3/types.ts";
import type { Untyped } from "../../as3/values.ts";

/** Flex's own list, which is not JavaScript's. */
const WHITE_SPACE = " \t\r\n\f\u00a0\u2028\u2029\u3000";

/** Flex's helpers for strings. */
export class StringUtil {
  static isWhitespace(character: string): boolean {
    return character?.length === 1 && WHITE_SPACE.includes(character);
  }

  /** Null gives "". */
  static trim(str: string): string {
    const text = str ?? "";
    let [start, end] = [0, text.length];
    while (StringUtil.isWhitespace(text[start])) start++;
    while (end > start && StringUtil.isWhitespace(text[end - 1])) end--;
    return text.slice(start, end);
  }

  static trimArrayElements(value: string, delimiter: string): string {
    return value ? value.split(delimiter).map(StringUtil.trim).join(delimiter) : value;
  }

  /** Fills in `{0}`, `{1}`… from the other arguments, or from one Array. */
  static substitute(str: string, ...rest: Untyped[]): string {
    const values = rest.length === 1 && Array.isArray(rest[0]) ? rest[0] : rest;
    return values.reduce((text: string, value, i) => text.replaceAll(`{${i}}`, String(value)), str ?? "");
  }

  static repeat(str: string, n: int): string {
    return n === 0 ? "" : String(str).repeat(Math.max(n, 1));
  }
}

nameClass(StringUtil, "mx.utils::StringUtil");
