import { readFileSync } from "node:fs";
import { basename, dirname, isAbsolute, resolve } from "node:path";
import { legacyHookDecode } from "@exodus/bytes/encoding.js";
import { Boundary } from "../Boundary.ts";
import type { Disk } from "../disk.ts";
import { type MovieFacts, movieFacts } from "../movie.ts";
import { displayPath, listing, relativeUrl } from "../paths.ts";
import { checkFile, MEGABYTE } from "../text.ts";
import { InputError } from "../types.ts";
import { readAnt } from "./ant.ts";
import { readAsconfig } from "./asconfig.ts";
import { readFlashBuilder } from "./flash-builder.ts";
import { readFlashDevelop } from "./flash-develop.ts";
import { readFlexConfig } from "./flex-config.ts";
import { readIntelliJ } from "./intellij.ts";
import { BASE_FOLDER, COPIED_FROM, MAIN_CLASS, type Option, type ReadFile } from "./options.ts";

type Reader = (text: string, read: ReadFile, root?: string) => Option[];

/** Where several describe one movie, the earlier wins. */
const FORMATS: readonly (readonly [RegExp, Reader])[] = [
  [/^asconfig(\.[\w-]+)?\.json$/i, (text, read) => readAsconfig(text, read)],
  [/\.as3proj$/i, readFlashDevelop],
  [/\.iml$/i, readIntelliJ],
  [/^\.actionScriptProperties$/i, readFlashBuilder],
  [/^build\.xml$/i, readAnt],
];

const SIZE_LIMIT = MEGABYTE;

/** Molehill stands in for the SDK, so its files are not missed. */
const IN_SDK =
  /\$\{(PROJECT_FRAMEWORKS|flexlib|FLEX_SDK|FLEX_HOME)\}|frameworks[\\/][\w-]+-config\.xml$|(player|air)global\.swc$/i;

/** A drive's letter, or one of an IDE's variables. */
const ON_AUTHORS_DISK = /^([a-z]:|\$)/i;

const step = (folder: string, written: string): string => resolve(folder, written.replaceAll("\\", "/"));

export function isProjectFile(name: string): boolean {
  return FORMATS.some(([pattern]) => pattern.test(name));
}

export function projectFilesAmong(names: Iterable<string>): string[] {
  return FORMATS.flatMap(([pattern]) => [...names].filter((name) => pattern.test(name)));
}

/** A folder that a build copied beside the movie. Its `url` there is empty or ends in a slash. */
export interface CopiedFolder {
  readonly folder: string;
  readonly url: string;
}

/** What a project file says of how to compile a movie. The paths exist, lie within the project, and are real. */
export class BuildSettings {
  readonly file: string;
  readonly sourcePaths: string[] = [];
  readonly libraryPaths: string[] = [];
  /** Where the compiled movie went. */
  readonly movieFolders: string[] = [];
  readonly copies: CopiedFolder[] = [];
  readonly defines: Map<string, string> = new Map();
  readonly linked: string[] = [];
  readonly frameLabels: string[] = [];
  readonly movie: MovieFacts = {};
  /** Source and library paths, as written, that lead nowhere or out of the project. */
  readonly missing: Set<string> = new Set();
  readonly #outside: Set<string> = new Set();
  readonly #unread: string[] = [];
  readonly #disk: Disk;
  readonly #boundary: Boundary;
  readonly #configsRead: Set<string> = new Set();
  #rootFile: string | undefined;
  #mainClass: string | undefined;
  #rootAsWritten: string | undefined;

  /**
   * `allowed` are folders that paths may lead into, besides the file's own. `root` chooses among the movies that one
   * file describes. Throws if the file is damaged.
   */
  constructor(file: string, allowed: readonly string[], disk: Disk, root?: string) {
    this.file = file;
    this.#disk = disk;
    this.#boundary = new Boundary([dirname(file), ...allowed]);
    this.#load(file, FORMATS.find(([pattern]) => pattern.test(basename(file)))?.[1] as Reader, root);
  }

  /** The root class's file, if the project names one that is there. */
  get root(): string | undefined {
    const name = this.#mainClass?.replace(/\.|::/g, "/");
    const places = name ? this.sourcePaths.flatMap((path) => [`${path}/${name}.as`, `${path}/${name}.mxml`]) : [];
    return this.#rootFile ?? places.flatMap((path) => this.#locate(dirname(this.file), path) ?? [])[0];
  }

  /** For when another class has to be taken for the root. */
  get rootWarnings(): string[] {
    if (this.root || !this.#rootAsWritten) return [];
    return [`${displayPath(this.file)}: warning: The root class that it names, ${this.#rootAsWritten}, was not found.`];
  }

  get warnings(): string[] {
    const outside =
      "These paths leave the project's folder, so they were not followed. If you have those files and trust them, " +
      "name them with --source-path or --library-path, or a folder that holds them with --root.";
    const warning = (heading: string, items: string[]): string[] =>
      items.length > 0 ? [`${displayPath(this.file)}: warning: ${heading}${listing(items)}`] : [];
    return [
      ...warning(outside, [...this.#outside]),
      ...warning("These are not numbers that a movie can have, so they were left out.", this.#unread),
    ];
  }

  #load(file: string, reader: Reader, root?: string): void {
    let folder = dirname(file);
    const read: ReadFile = (written, base = ".") => {
      const path = this.#locate(step(folder, base), written);
      return path === undefined ? undefined : { path, text: this.#read(path) };
    };
    let options: Option[];
    try {
      options = reader(this.#read(file), read, root);
    } catch (error) {
      if (error instanceof InputError) throw error;
      const [problem] = (error as Error).message.split("\n");
      throw new InputError(`${displayPath(file)}: this project file cannot be read: ${problem}`);
    }
    for (const [name, ...values] of options) {
      const given = values.map((value) => value?.trim() ?? "");
      if (name === BASE_FOLDER) folder = step(folder, given[0]);
      else if (given.some(Boolean)) this.#apply(name.replace(/^(compiler|frames)\./, ""), given, folder);
    }
  }

  #apply(name: string, values: string[], folder: string): void {
    const paths = (): string[] => values.flatMap((written) => this.#follow(folder, written) ?? []);
    switch (name) {
      case "file-specs":
        this.#rootFile = paths()[0];
        this.#rootAsWritten = values[0];
        break;
      case MAIN_CLASS:
        this.#mainClass = this.#rootAsWritten = values[0];
        break;
      case "source-path":
      case "sp":
        this.sourcePaths.push(...paths());
        break;
      case "library-path":
      case "l":
      case "include-libraries":
      case "external-library-path":
      case "el":
        this.libraryPaths.push(...paths());
        break;
      case "output":
      case "o":
        this.movieFolders.push(...[this.#locate(folder, `${values[0]}/..`) ?? []].flat());
        break;
      case COPIED_FROM: {
        const found = this.#locate(folder, values[0]);
        if (found) this.copies.push({ folder: found, url: values[1] && `${values[1]}/` });
        break;
      }
      case "load-config":
        for (const path of paths().filter((path) => !this.#configsRead.has(path))) {
          this.#configsRead.add(path);
          this.#load(path, readFlexConfig);
        }
        break;
      case "define":
        for (let at = 0; at + 1 < values.length; at += 2) this.defines.set(values[at], values[at + 1]);
        break;
      case "frame":
        this.frameLabels.push(values[0]);
        this.#apply("includes", values.slice(1), folder);
        break;
      case "includes":
        this.linked.push(...values.map((value) => value.replace(/:+/, ".")));
        break;
      case "default-size":
        this.#setMovie({ width: values[0], height: values[1] });
        break;
      case "default-frame-rate":
        this.#setMovie({ frameRate: values[0] });
        break;
      case "default-background-color":
        this.#setMovie({ backgroundColor: values[0] });
        break;
    }
  }

  #setMovie(written: Record<string, string | undefined>): void {
    for (const [key, value] of Object.entries(written).filter(([, value]) => value)) {
      const facts = movieFacts({ [key]: value });
      if (Object.keys(facts).length === 0) this.#unread.push(`${key}: ${value}`);
      Object.assign(this.movie, facts);
    }
  }

  /** Only paths and names are wanted, so text in some old code page, as in a comment, does no harm. */
  #read(path: string): string {
    checkFile(path, SIZE_LIMIT);
    this.#disk.use(path);
    return legacyHookDecode(readFileSync(path));
  }

  /** `#locate`, but a path that leads nowhere is remembered. */
  #follow(folder: string, written: string): string | undefined {
    if (!written || IN_SDK.test(written)) return undefined;
    const path = this.#locate(folder, written, () => this.#outside.add(written));
    if (path === undefined) this.missing.add(written);
    return path;
  }

  #locate(folder: string, written: string, onOutside?: () => void): string | undefined {
    const place = step(folder, written);
    const isForeign = ON_AUTHORS_DISK.test(written) && !isAbsolute(written);
    const base = isForeign ? undefined : this.#boundary.folderOf(place);
    const [found] = base ? this.#disk.find(base, relativeUrl(base, place).split("/")) : [];
    const path = found && this.#boundary.admit(found);
    if (!base || (found && !path)) onOutside?.();
    return path;
  }
}
