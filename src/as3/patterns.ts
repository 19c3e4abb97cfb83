import { asWritten, patternSource, written } from "./pattern-source.ts";
import { translatePattern } from "./pcre.ts";
import { type int, present, stringOf, type Untyped } from "./values.ts";

/** A literal in a loop is translated once. There is a limit, as any text can become a pattern. */
const translations = /* @__PURE__ */ new Map<string, [source: string, flags: string]>();
const MOST_TRANSLATIONS = 500;

function translated(pattern: string, flags: string): [source: string, flags: string] {
  const key = `${flags.length}/${flags}${pattern}`;
  let translation = translations.get(key);
  if (!translation) {
    if (translations.size === MOST_TRANSLATIONS) translations.clear();
    translation = translatePattern(pattern, flags);
    translations.set(key, translation);
  }
  return translation;
}

/** `new RegExp(pattern, flags)`. Given a JavaScript literal, it gives the literal Flash's meaning. */
export function regExp(pattern: unknown = "", flags: unknown = ""): RegExp {
  const original: [string, string] =
    pattern instanceof RegExp ? asWritten(pattern) : [stringOf(pattern), stringOf(flags)];
  const [source, nativeFlags] = translated(...original);
  let compiled: RegExp;
  try {
    compiled = new RegExp(source, nativeFlags);
  } catch (error) {
    // Flash throws nothing for a bad pattern. But this one may be good, and use what only PCRE has, such as recursion.
    console.warn(`The pattern /${original[0]}/ will match nothing. ${error}`);
    compiled = new RegExp("(?!)", nativeFlags);
  }
  if (compiled.source !== original[0] || nativeFlags !== original[1]) written.set(compiled, original);
  return compiled;
}

/** `RegExp(pattern, flags)`, called without `new`. */
export function toRegExp(pattern?: unknown, flags?: unknown): RegExp {
  return pattern instanceof RegExp && flags === undefined ? pattern : regExp(pattern, flags);
}

/** `RegExp.exec`. ActionScript puts named groups on the result itself, and an unmatched one is empty. */
export function exec(pattern: RegExp, text: string = ""): Untyped {
  const found: Untyped = pattern.exec(text);
  if (!found) return null;
  for (const name in found.groups) found[name] = found.groups[name] ?? "";
  // So that for-in does not visit it.
  delete found.groups;
  return found;
}

/** `String.search`. */
export function search(text: string, pattern?: unknown): int {
  return text.search(pattern instanceof RegExp ? pattern : regExp(stringOf(pattern)));
}

/** `String.match`. A global search ends at an empty match, and gives an empty Array if it finds nothing. */
export function match(text: string, pattern?: unknown): Untyped[] {
  present(text);
  if (!(pattern instanceof RegExp)) return exec(regExp(stringOf(pattern)), text);
  if (!pattern.global) return exec(pattern, text);
  const matches: string[] = [];
  pattern.lastIndex = 0;
  for (let from = 0, found = pattern.exec(text); found && pattern.lastIndex > from; found = pattern.exec(text)) {
    matches.push(found[0]);
    from = pattern.lastIndex;
  }
  pattern.lastIndex = 0;
  return matches;
}

/** `String.replace`. `$1` and the like count only if the pattern is a RegExp. */
export function replace(text: string, pattern?: unknown, by?: unknown): string {
  if (!(pattern instanceof RegExp)) {
    return text.replace(stringOf(pattern), (...args) => stringOf(typeof by === "function" ? by(...args) : by));
  }
  const { lastIndex } = pattern;
  const replaced =
    typeof by === "function"
      ? text.replace(pattern, (...args) => {
          if (typeof args.at(-1) === "object") args.pop();
          return stringOf(by(...args.map((group) => group ?? "")));
        })
      : text.replace(pattern, stringOf(by));
  pattern.lastIndex = lastIndex;
  return replaced;
}

/** `String.split`. A pattern splits no further once it matches an empty String, unless it is itself empty. */
export function split(text: string, delimiter?: unknown, limit: number = 0xffff_ffff): Untyped[] {
  if (text === "") return limit === 0 ? [] : [""];
  if (!(delimiter instanceof RegExp)) return text.split(stringOf(delimiter), limit);
  if (patternSource(delimiter) === "") return text.split("", limit);
  const parts: unknown[] = [];
  const finder = new RegExp(delimiter, delimiter.global ? delimiter.flags : `${delimiter.flags}g`);
  let start = 0;
  for (let found = finder.exec(text); found?.[0]; found = finder.exec(text)) {
    parts.push(text.slice(start, found.index));
    for (let group = 1; group < found.length; group++) parts.push(found[group]);
    start = finder.lastIndex;
  }
  parts.push(text.slice(start));
  return parts.length > limit >>> 0 ? parts.slice(0, limit >>> 0) : parts;
}
