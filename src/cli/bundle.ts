import { tmpdir } from "node:os";
import { resolve } from "node:path";
import { type BuildOptions, build, normalizePath, type Plugin, type PluginOption, type Rolldown } from "vite";
import { actionScriptPlugin } from "../vite/actionscript.ts";
import { checkCanBeBundled, LICENSES_FILE, resolveOwnExport, withOwnLicense } from "./installation.ts";
import type { Files } from "./output/index.ts";
import { spareDecodersPlugin } from "./spare-decoders.ts";
import { START_MODULE, type Start, writeStartModule } from "./start-module.ts";
import { trimPlugin } from "./trim/index.ts";

export interface Bundle {
  /** The path among `files` of the script that starts the movie. */
  readonly script: string;
  readonly files: Files;
  /** For each of `files` that was embedded, the path of the user's file. */
  readonly originals: Map<string, string>;
}

/** Vite reads no settings from the demo's folder or the working folder: a stranger's config file is code. */
export const ISOLATED = {
  configFile: false,
  envDir: false,
  publicDir: false,
  root: tmpdir(),
  css: { postcss: {} },
} as const;

/** toString and getQualifiedClassName show the names of all classes, also of those that ActionScript did not declare. */
const CLASS_NAMES = { keepNames: { class: true, function: false } };

/** Bundles what imports Molehill, and writes nothing. The entry is the first of the files. */
export async function bundleInMemory(
  plugins: PluginOption[],
  options: BuildOptions,
): Promise<{ files: Files; output: Rolldown.RolldownOutput["output"] }> {
  checkCanBeBundled();
  const { output } = (await build({
    ...ISOLATED,
    base: "./",
    logLevel: "error",
    plugins,
    build: { write: false, modulePreload: false, reportCompressedSize: false, ...options },
  })) as Rolldown.RolldownOutput;
  const files: Files = new Map(output.map((file) => [file.fileName, file.type === "chunk" ? file.code : file.source]));
  return { files, output };
}

/** Bundles a demo with Molehill. */
export async function bundle(start: Start): Promise<Bundle> {
  const plugins = [
    spareDecodersPlugin(start, { ...ISOLATED, logLevel: "error" }),
    !start.options.inspector && trimPlugin(),
    startPlugin(start),
    actionScriptPlugin(() => ({ ...start.demo, warnings: [] })),
  ];
  const { files, output } = await bundleInMemory(plugins, {
    license: { fileName: LICENSES_FILE },
    rolldownOptions: {
      input: { movie: START_MODULE },
      output: { minify: { compress: CLASS_NAMES, mangle: CLASS_NAMES } },
    },
  });
  files.set(LICENSES_FILE, withOwnLicense(String(files.get(LICENSES_FILE))));
  const originals = output.flatMap((file) =>
    file.type === "asset" ? file.originalFileNames.map((path) => [file.fileName, resolve(path)] as const) : [],
  );
  return { script: output[0].fileName, files, originals: new Map(originals) };
}

function startPlugin(start: Start): Plugin {
  const startId = `\0${START_MODULE}`;
  const entryId = normalizePath(start.demo.project.entry.path);
  return {
    name: "molehill:start",
    enforce: "pre",
    resolveId(specifier) {
      if (specifier === START_MODULE) return startId;
      return specifier === entryId ? entryId : resolveOwnExport(specifier);
    },
    load: (id) =>
      id === startId ? { code: writeStartModule("default", entryId, start), moduleType: "ts" } : undefined,
  };
}
