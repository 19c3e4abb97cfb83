import type { Untyped } from "./values.ts";

/** A pattern and its flags as JavaScript wants them: no `x` flag, `(?<name>` for `(?P<name>`, no unknown flag. */
export function translatePattern(pattern: string, flags: string): [pattern: string, flags: string] {
  const extended = flags.includes("x");
  const translated = pattern.replace(/\\.|\[(?:\\.|[^\]\\])*\]|\(\?P(?=<)|\(\?P=(\w+)\)|\s+|#.*/gs, (token, name) => {
    if (token === "(?P") return "(?";
    if (name) return `\\k<${name}>`;
    if (token[0] === "#" && !extended) return `#${translatePattern(token.slice(1), flags)[0]}`;
    return extended && /^[\s#]/.test(token) ? "" : token;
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
