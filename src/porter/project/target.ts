import { lstatSync, readFileSync, statSync } from "node:fs";
import { basename, dirname, join, parse, resolve } from "node:path";
import { legacyHookDecode } from "@exodus/bytes/encoding.js";
import { Boundary } from "./Boundary.ts";
import { Disk } from "./disk.ts";
import { Readings } from "./kept.ts";
import { peekAt } from "./Libraries.ts";
import { canonical, contains, displayPath, listing } from "./paths.ts";
import { findRootClasses, type Outline, outlineOf } from "./roots.ts";
import { EXTENSION } from "./Sources.ts";
import { BuildSettings, isProjectFile, projectFilesAmong } from "./settings/index.ts";
import { SOURCE_LIMIT } from "./text.ts";
import { InputError } from "./types.ts";

export const MOVIE_EXTENSION = /\.swf$/i;

const FLEX_EXTENSION = /\.mxml$/i;
const NO_FLEX = "Molehill does not port the Flex framework";

const DOCUMENT_EXTENSION = /\.(fla|xfl)$/i;
const NO_DOCUMENTS = "Molehill does not read Flash IDE documents. Publish it, and name the .swf";

/** From a source path such as `src/main/actionscript` up to the project's folder. */
const LEVELS_ABOVE_SOURCES = 3;

/** Ant's script often lies in a folder of its own, and works in the one above. */
const SCRIPT_FOLDERS = ["ant", "build"];

const outlines = new Readings<Outline>();
const readOutline = (path: string): Outline =>
  outlines.get(path, () => outlineOf(path, legacyHookDecode(readFileSync(path))));

/** Finds the root class in what the user named: its file, a project file, a folder or a compiled movie. */
export class Target {
  /** An ActionScript file or a SWF. */
  readonly root: string;
  /** The folder that was named, or that holds the project file that was. */
  readonly folder: string | undefined;
  /** Of project files that are damaged, or name a root class that is not there. */
  readonly warnings: string[] = [];
  readonly #disk: Disk;
  readonly #allowed: string[];
  readonly #settings: Map<string, BuildSettings[]> = new Map();
  readonly #named: BuildSettings | undefined;

  /** `allowed` is what the command line allows files to come from. */
  constructor(what: string, allowed: readonly string[], disk: Disk) {
    this.#disk = disk;
    this.#allowed = [...allowed];
    const path = locate(what);
    if (statSync(path).isDirectory()) {
      this.folder = canonical(path);
      this.#allowed.push(this.folder);
      this.root = this.#chooseRoot(this.folder, this.#settingsIn(this.folder));
    } else if (isProjectFile(basename(path))) {
      this.folder = dirname(path);
      this.#named = new BuildSettings(path, allowed, disk);
      this.root = this.#chooseRoot(this.folder, [this.#named]);
    } else this.root = path;

    if (FLEX_EXTENSION.test(this.root)) {
      const others = this.folder ? this.#rootClassesAmong(this.folder, disk.filesUnder(this.folder)) : [];
      throw new InputError(
        `${displayPath(this.root)}: this is MXML, and ${NO_FLEX}. ` +
          `Name an ActionScript class that can run by itself${others.length > 0 ? ", such as:" : ""}${listing(others.map(displayPath))}`,
      );
    }
    if (DOCUMENT_EXTENSION.test(this.root)) throw new InputError(`${displayPath(this.root)}: ${NO_DOCUMENTS}`);
    if (!EXTENSION.test(this.root) && !MOVIE_EXTENSION.test(this.root)) {
      throw new InputError(
        `${displayPath(this.root)}: name a root class's .as file, a .swf, a project's folder, or its .as3proj, .iml, ` +
          ".actionScriptProperties, asconfig.json or build.xml",
      );
    }
  }

  /** The project files that speak of the root class, whose package starts in `sourcePath`. */
  settingsFor(sourcePath: string): BuildSettings[] {
    if (this.#named) return [this.#named];
    let folder = sourcePath;
    for (let level = 0; level <= LEVELS_ABOVE_SOURCES; level++, folder = dirname(folder)) {
      const all = this.#settingsIn(folder);
      const own = all.filter(({ root }) => root === this.root);
      const found = own.length > 0 ? own : all.filter(({ sourcePaths }) => sourcePaths.includes(sourcePath));
      if (found.length > 0) return found;
    }
    return [...this.#settings.values()].flat().filter(({ root }) => root === this.root);
  }

  #settingsIn(folder: string): BuildSettings[] {
    let settings = this.#settings.get(folder);
    if (!settings) {
      const boundary = new Boundary([folder]);
      const own = projectFilesAmong(this.#disk.list(folder)).map((name) => join(folder, name));
      settings = (own.length > 0 ? own : this.#scriptsBelow(folder)).flatMap((file) => {
        try {
          return boundary.admit(file) ? new BuildSettings(file, [folder, ...this.#allowed], this.#disk, this.root) : [];
        } catch (error) {
          if (!(error instanceof InputError)) throw error;
          this.warnings.push(error.asWarning());
          return [];
        }
      });
      this.#settings.set(folder, settings);
    }
    return settings;
  }

  /** Such a script may reach all of `folder`, so a project that only happens to be called `build` has none. */
  #scriptsBelow(folder: string): string[] {
    const scripts = SCRIPT_FOLDERS.flatMap((name) => this.#disk.find(folder, [name, "build.xml"]));
    return scripts.filter((script) => !this.root || !contains(dirname(script), this.root));
  }

  #chooseRoot(folder: string, settings: readonly BuildSettings[]): string {
    const named = settings.flatMap(({ root }) => root ?? []);
    if (named.length === 0) this.warnings.push(...settings.flatMap(({ rootWarnings }) => rootWarnings));
    const roots = [...new Set(named.length > 0 ? named : this.#search(folder))];
    if (roots.length === 1) return roots[0];
    const problem =
      roots.length > 1
        ? `there are several root classes here. Name one of them:${listing(roots.map(displayPath))}`
        : `no root class was found here. ${this.#adviseOn(folder)}`;
    throw new InputError(
      [...this.warnings, ...settings.flatMap(({ warnings }) => warnings), `${displayPath(folder)}: ${problem}`].join(
        "\n\n",
      ),
    );
  }

  /** For a folder with no root class: the movie may have started from something that is not ActionScript. */
  #adviseOn(folder: string): string {
    const advice = "Name the .as file of the class that the movie starts with, or a .swf";
    const files = this.#disk.filesUnder(folder);
    const flex = files.find((path) => FLEX_EXTENSION.test(path));
    if (flex) return `${advice}.\n${displayPath(flex)}: this is MXML, and ${NO_FLEX}`;
    const document = files.find((path) => DOCUMENT_EXTENSION.test(path));
    return document ? `${advice}.\n${displayPath(document)}: ${NO_DOCUMENTS}` : advice;
  }

  /** The roots of the projects below `folder`, and the likely ones outside those. Failing both, compiled movies. */
  #search(folder: string): string[] {
    const files = this.#disk.filesUnder(folder);
    const folders = new Set(files.filter((path) => isProjectFile(basename(path))).map((path) => dirname(path)));
    const projects = [...folders].flatMap((path) => this.#settingsIn(path)).filter(({ root }) => root);
    const loose = files.filter((path) => !projects.some(({ file }) => contains(dirname(file), path)));
    const roots = [...projects.flatMap(({ root }) => root ?? []), ...this.#rootClassesAmong(folder, loose)];
    if (roots.length === 1) return roots;
    const boundary = new Boundary([folder]);
    const movies = files.filter((path) => MOVIE_EXTENSION.test(path) && boundary.admit(path));
    // Only the SWF has the art of a Flash IDE document.
    const isPublished = (path: string): boolean =>
      dirname(path) === folder && files.includes(path.replace(MOVIE_EXTENSION, ".fla"));
    const published = movies.filter(isPublished);
    const isOfTheseSources = (path: string): boolean => {
      const movie = peekAt(path);
      const names = new Set(movie?.documentClass && movie.files.map(({ name }) => name));
      return files.some((file) => EXTENSION.test(file) && names.has(parse(file).name));
    };
    if (published.length === 1 && projects.length === 0 && isOfTheseSources(published[0])) return published;
    return roots.length > 0 ? [...published, ...roots] : movies;
  }

  #rootClassesAmong(folder: string, files: readonly string[]): string[] {
    const boundary = new Boundary([folder]);
    const isSource = (path: string): boolean => {
      const own = EXTENSION.test(path) ? lstatSync(path, { throwIfNoEntry: false }) : undefined;
      const stats = own?.isSymbolicLink() && boundary.admit(path) ? statSync(path) : own;
      return stats?.isFile() === true && stats.size <= SOURCE_LIMIT;
    };
    return findRootClasses(files.filter(isSource).map(readOutline));
  }
}

/** The path, with its folder's links resolved and its name as the disk spells it, which the class's name must match. */
function locate(what: string): string {
  const disk = new Disk();
  if (!statSync(what, { throwIfNoEntry: false })) {
    const [meant] = disk.find(dirname(what), [`${basename(what).replace(EXTENSION, "")}.as`]);
    const guess = meant && meant !== join(what) ? `. Did you mean ${meant}?` : "";
    throw new InputError(`${what}: there is no such file${guess}`);
  }
  const folder = canonical(dirname(resolve(what)));
  const name = basename(resolve(what));
  return disk.find(folder, [name])[0] ?? join(folder, name);
}
