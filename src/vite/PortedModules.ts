import { posix } from "node:path";
import { normalizePath } from "vite";
import { Answers } from "../porter/model/Answers.ts";
import type { PortedModule } from "../porter/port.ts";
import type { PortedDemo } from "../porter/project/demo.ts";
import type { Asset } from "../porter/project/index.ts";
import { displayPath } from "../porter/project/paths.ts";

export interface LinkedModule {
  readonly module: PortedModule;
  findImport(specifier: string): string | undefined;
  findAsset(specifier: string): Asset | undefined;
}

const textsOf = ({ module }: LinkedModule): string[] => [module.code, module.source.text];
const importFor = (specifier: string) => (linked: LinkedModule) => linked.findImport(specifier);
const assetFor = (specifier: string) => (linked: LinkedModule) => linked.findAsset(specifier);

const IMPORT = /\bimport [^;]*;/g;

/**
 * The modules of every demo ported so far, by id. An id follows from the source file, not from the demo, so a class
 * that two imported files share is one class.
 */
export class PortedModules {
  readonly #modules: Map<string, LinkedModule> = new Map();
  /** The imported file that each module was first ported for. This outlasts `clear`, as Vite's own ids do. */
  readonly #entries: Map<string, string> = new Map();
  readonly #served: Map<string, Answers<LinkedModule>> = new Map();
  readonly #assetPaths: Set<string> = new Set();

  has(id: string): boolean {
    return this.#modules.has(id);
  }

  /** What is asked of it is noted, as Vite keeps what it makes of the answers. */
  get(id: string): LinkedModule | undefined {
    const linked = this.#modules.get(id);
    if (!linked) return undefined;
    const answers = this.#served.get(id) ?? new Answers();
    this.#served.set(id, answers);
    answers.ask(linked, "", textsOf);
    return {
      module: linked.module,
      findImport: (specifier) => answers.ask(linked, `import ${specifier}`, importFor(specifier)),
      findAsset: (specifier) => answers.ask(linked, `asset ${specifier}`, assetFor(specifier)),
    };
  }

  /** The modules that are now other than Vite was given. Each is told of once. */
  takeOutdated(): string[] {
    const outdated = [...this.#served].flatMap(([id, answers]) => {
      const linked = this.#modules.get(id);
      return linked && !answers.holdFor(linked) ? id : [];
    });
    for (const id of outdated) this.#served.delete(id);
    return outdated;
  }

  entryOf(id: string): string | undefined {
    return this.#entries.get(id);
  }

  isEmbedded(path: string): boolean {
    return this.#assetPaths.has(path);
  }

  clear(): void {
    this.#modules.clear();
  }

  /** Gives the id of the module that exports the demo's root. */
  add({ program, project }: PortedDemo, warn: (message: string) => void): string {
    const entry = normalizePath(project.entry.path);
    const assets = new Map(program.assets.map((asset) => [asset.outputPath, asset]));
    const ids = new Map(
      program.modules.map(({ source, outputPath }) => [outputPath, `${normalizePath(source.path)}.js`]),
    );

    for (const module of program.modules) {
      const locate = (specifier: string): string => posix.join(posix.dirname(module.outputPath), specifier);
      const findImport = (specifier: string): string | undefined => ids.get(locate(specifier));
      const id = ids.get(module.outputPath) as string;
      const earlier = this.#modules.get(id)?.module;
      if (!earlier) {
        this.#modules.set(id, { module, findImport, findAsset: (specifier) => assets.get(locate(specifier)) });
        this.#entries.set(id, entry);
      } else if (earlier.code !== module.code && earlier.code.replace(IMPORT, "") !== module.code.replace(IMPORT, "")) {
        warn(
          `${displayPath(module.source.path)} was ported for ${displayPath(this.#entries.get(id) as string)}, and ` +
            `${displayPath(entry)} needs it ported differently. Import one .as file that refers to both.`,
        );
      }
    }
    for (const { path } of program.assets) this.#assetPaths.add(normalizePath(path));
    return ids.get(program.root.outputPath) as string;
  }
}
