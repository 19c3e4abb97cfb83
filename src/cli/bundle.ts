import { tmpdir } from "node:os";
import { resolve } from "node:path";
import { build, normalizePath, type Plugin, type Rolldown } from "vite";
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

/** Bundles a demo with Molehill, in memory. */
export async function bundle(start: Start): Promise<Bundle> {
  checkCanBeBundled();
  const { output } = (await build({
    ...ISOLATED,
    base: "./",
    logLevel: "error",
    plugins: [
      spareDecodersPlugin(start, { ...ISOLATED, logLevel: "error" }),
      !start.options.inspector && trimPlugin(),
      startPlugin(start),
      actionScriptPlugin(() => ({ ...start.demo, warnings: [] })),
    ],
    build: {
      write: false,
      license: { fileName: LICENSES_FILE },
      modulePreload: false,
      reportCompressedSize: false,
      rolldownOptions: {
        input: { movie: START_MODULE },
        output: { minify: { compress: CLASS_NAMES, mangle: CLASS_NAMES } },
      },
    },
  })) as Rolldown.RolldownOutput;
  const files: Files = new Map(output.map((file) => [file.fileName, file.type === "chunk" ? file.code : file.source]));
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
