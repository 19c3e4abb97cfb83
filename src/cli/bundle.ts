import { tmpdir } from "node:os";
import { resolve } from "node:path";
import { build, normalizePath, type Plugin, type Rolldown } from "vite";
import type { PortedDemo } from "../porter/project/demo.ts";
import { actionScriptPlugin } from "../vite/actionscript.ts";
import { LICENSES_FILE, resolveOwnExport, withOwnLicense } from "./installation.ts";
import type { Files } from "./output/index.ts";
import { type MovieOptions, START_MODULE, writeStartModule } from "./page.ts";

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

/** Bundles a demo with Molehill, in memory. `debug` keeps the code readable and adds source maps. */
export async function bundle(demo: PortedDemo, options: MovieOptions, debug: boolean): Promise<Bundle> {
  const { output } = (await build({
    ...ISOLATED,
    base: "./",
    logLevel: "error",
    plugins: [startPlugin(demo, options), actionScriptPlugin(() => ({ ...demo, warnings: [] }))],
    build: {
      write: false,
      minify: !debug,
      sourcemap: debug,
      license: { fileName: LICENSES_FILE },
      modulePreload: false,
      reportCompressedSize: false,
      // getQualifiedClassName and toString show class names.
      rolldownOptions: { input: { movie: START_MODULE }, output: { keepNames: true } },
    },
  })) as Rolldown.RolldownOutput;
  const files: Files = new Map(output.map((file) => [file.fileName, file.type === "chunk" ? file.code : file.source]));
  files.set(LICENSES_FILE, withOwnLicense(String(files.get(LICENSES_FILE))));
  const originals = output.flatMap((file) =>
    file.type === "asset" ? file.originalFileNames.map((path) => [file.fileName, resolve(path)] as const) : [],
  );
  return { script: output[0].fileName, files, originals: new Map(originals) };
}

function startPlugin(demo: PortedDemo, options: MovieOptions): Plugin {
  const startId = `\0${START_MODULE}`;
  const entryId = normalizePath(demo.project.entry.path);
  return {
    name: "molehill:start",
    enforce: "pre",
    resolveId(specifier) {
      if (specifier === START_MODULE) return startId;
      return specifier === entryId ? entryId : resolveOwnExport(specifier);
    },
    load: (id) =>
      id === startId
        ? { code: writeStartModule("default", entryId, demo.project.movie, options), moduleType: "ts" }
        : undefined,
  };
}
