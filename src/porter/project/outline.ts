/** What is needed of a source file before any is parsed: to find the root class, and the other files. */

const COMMENT = /\/\/[^\r\n]*|\/\*[\s\S]*?(?:\*\/|$)/g;

export function withoutComments(text: string): string {
  return text.replace(COMMENT, " ");
}

export function packageOf(text: string): string {
  const [, name = ""] = /\bpackage\b([^{"';]{0,1000})\{/.exec(withoutComments(text)) ?? [];
  return name.replace(/\s/g, "");
}

/** The entries of the tags such as `[SWF(width="800")]` that come before a file's first class, if it has any. */
export function metadataOf(text: string, tag: "SWF" | "Frame"): Record<string, string> | undefined {
  const [head] = withoutComments(text).split(/(?<![\w$."'])class\s+[\w$]+\s*(?:\{|extends\b|implements\b)/, 1);
  const tags = [...head.matchAll(new RegExp(String.raw`\[\s*${tag}\s*\(([^\]]{0,2000})\]`, "g"))];
  const entries = tags.flatMap(([, inside]) => [...inside.matchAll(/(\w+)\s*=\s*["']?([^"',)]*)/g)]);
  return tags.length > 0 ? Object.fromEntries(entries.map(([, key, value]) => [key, value.trim()])) : undefined;
}

/** The strings that look like a class's name, as `a.b.C`, in a MovieClip that may be a preloader. */
export function classesAskedFor(text: string): Set<string> {
  const code = withoutComments(text);
  const isPreloader = /\bextends\s+MovieClip\b/.test(code) && /\bgetDefinitionByName\s*\(/.test(code);
  const strings = isPreloader ? [...code.matchAll(/["']((?:[\w.]{1,200}(?:\.|::))?[A-Z]\w*)["']/g)] : [];
  return new Set(strings.map(([, name]) => name.replace("::", ".")));
}

/** The package and the name in `a.b.C`. */
export function splitName(dottedName: string): [packageName: string, name: string] {
  const at = dottedName.lastIndexOf(".");
  return [dottedName.slice(0, Math.max(at, 0)), dottedName.slice(at + 1)];
}

export function joinName(packageName: string, name: string): string {
  return packageName ? `${packageName}.${name}` : name;
}
