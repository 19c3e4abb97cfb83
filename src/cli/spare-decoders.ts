import { dirname, extname, join } from "node:path";
import type { Plugin } from "rolldown";
import { bundleInMemory, modulesIn } from "./bundler.ts";
import { resolveOwnExport } from "./installation.ts";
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

/**
 * Moves the 100 kB of `molehill/atf` out of the script of a site that will hardly need them, into one of their own.
 * The modules of that script are added to `modules`.
 */
export function spareDecodersPlugin(start: Start, modules: string[]): Plugin {
  return {
    name: "molehill:spare-decoders",
    resolveId: {
      filter: { id: new RegExp(`^${DECODERS}$`) },
      handler: () => (expectsDecoders(start) ? undefined : STAND_IN),
    },
    load: {
      filter: { id: new RegExp(`^${STAND_IN}$`) },
      async handler() {
        const own = resolveOwnExport(DECODERS) as string;
        const input = join(dirname(own), "packed", `index${extname(own)}`);
        const output = await bundleInMemory({ input }, { format: "iife", name: "molehillDecoders", minify: true });
        modules.push(...modulesIn(output));
        const script = this.emitFile({ type: "asset", name: "decoders.js", source: output[0].code });
        return `import { fetchDecodersFrom } from "molehill";\nfetchDecodersFrom(import.meta.ROLLUP_FILE_URL_${script});`;
      },
    },
  };
}
