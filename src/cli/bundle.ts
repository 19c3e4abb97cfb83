import { posix } from "node:path";
import type { Plugin } from "rolldown";
import { emitAsset, replaceAssetUrls } from "../vite/assets.ts";
import { bundleInMemory, filesOf, modulesIn } from "./bundler.ts";
import { resolveOwnExport } from "./installation.ts";
import { LICENSES_FILE, writeLicenses } from "./licenses.ts";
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

/** toString and getQualifiedClassName show the names of all classes, also of those that ActionScript did not declare. */
const CLASS_NAMES = { keepNames: { class: true, function: false } };
const SCRIPT_NAMES = "assets/[name]-[hash].js";

/** Comes before the path that a module would have in a ported project. */
const PORTED = "\0ported/";

/** Bundles a demo with Molehill. */
export async function bundle(start: Start): Promise<Bundle> {
  const spareModules: string[] = [];
  const plugins = [
    spareDecodersPlugin(start, spareModules),
    !start.options.inspector && trimPlugin(),
    portedPlugin(start),
  ];
  const output = await bundleInMemory(
    { input: { movie: `${START_MODULE}.ts` }, plugins, preserveEntrySignatures: false },
    {
      entryFileNames: SCRIPT_NAMES,
      chunkFileNames: SCRIPT_NAMES,
      minify: { compress: CLASS_NAMES, mangle: CLASS_NAMES },
    },
  );
  const files = filesOf(output).set(LICENSES_FILE, writeLicenses([...modulesIn(output), ...spareModules]));
  const originals = output.flatMap((file) =>
    file.type === "asset" ? file.originalFileNames.map((path) => [file.fileName, path] as const) : [],
  );
  return { script: output[0].fileName, files, originals: new Map(originals) };
}

function portedPlugin(start: Start): Plugin {
  const { modules, assets } = start.demo.program;
  const codes = new Map(modules.map(({ outputPath, code }) => [PORTED + outputPath, code]));
  codes.set(`${PORTED}${START_MODULE}.ts`, writeStartModule(start));
  const embedded = new Map(assets.map((asset) => [PORTED + asset.outputPath, asset]));
  const locate = (specifier: string, importer: string): string => posix.join(importer, "..", specifier);
  return {
    name: "molehill:ported",
    // The filters keep Molehill's own modules, which are half of all, from waiting for this thread.
    resolveId: {
      filter: { id: /^molehill|\.ts$/ },
      handler(specifier, importer) {
        const id = importer ? locate(specifier, importer) : PORTED + specifier;
        return codes.has(id) ? id : resolveOwnExport(specifier);
      },
    },
    load: {
      filter: { id: new RegExp(`^${PORTED}`) },
      handler(id) {
        const code = replaceAssetUrls(codes.get(id) as string, (specifier) => {
          const asset = embedded.get(locate(specifier, id));
          return asset && emitAsset(this, { ...asset, name: posix.basename(asset.outputPath) });
        });
        return { code, moduleType: "ts" };
      },
    },
  };
}
