import { existsSync, realpathSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { Disk } from "./disk.ts";
import { Embeds } from "./embeds.ts";
import { checkEntry, EXTENSION } from "./entry.ts";
import { findLayout, isInProject, type Layout, outsideProject, packageOf } from "./layout.ts";
import { displayPath } from "./paths.ts";
import { MEGABYTE, readText } from "./text.ts";
import {
  type EmbedResult,
  type IncludeResult,
  InputError,
  type Project,
  type ProjectOptions,
  type SourceFile,
} from "./types.ts";

export { type Asset, InputError, type Project, type ProjectOptions, type SourceFile } from "./types.ts";

const SOURCE_LIMIT = 32 * MEGABYTE;

/** A demo on disk, read as far as it is asked for. A file that cannot be used throws `InputError`. */
export class DiskProject implements Project {
  readonly entry: SourceFile;
  readonly linked: readonly string[] = [];
  readonly defines: ReadonlyMap<string, string>;
  readonly strict: boolean;
  readonly layout: Layout;
  readonly disk: Disk = new Disk();
  readonly #entryPackage: string;
  readonly #encoding: string | undefined;
  readonly #onRead: ProjectOptions["onRead"];
  readonly #embeds: Embeds;
  readonly #files: Map<string, SourceFile> = new Map();
  readonly #packages: Map<string, Map<string, string>> = new Map();

  constructor(entry: string, options: ProjectOptions) {
    checkEntry(entry, this.disk);
    const text = readText(resolve(entry), SOURCE_LIMIT, options.encoding);
    const path = join(realpathSync(dirname(resolve(entry))), basename(entry));
    this.defines = new Map(Object.entries(options.defines ?? {}));
    this.strict = options.strict ?? false;
    this.#encoding = options.encoding;
    this.#onRead = options.onRead;
    this.#entryPackage = packageOf(text);
    this.layout = findLayout(dirname(path), this.#entryPackage, options);
    this.#embeds = new Embeds(this.disk, this.layout);
    this.entry = this.#remember(path, this.#entryPackage, text);
  }

  findDefinition(packageName: string, name: string): SourceFile | undefined {
    const path = this.#package(packageName).get(name);
    if (path === undefined) return undefined;
    return this.#files.get(path) ?? this.#read(path, packageName);
  }

  listPackage(packageName: string): string[] {
    return [...this.#package(packageName).keys()];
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
    const realPath = realpathSync(found);
    if (!isInProject(this.layout, realPath)) return { problem: `${subject} ${outsideProject(this.layout, realPath)}` };
    return { file: this.#files.get(found) ?? this.#read(found, "") };
  }

  describeSearch(): string {
    return this.layout.sourcePaths.map(displayPath).join(", ");
  }

  /** Each definition's path, by name. The earlier source path wins. */
  #package(packageName: string): Map<string, string> {
    const known = this.#packages.get(packageName);
    if (known) return known;

    const folders = this.layout.sourcePaths.flatMap((path) => this.disk.find(path, packageName.split(".")));
    if (packageName === this.#entryPackage) folders.unshift(dirname(this.entry.path));
    const paths = new Map<string, string>();
    for (const folder of folders) {
      for (const file of this.disk.list(folder)) {
        const name = file.replace(EXTENSION, "");
        if (name !== file && !paths.has(name)) paths.set(name, join(folder, file));
      }
    }
    this.#packages.set(packageName, paths);
    return paths;
  }

  #read(path: string, packageName: string): SourceFile {
    const realPath = existsSync(path) ? realpathSync(path) : path;
    if (!isInProject(this.layout, realPath)) {
      throw new InputError(`${displayPath(path)}: this symbolic link ${outsideProject(this.layout, realPath)}`);
    }
    return this.#remember(path, packageName, readText(path, SOURCE_LIMIT, this.#encoding));
  }

  #remember(path: string, packageName: string, text: string): SourceFile {
    const steps = [...packageName.split("."), basename(path).replace(EXTENSION, ".ts")].filter(Boolean);
    const file = { path, outputPath: steps.map((step) => step.replace(/[^\p{L}\p{N}$._-]/gu, "_")).join("/"), text };
    this.#files.set(path, file);
    this.#onRead?.(file);
    return file;
  }
}

/** Opens the demo whose root class is in the file `entry`. */
export function openProject({ entry, ...options }: ProjectOptions & { entry: string }): DiskProject {
  return new DiskProject(entry, options);
}
