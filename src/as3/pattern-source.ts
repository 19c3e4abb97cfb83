/** What ActionScript wrote, for each pattern that JavaScript was given otherwise. */
export const written = /* @__PURE__ */ new WeakMap<RegExp, [source: string, flags: string]>();

export function asWritten(pattern: RegExp): [source: string, flags: string] {
  return written.get(pattern) ?? [pattern.source, pattern.flags];
}

/** `RegExp.source`. */
export function patternSource(pattern: RegExp): string {
  return asWritten(pattern)[0];
}

/** `RegExp.dotall` is flag `s`, `extended` is `x`, and `ignoreCase` is `i`. */
export function hasFlag(pattern: RegExp, flag: string): boolean {
  return asWritten(pattern)[1].includes(flag);
}

/** `RegExp.toString()`. */
export function patternText(pattern: RegExp): string {
  return `/${patternSource(pattern)}/${[..."gimsx"].filter((flag) => hasFlag(pattern, flag)).join("")}`;
}
