import { existsSync, readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Plugin, Rolldown } from "vite";

/** How ported code names an embedded file. */
const ASSET_URL = /new URL\("([^"]+)", import\.meta\.url\)/g;

/** A file on disk, and the name that a build gives its copy. */
interface AssetFile {
  readonly path: string;
  readonly name: string;
  readonly bytes?: Uint8Array;
}

/**
 * Points each asset URL that `find` knows at a copy of its file. Outside a build Node reads the file itself, and a
 * browser gets a `data:` URL, which keeps the bytes exact and needs no leave to serve the demo's folder.
 */
export function linkAssets(
  context: Rolldown.PluginContext,
  code: string,
  find: (specifier: string) => AssetFile | undefined,
): string {
  return code.replace(ASSET_URL, (text, specifier: string) => {
    const file = find(specifier);
    if (!file) return text;
    context.addWatchFile(file.path);
    const { mode, config } = context.environment;
    if (mode !== "build" && config.consumer === "server" && !file.bytes)
      return `new URL(${JSON.stringify(pathToFileURL(file.path))})`;
    const source = file.bytes ? Buffer.from(file.bytes) : readFileSync(file.path);
    if (mode !== "build") return `new URL("data:;base64,${source.toString("base64")}")`;
    const reference = context.emitFile({ type: "asset", name: file.name, originalFileName: file.path, source });
    return `new URL(import.meta.ROLLUP_FILE_URL_${reference}, import.meta.url)`;
  });
}

/** Vite cuts a path at `#`, so under a folder such as `C#` it would build without a project's embedded files. */
export function hashFolderPlugin(): Plugin {
  return {
    name: "molehill:hash-folder",
    enforce: "pre",
    apply: "build",
    transform: {
      filter: { id: /^[^\0]*#.*\.ts$/, code: "import.meta.url" },
      handler(code, id) {
        const linked = linkAssets(this, code, (specifier) => {
          const path = join(dirname(id), specifier);
          return existsSync(path) ? { path, name: basename(path) } : undefined;
        });
        return { code: linked, map: null };
      },
    },
  };
}
