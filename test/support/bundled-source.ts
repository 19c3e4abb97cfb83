import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import { build, normalizePath, type Plugin } from "vite";
import manifest from "../../package.json" with { type: "json" };
import nodeConfig from "../../tsconfig.node.json" with { type: "json" };

const ROOT = normalizePath(resolve(import.meta.dirname, "../.."));
/** No such folder exists. */
const CHUNKS = `${ROOT}/bundled-source`;

const isIn = (folders: string[], path: string) => folders.some((folder) => path.startsWith(`${ROOT}/${folder}/`));
const isLibrary = (path: string) => isIn(["src", "agal"], path) && !isIn(nodeConfig.include, path);
const entryName = (path: string) => normalizePath(relative(ROOT, path)).replaceAll("/", "-");

/** The package's exports, and each file of the library that a file outside it imports. */
function findEntries(): string[] {
  const exported = Object.values(manifest.exports).flatMap((entry) => entry["molehill-source"] ?? []);
  const imported = ["test", "site", "bench", ...nodeConfig.include].flatMap((folder) =>
    readdirSync(join(ROOT, folder), { recursive: true })
      .filter((name) => name.endsWith(".ts"))
      .map((name) => join(ROOT, folder, name))
      .flatMap((file) =>
        [...readFileSync(file, "utf8").matchAll(/(?:from |import[ (])"(\.\.\/[^"]+\.ts)"/g)].map(([, specifier]) =>
          resolve(dirname(file), specifier),
        ),
      ),
  );
  return [...exported, ...imported].map((path) => normalizePath(resolve(ROOT, path))).filter(isLibrary);
}

async function bundle() {
  const { output } = await build({
    configFile: false,
    root: ROOT,
    logLevel: "error",
    build: {
      ssr: true,
      target: "es2023",
      write: false,
      sourcemap: true,
      outDir: CHUNKS,
      rolldownOptions: {
        input: Object.fromEntries(findEntries().map((path) => [entryName(path), path])),
        external: /^[\w@](?!:)/,
        output: { keepNames: true, entryFileNames: "[name].js", chunkFileNames: "[name]-[hash].js" },
      },
    },
  });
  return new Map(output.map((chunk) => [`${CHUNKS}/${chunk.fileName}`, chunk]));
}

let chunks: ReturnType<typeof bundle> | undefined;

/**
 * Each test file loads the library afresh, which takes longer than most files' tests if it comes as 700 modules. This
 * serves it as a few chunks, with source maps. Watch mode keeps the modules, to know which tests a change affects.
 */
export function bundledSource(): Plugin {
  let isWatching = false;
  return {
    name: "bundled-source",
    enforce: "pre",
    configureVitest({ vitest }) {
      isWatching = vitest.config.watch;
    },
    resolveId(specifier, importer) {
      if (specifier.startsWith("/bundled-source/")) return ROOT + specifier;
      const path = specifier.startsWith(".") ? normalizePath(resolve(dirname(importer ?? ROOT), specifier)) : specifier;
      return path.startsWith(CHUNKS) ? path : undefined;
    },
    async load(id) {
      const isChunk = id.startsWith(CHUNKS);
      if (isWatching || !(isChunk || isLibrary(id))) return undefined;
      chunks ??= bundle();
      const path = isChunk ? id : `${CHUNKS}/${entryName(id)}.js`;
      const chunk = (await chunks).get(path);
      if (!chunk) throw new Error(`Import ${id} by a plain relative path, so that findEntries sees it.`);
      return isChunk ? { code: chunk.code, map: chunk.map } : `export * from ${JSON.stringify(path)};`;
    },
  };
}
