import { readFileSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import { type Compiled, type CompiledFile, openCompiled, SwfError } from "../../decompiler/index.ts";
import { BUILT_INS } from "../model/builtins.ts";
import { FLASH_TYPES } from "../model/generated/flash-types.ts";
import { type LibraryCatalog, readCatalog, unnamedIn } from "./catalog.ts";
import type { Disk } from "./disk.ts";
import { ASSET_LIMIT } from "./embeds.ts";
import { Kept, keptSource } from "./kept.ts";
import { ASSET_FOLDERS, type Layout } from "./layout.ts";
import { joinName } from "./outline.ts";
import { canonical, contains, displayPath, fold } from "./paths.ts";
import { modulePath, type Sources } from "./Sources.ts";
import { checkFile } from "./text.ts";
import { InputError, type ProjectOptions, type SourceFile } from "./types.ts";

/** Where a project keeps its libraries, whether or not its project file says so. */
const LIBRARY_FOLDERS = ["libs", "lib", "swc", "swcs"];

/** A native extension is also a library, whose ActionScript side may never be reached. */
export const LIBRARY_EXTENSION = /\.(swc|ane)$/i;

const LONGEST_NAME = 100;

/** The `.swc` files that the command line and the project file name, and then those in the usual folders. */
export function findLibraries(layout: Layout, disk: Disk): string[] {
  const { libraryPaths, projectFolders, sourcePaths, boundary } = layout;
  const names = libraryPaths.length > 0 ? LIBRARY_FOLDERS : [...LIBRARY_FOLDERS, ...ASSET_FOLDERS];
  const usual = projectFolders.flatMap((folder) => names.flatMap((name) => disk.find(folder, [name])));
  const within = (folder: string): string[] => {
    disk.use(join(folder, "*.swc"));
    return disk.filesUnder(folder).filter((path) => LIBRARY_EXTENSION.test(path));
  };
  const directlyIn = (folder: string): string[] => {
    disk.use(join(folder, "*.swc"));
    return [...disk.list(folder)].filter((name) => LIBRARY_EXTENSION.test(name)).map((name) => join(folder, name));
  };
  const paths = [
    ...libraryPaths.flatMap((path) => (statSync(path).isDirectory() ? within(path) : path)),
    ...usual.flatMap((path) => boundary.admit(path) ?? []).flatMap(within),
    ...(libraryPaths.length > 0 ? [] : [...projectFolders, ...sourcePaths].flatMap(directlyIn)),
  ];
  return [...new Set(paths.flatMap((path) => boundary.admit(path) ?? []))];
}

/** A movie that may be the project's own, if it can be read. */
export function peekAt(movie: string): Compiled | undefined {
  try {
    checkFile(movie, ASSET_LIMIT);
    return openCompiled(readFileSync(movie), basename(movie));
  } catch (error) {
    if (error instanceof SwfError || error instanceof InputError) return undefined;
    throw error;
  }
}

type Decompiled = ReturnType<CompiledFile["decompile"]> & Pick<SourceFile, "linked">;

interface OpenLibrary {
  readonly file: Uint8Array;
  readonly compiled: Compiled;
  /** Read when a definition is first found there, as many a library goes unused. */
  readonly catalog: () => LibraryCatalog;
  readonly decompiled: WeakMap<CompiledFile, Decompiled>;
}

const libraries = new Kept<OpenLibrary>();

function open(path: string, file: Uint8Array): OpenLibrary {
  const compiled = naming(path, () => openCompiled(file, basename(path), { ...BUILT_INS, ...FLASH_TYPES }));
  let catalog: LibraryCatalog | undefined;
  return { file, compiled, catalog: () => (catalog ??= readCatalog(file)), decompiled: new WeakMap() };
}

/** Compiled code as one more source path. A definition is decompiled when it is asked for. */
export class Libraries {
  readonly #disk: Disk;
  readonly #sources: Sources;
  readonly #warnings: string[];
  readonly #onRead: ProjectOptions["onRead"];
  readonly #opened: Map<string, OpenLibrary> = new Map();
  /** The loaded movies, whose own classes come after the host's but before each other's. */
  readonly #apart: Set<string> = new Set();
  readonly #givenPlaces: readonly string[];
  readonly #files: Map<CompiledFile, SourceFile> = new Map();
  readonly #takenPaths: Set<string> = new Set();

  /** Adds to `warnings` as it reads. */
  constructor(disk: Disk, sources: Sources, warnings: string[], { onRead, libraryPaths = [] }: ProjectOptions) {
    this.#givenPlaces = libraryPaths.map(canonical);
    this.#disk = disk;
    this.#sources = sources;
    this.#warnings = warnings;
    this.#onRead = onRead;
  }

  get paths(): string[] {
    return [...this.#opened.keys()];
  }

  /** Makes the definitions of a `.swc` or `.swf` known, given `bytes` if it lies within another. Throws `InputError`. */
  add(path: string, bytes?: Uint8Array, isApart: boolean = false): Compiled {
    let library = this.#opened.get(path);
    if (!library) {
      if (!bytes) this.#disk.use(path);
      if (!bytes) checkFile(path, ASSET_LIMIT);
      const file = bytes ?? readFileSync(path);
      library = libraries.get(
        path,
        (known) => Buffer.compare(known.file, file) === 0,
        () => open(path, file),
      );
      this.#opened.set(path, library);
      if (isApart) this.#apart.add(path);
    }
    return library.compiled;
  }

  /** The movie may well use nothing of a library, so one that cannot be read is only warned of. */
  addIfReadable(path: string): void {
    try {
      this.add(path);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.#warnings.push(`${error.asWarning()}. The library was left out.`);
    }
  }

  /**
   * A plug-in often holds an old copy of the engine that it was built on, so as for Adobe's compiler the newest
   * definition wins. One that the user named, or that has no date, wins by coming first.
   */
  find(packageName: string, name: string, within: string = ""): SourceFile | undefined {
    const hasOwn = this.#apart.has(within) && this.#opened.get(within)?.compiled.find(packageName, name);
    let best: { path: string; file: CompiledFile; modified: number } | undefined;
    for (const [path, { compiled, catalog }] of this.#opened) {
      const file = compiled.find(packageName, name);
      if (!file || (hasOwn && path !== within && this.#apart.has(path))) continue;
      const modified = catalog().get(joinName(packageName, name))?.modified ?? 0;
      if (!best || modified > best.modified) best = { path, file, modified };
      if (!best.modified || this.#givenPlaces.some((place) => contains(place, path))) break;
    }
    return best && (this.#files.get(best.file) ?? this.#decompile(best.path, best.file));
  }

  list(packageName: string): string[] {
    return [...this.#opened.values()].flatMap(({ compiled }) => compiled.listPackage(packageName));
  }

  #decompile(compiledFrom: string, file: CompiledFile): SourceFile {
    const { compiled, decompiled, catalog } = this.#opened.get(compiledFrom) as OpenLibrary;
    if (!decompiled.has(file)) {
      const { text, warnings } = naming(compiledFrom, () => file.decompile());
      const listed = catalog().get(joinName(file.packageName, file.name))?.dependencies;
      decompiled.set(file, { text, warnings, linked: listed && unnamedIn(text, listed) });
    }
    const { text, warnings, linked } = decompiled.get(file) as Decompiled;
    const place = this.#claim(file);
    const path = join(compiledFrom, `${place}.as`);
    const placed = warnings.map((warning) => `${displayPath(path)}: warning: ${warning}`);
    const origin = { compiledFrom, linked, originalNames: compiled.originalNames, warnings: placed };
    const source = keptSource({ path, outputPath: `${place}.ts`, text, ...origin });
    this.#files.set(file, source);
    this.#onRead?.(source);
    return source;
  }

  /** Obfuscated names often differ only in letter case, which many disks do not tell apart. */
  #claim({ packageName, name }: CompiledFile): string {
    const siblings = new Set(this.#sources.list(packageName).map((sibling) => fold(modulePath(packageName, sibling))));
    const wanted = modulePath(packageName, name.slice(0, LONGEST_NAME));
    let place = wanted;
    for (let copy = 2; this.#takenPaths.has(fold(place)) || siblings.has(fold(place)); copy++)
      place = `${wanted}-${copy}`;
    this.#takenPaths.add(fold(place));
    return place;
  }
}

function naming<T>(path: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw error instanceof SwfError ? new InputError(`${displayPath(path)}: ${error.message}`) : error;
  }
}
