import { lstatSync, readdirSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { OUTPUT_RECORD } from "./output-record.ts";
import { displayPath, fold } from "./paths.ts";
import { InputError } from "./types.ts";

const MAX_FILES = 100_000;

interface Listing {
  readonly names: ReadonlySet<string>;
  readonly byFoldedName: ReadonlyMap<string, readonly string[]>;
}

/** Finds files by reading their folders, so that letter case means the same on every system. Reads each folder once. */
export class Disk {
  readonly #listings: Map<string, Listing> = new Map();
  /** Names, by folder. */
  readonly #used: Map<string, Set<string>> = new Map();

  /** A change in any other folder cannot alter an answer. */
  get foldersUsed(): string[] {
    return [...this.#used.keys()];
  }

  /** Notes that the port depends on a file, or on its absence. */
  use(path: string): void {
    this.useIn(dirname(path), basename(path));
  }

  useIn(folder: string, name: string): void {
    this.#used.set(folder, (this.#used.get(folder) ?? new Set()).add(name));
  }

  /** Has folders read again. */
  refresh(): void {
    this.#listings.clear();
  }

  isUsed(path: string): boolean {
    const [folder, name] = [dirname(path), basename(path)].map(fold);
    return [...this.#used].some(([one, names]) => fold(one) === folder && [...names].map(fold).includes(name));
  }

  /** Empty for anything that is not a readable folder. */
  list(folder: string): ReadonlySet<string> {
    return this.#listing(folder).names;
  }

  /** The paths that `steps` lead to from `base`. Each step is taken as spelt or, failing that, in any letter case. */
  find(base: string, steps: readonly string[]): string[] {
    let paths = [base];
    for (const step of steps) {
      if (step === "..") paths = [...new Set(paths.map(dirname))];
      else if (step !== "" && step !== ".") paths = paths.flatMap((folder) => this.#children(folder, step));
    }
    return paths;
  }

  /**
   * The files below `folder`, but for those in hidden folders, in what Molehill wrote, and behind symbolic links to
   * folders. Refuses a tree too large to be one project.
   */
  filesUnder(folder: string): string[] {
    const files: string[] = [];
    const folders = [folder];
    for (const parent of folders) {
      const names = this.list(parent);
      if (parent !== folder && names.has(OUTPUT_RECORD)) continue;
      for (const name of names) {
        const path = join(parent, name);
        if (!lstatSync(path, { throwIfNoEntry: false })?.isDirectory()) files.push(path);
        else if (!/^\.|^node_modules$/.test(name)) folders.push(path);
      }
      if (files.length + folders.length > MAX_FILES) {
        throw new InputError(`${displayPath(folder)}: the folder holds more than the limit of ${MAX_FILES} files`);
      }
    }
    return files;
  }

  #children(folder: string, name: string): string[] {
    this.useIn(folder, name);
    const { names, byFoldedName } = this.#listing(folder);
    const matches = names.has(name) ? [name] : (byFoldedName.get(fold(name)) ?? []);
    return matches.map((match) => join(folder, match));
  }

  #listing(folder: string): Listing {
    let listing = this.#listings.get(folder);
    if (!listing) {
      listing = readListing(folder);
      this.#listings.set(folder, listing);
    }
    return listing;
  }
}

function readListing(folder: string): Listing {
  let names: string[];
  try {
    names = readdirSync(folder).sort();
  } catch {
    names = [];
  }
  const byFoldedName = new Map<string, string[]>();
  for (const name of names) byFoldedName.set(fold(name), [...(byFoldedName.get(fold(name)) ?? []), name]);
  return { names: new Set(names), byFoldedName };
}
