import { dirname, join, parse } from "node:path";
import { isSwf } from "../../swf/container.ts";
import { Disk } from "./disk.ts";
import { Embeds } from "./embeds.ts";
import { findLibraries, Libraries } from "./Libraries.ts";
import { findLayout, givenPlaces, type Layout, sourcePathOf } from "./layout.ts";
import { LoadableFiles } from "./loadable/index.ts";
import { type MovieFacts, movieFacts } from "./movie.ts";
import { classesAskedFor, joinName, metadataOf, packageOf, splitName } from "./outline.ts";
import { displayPath } from "./paths.ts";
import { modulePath, Sources } from "./Sources.ts";
import type { BuildSettings } from "./settings/index.ts";
import { MOVIE_EXTENSION, Target } from "./target.ts";
import { readText, SOURCE_LIMIT, startOf } from "./text.ts";
import {
  type Asset,
  type CompiledCode,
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
  /** Of the root class, or of the SWF. */
  readonly name: string;
  /** The root class. It is also the entry, unless a preloader plays first. */
  readonly root: SourceFile;
  readonly entry: SourceFile;
  readonly linked: string[] = [];
  /** Of the frames after the first, where a preloader plays first. */
  readonly frameLabels: string[] = [];
  readonly defines: ReadonlyMap<string, string>;
  readonly strict: boolean;
  /** What the project says of the movie that the entry's own `[SWF]` does not. */
  readonly movie: MovieFacts;
  /** Worded for the user. */
  readonly warnings: string[];
  readonly layout: Layout;
  readonly disk: Disk = new Disk();
  readonly #settings: readonly BuildSettings[];
  readonly #sources: Sources;
  readonly #libraries: Libraries;
  readonly #embeds: Embeds;
  readonly #publicFolder: string | undefined;
  /** The SWFs that are symbols of others, by a path below theirs. */
  readonly #innerMovies: Map<string, Asset> = new Map();

  /** `what` is a root class's file, a project file, a project's folder or a SWF. */
  constructor(what: string, options: ProjectOptions) {
    const target = new Target(what, givenPlaces(options), this.disk);
    const isCompiled = MOVIE_EXTENSION.test(target.root);
    const text = isCompiled ? "" : readText(target.root, SOURCE_LIMIT, options.encoding);
    const packageName = packageOf(text);
    const home = sourcePathOf(dirname(target.root), packageName);
    this.name = parse(target.root).name;
    this.#publicFolder = options.public;
    this.strict = options.strict ?? false;
    this.#settings = isCompiled ? [] : target.settingsFor(home);
    this.layout = findLayout(
      isCompiled ? { movieFolder: home } : { sourcePath: home },
      this.#settings,
      target.folder,
      options,
    );
    this.warnings = [...target.warnings, ...this.#settings.flatMap(({ warnings }) => warnings)];
    this.#sources = new Sources(this.disk, this.layout, options);
    this.#libraries = new Libraries(this.disk, this.#sources, this.warnings, options);
    this.#embeds = new Embeds(this.disk, this.layout);
    this.root = isCompiled ? this.#openMovie(target.root) : this.#sources.addRoot(target.root, packageName, text);
    // A SWF is complete, so the libraries that lie about it are of no use.
    const libraries = findLibraries(isCompiled ? { ...this.layout, projectFolders: [] } : this.layout, this.disk);
    for (const path of libraries) this.#libraries.addIfReadable(path);

    const defines = this.#settings.toReversed().flatMap(({ defines }) => [...defines]);
    this.defines = new Map([...defines, ...Object.entries(options.defines ?? {})]);

    const { factoryClass, extraClass } = metadataOf(text, "Frame") ?? {};
    this.entry =
      (options.withPreloader && factoryClass && this.findDefinition(...splitName(factoryClass))) || this.root;
    if (this.entry !== this.root) this.#addFrame(joinName(packageName, this.name));
    if (extraClass) this.linked.push(extraClass);
    const framed = this.#settings.find(({ root, linked }) => root === target.root && linked.length > 0);
    this.linked.push(...(framed?.linked ?? []));
    this.frameLabels.push(...(framed?.frameLabels ?? []));
    // The project file that had the `-frame` option is often not published.
    for (const name of this.linked.length === 0 ? classesAskedFor(text) : []) {
      if (name !== joinName(packageName, this.name) && this.findDefinition(...splitName(name))) this.#addFrame(name);
    }
    this.movie = this.#movieFacts(metadataOf(text, "SWF") ?? {});
  }

  get projectFiles(): string[] {
    return this.#settings.map(({ file }) => file);
  }

  /** Whether an AIR application's descriptor lies where Flash Builder, IntelliJ or FlashDevelop put it. */
  get hasAirDescriptor(): boolean {
    const folders = [dirname(this.root.compiledFrom ?? this.root.path), ...this.layout.projectFolders];
    const names = [`${this.name}-app.xml`, "application.xml"];
    return folders.some((folder) => names.some((name) => this.disk.find(folder, [name]).length > 0));
  }

  findDefinition(packageName: string, name: string, within?: string): SourceFile | undefined {
    return this.#sources.find(packageName, name) ?? this.#libraries.find(packageName, name, within);
  }

  listPackage(packageName: string): string[] {
    return [...new Set([...this.#sources.list(packageName), ...this.#libraries.list(packageName)])];
  }

  resolveEmbed(from: SourceFile, source: string): EmbedResult {
    // All that a decompiled class embeds is a symbol of the file that it came from.
    if (!from.compiledFrom) return this.#embeds.resolve(from, source);
    return { asset: this.#innerMovies.get(from.compiledFrom) ?? this.#embeds.assetAt(from.compiledFrom) };
  }

  openCode(asset: Asset, isApart: boolean = false): CompiledCode {
    const path = asset.bytes ? join(asset.path, asset.outputPath) : asset.path;
    if (asset.bytes) this.#innerMovies.set(path, asset);
    const compiled = this.#libraries.add(path, asset.bytes, isApart);
    const { documentClass: main, files } = compiled;
    return {
      path,
      get definitions() {
        return files.map(({ packageName, name }) => joinName(packageName, name));
      },
      isOwnBuild:
        !!main &&
        [this.root, this.entry].some((file) => file.outputPath === `${modulePath(main.packageName, main.name)}.ts`),
      classOf(symbol) {
        const found = compiled.findClass(symbol);
        return found && joinName(found.packageName, found.name);
      },
    };
  }

  findMovies(sources: readonly SourceFile[], embedded: readonly Asset[]): Asset[] {
    if (!sources.some(({ text }) => /\bnew Loader\b/.test(text))) return [];
    const paths = new Set(new LoadableFiles(this, this.#publicFolder).namedIn(sources, embedded).values());
    const movies = [...paths].filter((path) => MOVIE_EXTENSION.test(path) || isSwf(startOf(path)));
    return movies.map((path) => this.#embeds.assetAt(path));
  }

  resolveInclude(from: SourceFile, path: string): IncludeResult {
    return this.#sources.resolveInclude(from, path);
  }

  describeSearch(): string {
    const missing = new Set(this.#settings.flatMap(({ missing }) => [...missing]));
    const places = [...this.layout.sourcePaths, ...this.#libraries.paths].map(displayPath).join(", ");
    return missing.size > 0 ? `${places} (but not in the project file's ${[...missing].join(", ")})` : places;
  }

  #addFrame(className: string): void {
    this.linked.push(className);
    this.frameLabels.push(className.replaceAll(".", "_"));
  }

  /** Gives the document class. Any of a movie's definitions may be asked for by name, as by its preloader. */
  #openMovie(path: string): SourceFile {
    const compiled = this.#libraries.add(path);
    const { documentClass = compiled.addPlainRoot(), files } = compiled;
    const root = documentClass && this.findDefinition(documentClass.packageName, documentClass.name);
    if (!root) throw new InputError(`${displayPath(path)}: this SWF has no root class, so it is no movie to play`);
    for (const { packageName, name } of files) this.linked.push(joinName(packageName, name));
    return root;
  }

  /** As for Adobe's compiler, the root class's `[SWF]` wins over the project's defaults, and over a preloader's. */
  #movieFacts(tag: Record<string, string>): MovieFacts {
    const defaults = Object.entries(Object.assign({}, ...this.#settings.toReversed().map(({ movie }) => movie)));
    return {
      ...Object.fromEntries(defaults.filter(([key]) => !(key in tag || `${key}Percent` in tag))),
      ...(this.entry !== this.root && movieFacts(tag)),
    };
  }
}

/** Opens the demo that `entry` names. */
export function openProject({ entry, ...options }: ProjectOptions & { entry: string }): DiskProject {
  return new DiskProject(entry, options);
}
