import { existsSync, lstatSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import type { Disk } from "./disk.ts";
import { keptSource, Readings } from "./kept.ts";
import type { Layout } from "./layout.ts";
import { displayPath } from "./paths.ts";
import { readText, SOURCE_LIMIT } from "./text.ts";
import { type IncludeResult, InputError, type ProjectOptions, type SourceFile } from "./types.ts";

export const EXTENSION = /\.as$/i;

const texts = new Readings<string>();

interface Package {
  readonly folders: readonly string[];
  /** Each definition's path, by name. The earlier source path wins. */
  readonly paths: ReadonlyMap<string, string>;
}

/** Where a definition's module goes, with no extension. */
export function modulePath(packageName: string, name: string): string {
  const steps = [...packageName.split("."), name].filter(Boolean);
  return steps.map((step) => step.replace(/[^\p{L}\p{N}$._-]/gu, "_")).join("/");
}

/** The ActionScript files on a project's source paths. */
export class Sources {
  readonly #disk: Disk;
  readonly #layout: Layout;
  readonly #options: ProjectOptions;
  readonly #files: Map<string, SourceFile> = new Map();
  readonly #packages: Map<string, Package> = new Map();
  readonly #plainFolders: Map<string, boolean> = new Map();

  constructor(disk: Disk, layout: Layout, options: ProjectOptions) {
    this.#disk = disk;
    this.#layout = layout;
    this.#options = options;
  }

  /** The root class's neighbours count as its package, even if it was saved away from that package's folders. */
  addRoot(path: string, packageName: string, text: string): SourceFile {
    this.#package(packageName, [dirname(path)]);
    return this.#remember(path, packageName, text);
  }

  find(packageName: string, name: string): SourceFile | undefined {
    const { folders, paths } = this.#package(packageName);
    for (const folder of folders) this.#disk.useIn(folder, `${name}.as`);
    const path = paths.get(name);
    return path === undefined ? undefined : this.#read(path, packageName);
  }

  list(packageName: string): string[] {
    return [...this.#package(packageName).paths.keys()];
  }

  resolveInclude(from: SourceFile, path: string): IncludeResult {
    const bases = [...new Set([dirname(from.path), ...this.#layout.sourcePaths])];
    const [found] = bases.flatMap((base) => this.#disk.find(base, path.split(/[\\/]/)));
    const subject = `the included file "${path}"`;
    if (!found || !existsSync(found)) {
      return { problem: `${subject} was not found, starting from ${bases.map(displayPath).join(" or ")}` };
    }
    const refusal = this.#layout.boundary.refusal(found);
    return refusal ? { problem: `${subject} ${refusal}` } : { file: this.#read(found, "") };
  }

  #package(packageName: string, first: readonly string[] = []): Package {
    const known = this.#packages.get(packageName);
    if (known) return known;

    const folders = [
      ...first,
      ...this.#layout.sourcePaths.flatMap((path) => this.#disk.find(path, packageName.split("."))),
    ];
    const paths = new Map<string, string>();
    for (const folder of folders) {
      for (const file of this.#disk.list(folder)) {
        const name = file.replace(EXTENSION, "");
        if (name !== file && !paths.has(name)) paths.set(name, join(folder, file));
      }
    }
    this.#packages.set(packageName, { folders, paths });
    return { folders, paths };
  }

  #read(path: string, packageName: string): SourceFile {
    const known = this.#files.get(path);
    if (known) return known;
    const stats = lstatSync(path, { throwIfNoEntry: false });
    const read = (): string => readText(path, SOURCE_LIMIT, this.#options.encoding);
    if (stats?.isFile() && this.#isPlain(dirname(path)))
      return this.#remember(path, packageName, texts.get(path, read, stats, this.#options.encoding));
    const refusal = existsSync(path) && this.#layout.boundary.refusal(path);
    if (refusal) throw new InputError(`${displayPath(path)}: this symbolic link ${refusal}`);
    return this.#remember(path, packageName, read());
  }

  /** Whether a folder is within bounds and behind no symbolic link. Asking that of each file takes longer than reading. */
  #isPlain(folder: string): boolean {
    if (!this.#plainFolders.has(folder)) this.#plainFolders.set(folder, this.#layout.boundary.admit(folder) === folder);
    return this.#plainFolders.get(folder) as boolean;
  }

  #remember(path: string, packageName: string, text: string): SourceFile {
    const outputPath = `${modulePath(packageName, basename(path).replace(EXTENSION, ""))}.ts`;
    const file = keptSource({ path, outputPath, text });
    this.#files.set(path, file);
    this.#disk.use(path);
    this.#options.onRead?.(file);
    return file;
  }
}
