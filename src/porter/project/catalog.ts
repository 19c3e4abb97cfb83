import { entryOf, isSwc } from "../../swf/swc.ts";
import { splitName } from "./outline.ts";
import { attributes, parseRoot, select } from "./settings/xml.ts";

/** For each definition of a library, those that its source named in an expression. All are written `a.b.C`. */
export type Dependencies = ReadonlyMap<string, readonly string[]>;

const dotted = (id: string): string => id.replace(":", ".");

/** What a `.swc`'s catalog lists. The code is whole without it, so a missing or damaged one lists nothing. */
export function readDependencies(file: Uint8Array): Dependencies {
  try {
    const catalog = isSwc(file) ? entryOf(file, "catalog.xml") : undefined;
    const scripts = select(catalog && parseRoot(new TextDecoder().decode(catalog)), "libraries/library/script");
    return new Map(
      scripts.flatMap((script) => {
        const used = select(script, "dep").filter((dep) => dep.attributes.type === "e");
        const names = used.map((dep) => dotted(dep.attributes.id));
        return attributes(script, "def", "id").map((id) => [dotted(id), names]);
      }),
    );
  } catch {
    return new Map();
  }
}

/**
 * The dependencies that decompiled code has lost. A source names a class, to no other effect, so that it is linked for
 * `getDefinitionByName` to find. The compiler drops that statement, and keeps the link in the catalog.
 */
export function unnamedIn(text: string, dependencies: readonly string[]): string[] {
  const words = new Set(text.match(/"(?:[^"\\]|\\.)*"|[\w$]+/g));
  return dependencies.filter((path) => !words.has(splitName(path)[1]));
}
