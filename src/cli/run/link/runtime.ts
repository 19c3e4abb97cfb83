import type { Plugin } from "rolldown";
import { bundleInMemory, filesOf } from "../../bundler.ts";
import { resolveOwnExport } from "../../installation.ts";
import type { Files } from "../../output/index.ts";
import type { Wrapped } from "./wrap.ts";

const ENTRY = "\0molehill";

/** A module whose default export has what `modules` import, by the part of Molehill and by name. */
export function runtimeSource(modules: readonly Wrapped[]): string {
  const parts = new Map<string, Set<string>>();
  for (const { needs } of modules) {
    for (const [part, names] of needs) {
      const all = parts.get(part) ?? new Set();
      for (const name of names) all.add(name);
      parts.set(part, all);
    }
  }
  const sorted = [...parts.keys()].sort();
  const members = sorted.map((part, i) => {
    const names = [...(parts.get(part) as Set<string>)].sort();
    return `"${part}": { ${names.map((name) => `${name}: part${i}.${name}`).join(", ")} }`;
  });
  return [...sorted.map((part, i) => `import * as part${i} from "${part}";`), `export default { ${members} };`].join(
    "\n",
  );
}

/** The files by name, the entry first. They hold what a bundler keeps of Molehill, untrimmed. */
export async function bundleRuntime(source: string): Promise<Files> {
  const plugin: Plugin = {
    name: "molehill:runtime",
    resolveId: {
      filter: { id: /^molehill/ },
      handler: (id, importer) => (importer ? resolveOwnExport(id) : ENTRY),
    },
    load: { filter: { id: new RegExp(`^${ENTRY}$`) }, handler: () => source },
  };
  const output = await bundleInMemory(
    { input: { molehill: "molehill" }, plugins: [plugin], preserveEntrySignatures: "allow-extension" },
    { entryFileNames: "[name]-[hash].js", keepNames: true },
  );
  return filesOf(output);
}
