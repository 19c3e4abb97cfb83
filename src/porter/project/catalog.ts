import { entryOf, isSwc } from "../../swf/swc.ts";
import { splitName } from "./outline.ts";
import { attributes, parseRoot, select } from "./settings/xml.ts";

export interface CatalogEntry {
  /** The definitions that its source named in an expression. */
  readonly dependencies: readonly string[];
  /** When its source was last changed, in milliseconds. */
  readonly modified: number;
}

/** By definition. All names are written `a.b.C`. */
export type LibraryCatalog = ReadonlyMap<string, CatalogEntry>;

const dotted = (id: string): string => id.replace(":", ".");

/** What a `.swc`'s catalog lists. The code is whole without it, so a missing or damaged one lists nothing. */
export function readCatalog(file: Uint8Array): LibraryCatalog {
  try {
    const catalog = isSwc(file) ? entryOf(file, "catalog.xml") : undefined;
    const scripts = select(catalog && parseRoot(new TextDecoder().decode(catalog)), "libraries/library/script");
    return new Map(
      scripts.flatMap((script) => {
        const used = select(script, "dep").filter((dep) => dep.attributes.type === "e");
        const dependencies = used.map((dep) => dotted(dep.attributes.id));
        const entry = { dependencies, modified: Number(script.attributes.mod) || 0 };
        return attributes(script, "def", "id").map((id) => [dotted(id), entry]);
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
