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

/** Puts the code that `link` gives in place of each asset URL that it knows. */
export function replaceAssetUrls(code: string, link: (specifier: string) => string | undefined): string {
  return code.replace(ASSET_URL, (text, specifier: string) => link(specifier) ?? text);
}

const contentsOf = ({ path, bytes }: AssetFile): Buffer => (bytes ? Buffer.from(bytes) : readFileSync(path));

/** Adds a copy of a file to a build, and gives the code for its URL. */
export function emitAsset(context: Rolldown.PluginContext, file: AssetFile): string {
  const { name, path } = file;
  const reference = context.emitFile({ type: "asset", name, originalFileName: path, source: contentsOf(file) });
  return `new URL(import.meta.ROLLUP_FILE_URL_${reference}, import.meta.url)`;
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
  return replaceAssetUrls(code, (specifier) => {
    const file = find(specifier);
    if (!file) return undefined;
    context.addWatchFile(file.path);
    const { mode, config } = context.environment;
    if (mode === "build") return emitAsset(context, file);
    if (config.consumer === "server" && !file.bytes) return `new URL(${JSON.stringify(pathToFileURL(file.path))})`;
    return `new URL("data:;base64,${contentsOf(file).toString("base64")}")`;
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
