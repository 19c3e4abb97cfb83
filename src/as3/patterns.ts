import type { Untyped } from "./values.ts";

const TOKENS = /\\.|\[(?:\\.|[^\]\\])*\]|\(\?P(?=<)|\(\?P=(\w+)\)|[.$]/gs;
const TOKENS_OR_LAYOUT = /(\\.|\[(?:\\.|[^\]\\])*\])|\s+|#[^\n]*/gs;

/** A pattern and its flags as JavaScript wants them. Flash's patterns are PCRE's. */
export function translatePattern(pattern: string, flags: string): [pattern: string, flags: string] {
  const compact = flags.includes("x") ? pattern.replace(TOKENS_OR_LAYOUT, "$1") : pattern;
  const translated = compact.replace(TOKENS, (token, groupName) => {
    if (token === "(?P") return "(?";
    if (groupName) return `\\k<${groupName}>`;
    // A line from a file with CRLF still ends in \r, which `.` must take; and `$` allows a last \n.
    if (token === "." && !flags.includes("s")) return "[^\\n]";
    return token === "$" && !flags.includes("m") ? "(?=\\n?$)" : token;
  });
  return [translated, [..."gims"].filter((flag) => flags.includes(flag)).join("")];
}

/** `new RegExp(pattern, flags)`. */
export function regExp(pattern: unknown = "", flags: unknown = ""): RegExp {
  if (pattern instanceof RegExp) return new RegExp(pattern);
  return new RegExp(...translatePattern(String(pattern), String(flags)));
}

/** ActionScript puts named groups on the result itself. */
function withGroups(result: RegExpMatchArray | null): Untyped {
  return result?.groups ? Object.assign(result, result.groups) : result;
}

/** `RegExp.exec`. */
export function exec(pattern: RegExp, text: string = ""): Untyped {
  return withGroups(pattern.exec(text));
}

/** `String.match`. A global pattern that finds nothing gives an empty Array. */
export function match(text: string, pattern: Untyped): Untyped[] {
  return withGroups(text.match(pattern)) ?? (pattern?.global ? [] : (null as never));
}
