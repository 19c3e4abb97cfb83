import { dirname, extname, join } from "node:path";
import { build, type InlineConfig, type Plugin, type Rolldown } from "vite";
import { LICENSES_FILE, librariesIn, resolveOwnExport } from "./installation.ts";
import type { Start } from "./start-module.ts";

const DECODERS = "molehill/atf";
const STAND_IN = `\0${DECODERS}`;

/** Whether the demo comes with an ATF file or speaks of LZMA. An engine has the calls for them in any case. */
function expectsDecoders({ demo: { program }, loaded }: Start): boolean {
  const paths = [...program.assets.map(({ path }) => path), ...loaded().values()];
  return (
    paths.some((path) => /\.atf$/i.test(path)) || program.modules.some(({ source }) => /lzma/i.test(source?.text ?? ""))
  );
}

/** Moves the 100 kB of `molehill/atf` out of the script of a site that will hardly need them, into one of their own. */
export function spareDecodersPlugin(start: Start, config: InlineConfig): Plugin {
  let notices = "";
  return {
    name: "molehill:spare-decoders",
    enforce: "pre",
    resolveId: (specifier) => (specifier === DECODERS && !expectsDecoders(start) ? STAND_IN : undefined),
    async load(id) {
      if (id !== STAND_IN) return undefined;
      const own = resolveOwnExport(DECODERS) as string;
      const entry = join(dirname(own), "packed", `index${extname(own)}`);
      const [{ output }] = (await build({
        ...config,
        build: {
          write: false,
          license: { fileName: LICENSES_FILE },
          lib: { entry, name: "molehillDecoders", formats: ["iife"] },
        },
      })) as Rolldown.RolldownOutput[];
      const licenses = output.find(({ fileName }) => fileName === LICENSES_FILE) as Rolldown.OutputAsset;
      notices = librariesIn(String(licenses.source));
      const script = this.emitFile({ type: "asset", name: "decoders.js", source: output[0].code });
      return `import { fetchDecodersFrom } from "molehill";\nfetchDecodersFrom(import.meta.ROLLUP_FILE_URL_${script});`;
    },
    generateBundle: {
      order: "post",
      handler(_, files) {
        const licenses = files[LICENSES_FILE] as Rolldown.OutputAsset;
        licenses.source = `${licenses.source}\n${notices}`;
      },
    },
  };
}
