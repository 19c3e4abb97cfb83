import { basename } from "node:path";
import { MAIN_TIMELINE } from "../../swf/art/Catalog.ts";
import { SwfError } from "../../swf/SwfError.ts";
import type { ClassInfo } from "../model/ClassInfo.ts";
import type { Lookups } from "../model/Lookups.ts";
import type { Module } from "../model/Module.ts";
import type { Program } from "../model/Program.ts";
import { moduleOf } from "../model/symbols.ts";
import { className } from "../plan/names.ts";
import { displayPath } from "../project/paths.ts";
import { type Asset, InputError, type SourceFile } from "../project/types.ts";
import { relativeSpecifier } from "../rewrite/imports/import-lines.ts";
import type { AddedModule, ArtFile } from "./ArtFile.ts";

/** No class can have this name. */
export const MOVIES_MODULE = "loaded-movies.ts";

/** Code that has a Loader put a movie's classes in its own domain. By default, each movie gets a new one. */
const SHARES_DOMAIN =
  /(LoaderContext\s*\([^,()]*,|\.applicationDomain\s*=)\s*(\w*\.)*(currentDomain|applicationDomain)\b/;

interface Movie {
  file: ArtFile;
  modules: Module[];
  /** By the names of their symbols, or else by their own. */
  classes: Map<string, ClassInfo>;
}

/** The SWFs that the program may give to a Loader. Each is ported as a library, all of it, and loaded on demand. */
export class Movies {
  readonly warnings: string[] = [];
  readonly #program: Program;
  readonly #lookups: Lookups;
  readonly #movies: Movie[] = [];
  readonly #seen: Set<string> = new Set();

  /** Their code is found through `lookups`. */
  constructor(program: Program, lookups: Lookups) {
    this.#lookups = lookups;
    this.#program = program;
  }

  get isEmpty(): boolean {
    return this.#movies.length === 0;
  }

  /** Loads the code of those that the sources so far embed or seem to name. Gives whether there were any new. */
  addFound(sources: readonly SourceFile[]): boolean {
    const { project, embeddings } = this.#program;
    const named = project.findMovies?.(sources, [...embeddings.assets.values(), ...embeddings.binaries]) ?? [];
    const found = [...embeddings.movies, ...named];
    const before = this.#movies.length;
    const areApart = !sources.some(({ text }) => SHARES_DOMAIN.test(text));
    for (const asset of found) {
      if (this.#seen.has(asset.outputPath)) continue;
      this.#seen.add(asset.outputPath);
      try {
        this.#add(asset, areApart);
      } catch (error) {
        if (!(error instanceof InputError || error instanceof SwfError)) throw error;
        const place = error instanceof SwfError ? `${displayPath(asset.path)}: ` : "";
        this.warnings.push(`A Loader will not be able to play ${place}${error.message}.`);
      }
    }
    return this.#movies.length > before;
  }

  write(): AddedModule[] {
    if (this.isEmpty) return [];
    const modules = this.#movies.map(movieModule);
    const lines = modules.map(({ outputPath }, i) => {
      const specifier = JSON.stringify(relativeSpecifier(MOVIES_MODULE, outputPath));
      return `embedMovie("${this.#movies[i].file.fingerprint}", () => import(${specifier}));\n`;
    });
    const code = `import { embedMovie } from "molehill";\n\n// A Loader knows each SWF by its bytes.\n${lines.join("")}`;
    return [...modules, { from: modules[0].from, outputPath: MOVIES_MODULE, code }];
  }

  #add(asset: Asset, isApart: boolean): void {
    const program = this.#program;
    const file = program.embeddings.open(asset);
    const { path: home, isOwnBuild, definitions, classOf } = program.project.openCode(asset, isApart);
    // An earlier build of this very program often lies among its files.
    if (isOwnBuild && !program.embeddings.movies.includes(asset)) return;
    program.forgetLookups();
    file.use("", MAIN_TIMELINE);
    const modules: Module[] = [];
    const classes = new Map<string, ClassInfo>();
    for (const name of new Set([...definitions, ...file.classNames])) {
      const found = this.#lookups.findPath(classOf(name) ?? name, home);
      const module = found && moduleOf(found);
      if (module) modules.push(module);
      if (module && found.kind === "class" && !found.isInterface) classes.set(name, found);
    }
    this.#warnOfClashes(file, modules);
    this.#movies.push({ file, modules: [...new Set(modules)], classes });
  }

  /** In one domain, Flash gave both movies the class of the one that was loaded first, which is not known here. */
  #warnOfClashes(file: ArtFile, modules: Module[]): void {
    for (const other of this.#movies) {
      const shared = modules.filter(
        ({ source }) => source.compiledFrom === other.file.path && other.file.path !== file.path,
      );
      if (shared.length === 0) continue;
      const [path, otherPath] = [file.path, other.file.path].map(displayPath);
      const example = basename(shared[0].source.outputPath, ".ts");
      this.warnings.push(
        `${path} will run the code of ${otherPath} for the classes that both define, such as ${example}.`,
      );
    }
  }
}

function movieModule({ file, modules, classes }: Movie): AddedModule {
  const outputPath = file.outputPath.replace(/\.ts$/, "-movie.ts");
  const specifier = (path: string): string => JSON.stringify(relativeSpecifier(outputPath, path));
  const linked = [...classes].map(([name, info], i) => ({ name, info, alias: `${info.name}_${i}` }));
  const lines = [
    ...modules.map(({ source }) => `import ${specifier(source.outputPath)};`),
    ...linked.map(
      ({ info, alias }) =>
        `import { ${className(info)} as ${alias} } from ${specifier((info.module as Module).source.outputPath)};`,
    ),
    "",
    `export { art } from ${specifier(file.outputPath)};`,
    "export const classes = {",
    ...linked.map(({ name, alias }) => `  [${JSON.stringify(name)}]: ${alias},`),
    "};\n",
  ];
  return { from: file.path, outputPath, code: lines.join("\n").trimStart() };
}
