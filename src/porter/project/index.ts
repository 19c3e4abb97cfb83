import { existsSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { Disk } from "./disk.ts";
import { Embeds } from "./embeds.ts";
import { findLayout, givenPlaces, type Layout, sourcePathOf } from "./layout.ts";
import { type MovieFacts, movieFacts } from "./movie.ts";
import { metadataOf, packageOf, splitName } from "./outline.ts";
import { displayPath } from "./paths.ts";
import type { BuildSettings } from "./settings/index.ts";
import { EXTENSION, Target } from "./target.ts";
import { readText, SOURCE_LIMIT } from "./text.ts";
import {
  type EmbedResult,
  type IncludeResult,
  InputError,
  type Project,
  type ProjectOptions,
  type SourceFile,
} from "./types.ts";

export { type Asset, InputError, type Project, type ProjectOptions, type SourceFile } from "./types.ts";

/** A demo on disk, read as far as it is asked for. A file that cannot be used throws `InputError`. */
export class DiskProject implements Project {
  /** The root class. It is also the entry, unless a preloader plays first. */
  readonly root: SourceFile;
  readonly entry: SourceFile;
  readonly linked: readonly string[];
  readonly defines: ReadonlyMap<string, string>;
  readonly strict: boolean;
  /** What the project says of the movie that the entry's own `[SWF]` does not. */
  readonly movie: MovieFacts;
  /** Worded for the user. Reading more of the project may add to them. */
  readonly warnings: string[];
  readonly layout: Layout;
  readonly disk: Disk = new Disk();
  readonly #rootPackage: string;
  readonly #settings: readonly BuildSettings[];
  readonly #options: ProjectOptions;
  readonly #embeds: Embeds;
  readonly #files: Map<string, SourceFile> = new Map();
  readonly #packages: Map<string, { folders: string[]; paths: Map<string, string> }> = new Map();

  /** `what` is a root class's file, a project file, a project's folder or a SWF. */
  constructor(what: string, options: ProjectOptions) {
    const target = new Target(what, givenPlaces(options), this.disk);
    const text = readText(target.root, SOURCE_LIMIT, options.encoding);
    this.#options = options;
    this.#rootPackage = packageOf(text);
    const sourcePath = sourcePathOf(dirname(target.root), this.#rootPackage);
    this.#settings = target.settingsFor(sourcePath);
    this.layout = findLayout(sourcePath, this.#settings, target.folder, options);
    this.warnings = [...target.warnings, ...this.#settings.flatMap(({ warnings }) => warnings)];
    this.#embeds = new Embeds(this.disk, this.layout);
    this.root = this.#remember(target.root, this.#rootPackage, text);
    this.strict = options.strict ?? false;

    const weakestFirst = this.#settings.toReversed();
    this.defines = new Map([
      ...weakestFirst.flatMap(({ defines }) => [...defines]),
      ...Object.entries(options.defines ?? {}),
    ]);

    const { factoryClass, extraClass } = metadataOf(text, "Frame") ?? {};
    const preloader =
      options.withPreloader && factoryClass ? this.findDefinition(...splitName(factoryClass)) : undefined;
    const rootName = [this.#rootPackage, basename(target.root).replace(EXTENSION, "")].filter(Boolean).join(".");
    const inFrames = this.#settings.flatMap(({ root, linked }) => (root === target.root ? linked : []));
    this.entry = preloader ?? this.root;
    this.linked = [...new Set([preloader ? rootName : [], extraClass ?? [], inFrames].flat())];

    // As for Adobe's compiler, the root class's [SWF] wins over the project's defaults.
    const tag = metadataOf(text, "SWF") ?? {};
    const defaults = Object.entries(Object.assign({}, ...weakestFirst.map(({ movie }) => movie)));
    this.movie = {
      ...Object.fromEntries(defaults.filter(([key]) => !(key in tag || `${key}Percent` in tag))),
      ...(preloader && movieFacts(tag)),
    };
  }

  get projectFiles(): string[] {
    return this.#settings.map(({ file }) => file);
  }

  findDefinition(packageName: string, name: string): SourceFile | undefined {
    const { folders, paths } = this.#package(packageName);
    for (const folder of folders) this.disk.use(join(folder, `${name}.as`));
    const path = paths.get(name);
    if (path === undefined) return undefined;
    return this.#files.get(path) ?? this.#read(path, packageName);
  }

  listPackage(packageName: string): string[] {
    return [...this.#package(packageName).paths.keys()];
  }

  resolveEmbed(from: SourceFile, source: string): EmbedResult {
    return this.#embeds.resolve(from, source);
  }

  resolveInclude(from: SourceFile, path: string): IncludeResult {
    const bases = [...new Set([dirname(from.path), ...this.layout.sourcePaths])];
    const [found] = bases.flatMap((base) => this.disk.find(base, path.split(/[\\/]/)));
    const subject = `the included file "${path}"`;
    if (!found || !existsSync(found)) {
      return { problem: `${subject} was not found, starting from ${bases.map(displayPath).join(" or ")}` };
    }
    const refusal = this.layout.boundary.refusal(found);
    return refusal ? { problem: `${subject} ${refusal}` } : { file: this.#files.get(found) ?? this.#read(found, "") };
  }

  describeSearch(): string {
    const missing = new Set(this.#settings.flatMap(({ missing }) => [...missing]));
    const places = this.layout.sourcePaths.map(displayPath).join(", ");
    return missing.size > 0 ? `${places} (but not in the project file's ${[...missing].join(", ")})` : places;
  }

  /** A package's folders, and each definition's path by name. The earlier source path wins. */
  #package(packageName: string): { folders: string[]; paths: Map<string, string> } {
    const known = this.#packages.get(packageName);
    if (known) return known;

    const folders = this.layout.sourcePaths.flatMap((path) => this.disk.find(path, packageName.split(".")));
    if (packageName === this.#rootPackage) folders.unshift(dirname(this.root.path));
    const paths = new Map<string, string>();
    for (const folder of folders) {
      for (const file of this.disk.list(folder)) {
        const name = file.replace(EXTENSION, "");
        if (name !== file && !paths.has(name)) paths.set(name, join(folder, file));
      }
    }
    this.#packages.set(packageName, { folders, paths });
    return { folders, paths };
  }

  #read(path: string, packageName: string): SourceFile {
    const refusal = existsSync(path) && this.layout.boundary.refusal(path);
    if (refusal) throw new InputError(`${displayPath(path)}: this symbolic link ${refusal}`);
    return this.#remember(path, packageName, readText(path, SOURCE_LIMIT, this.#options.encoding));
  }

  #remember(path: string, packageName: string, text: string): SourceFile {
    const steps = [...packageName.split("."), basename(path).replace(EXTENSION, ".ts")].filter(Boolean);
    const file = { path, outputPath: steps.map((step) => step.replace(/[^\p{L}\p{N}$._-]/gu, "_")).join("/"), text };
    this.#files.set(path, file);
    this.disk.use(path);
    this.#options.onRead?.(file);
    return file;
  }
}

/** Opens the demo that `entry` names. */
export function openProject({ entry, ...options }: ProjectOptions & { entry: string }): DiskProject {
  return new DiskProject(entry, options);
}
