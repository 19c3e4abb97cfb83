import { readFile } from "node:fs/promises";
import type { SourceMapPayload } from "node:module";
import type { PortedModule } from "../../../porter/port.ts";
import { hash } from "../../../porter/project/output-record.ts";
import { toJavaScript } from "../../../vite/javascript.ts";
import type { Files } from "../../output/index.ts";
import { START_MODULE, type Start, writeStartModule } from "../../start-module.ts";
import { bundleRuntime, runtimeSource } from "./runtime.ts";
import { LINKER, type Wrapped, wrap } from "./wrap.ts";

/** No file of a demo's is served under a name that starts with a dot. A script's name changes with its text. */
export const SCRIPTS = ".scripts/";
const EMBEDDED = ".embedded/";

/** An edit costs the browser one pack, and each of the others a look in its cache. */
const PACKS = 16;

/** A source map in parts, one for each module of a pack. */
export interface PackMap {
  version: 3;
  sections: { offset: { line: number; column: 0 }; map: SourceMapPayload }[];
}

type LazyFile = () => string | Uint8Array | Promise<string | Uint8Array>;

export interface LinkedMovie {
  /** The path among `files` of the script that starts the movie. */
  readonly script: string;
  /** Each is made when it is asked for. */
  readonly files: ReadonlyMap<string, LazyFile>;
}

type Pack = [PortedModule, Wrapped][];

/**
 * Makes a movie's scripts, again after each edit. A bundler would go through every module each time, and the browser
 * through all of its output. Here each module is compiled alone, and most scripts keep their names.
 */
export class Linker {
  readonly #wrapped: WeakMap<PortedModule, Wrapped> = new WeakMap();
  #runtime: { source: string; files: Promise<Files> } | undefined;

  async link(start: Start): Promise<LinkedMovie> {
    const { modules, assets } = start.demo.program;
    const first = await wrap(`${START_MODULE}.ts`, writeStartModule(start));
    const packs = Array.from({ length: PACKS }, (): Pack => []);
    for (const module of modules) {
      const wrapped = this.#wrapped.get(module) ?? (await wrap(module.outputPath, module.code));
      this.#wrapped.set(module, wrapped);
      packs[packFor(module.outputPath)].push([module, wrapped]);
    }
    const runtime = await this.#runtimeFor([first, ...packs.flat().map(([, wrapped]) => wrapped)]);

    const files = new Map<string, LazyFile>();
    for (const { outputPath, path, bytes } of assets) files.set(EMBEDDED + outputPath, () => bytes ?? readFile(path));
    for (const [name, contents] of runtime) files.set(SCRIPTS + name, () => contents);
    const names = packs
      .filter((pack) => pack.length > 0)
      .map((pack) => {
        pack.sort(([a], [b]) => (a.outputPath < b.outputPath ? -1 : 1));
        const name = nameFor("classes", pack.map(([, wrapped]) => wrapped.hash).join());
        let map: Promise<string> | undefined;
        files.set(SCRIPTS + name, () => packText(pack, name));
        files.set(`${SCRIPTS}${name}.map`, () => (map ??= packMap(pack)));
        return name;
      });
    const code = startText(first, [...runtime.keys()][0], names);
    const script = SCRIPTS + nameFor("movie", code);
    return { script, files: files.set(script, () => code) };
  }

  #runtimeFor(modules: Wrapped[]): Promise<Files> {
    const source = runtimeSource(modules);
    if (this.#runtime?.source !== source) this.#runtime = { source, files: bundleRuntime(source) };
    return this.#runtime.files;
  }
}

const nameFor = (stem: string, text: string): string => `${stem}-${hash(text)}.js`;

/** It goes by the path alone, so that a new class moves no other. */
function packFor(outputPath: string): number {
  let sum = 0;
  for (let i = 0; i < outputPath.length; i++) sum += outputPath.charCodeAt(i);
  return sum % PACKS;
}

function packText(pack: Pack, name: string): string {
  return `export default {\n${pack.map(([, { text }]) => text).join("")}};\n//# sourceMappingURL=${name}.map\n`;
}

async function packMap(pack: Pack): Promise<string> {
  let line = 1;
  const sections = pack.map(async ([{ code, outputPath, map }, { text }]) => {
    const offset = { line: line + 1, column: 0 };
    line += text.split("\n").length - 1;
    return { offset, map: (await toJavaScript(code, outputPath, map())).map };
  });
  return JSON.stringify({ version: 3, sections: await Promise.all(sections) });
}

function startText(first: Wrapped, runtime: string, packs: string[]): string {
  return `import molehill from "./${runtime}";
${packs.map((name, i) => `import pack${i} from "./${name}";`).join("\n")}

${LINKER}

const modules = {
${packs.map((_, i) => `...pack${i},`).join(" ")}
${first.text}};
link(modules, molehill, new URL("../${EMBEDDED}", import.meta.url))("${START_MODULE}.ts");
`;
}
