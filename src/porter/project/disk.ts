import { readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { fold } from "./paths.ts";

interface Listing {
  readonly names: ReadonlySet<string>;
  readonly byFoldedName: ReadonlyMap<string, readonly string[]>;
}

/** Finds files by reading their folders, so that letter case means the same on every system. Reads each folder once. */
export class Disk {
  readonly #listings: Map<string, Listing> = new Map();

  /** Every folder that has been read: a change anywhere else cannot alter an answer. */
  get foldersRead(): string[] {
    return [...this.#listings.keys()];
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

  #children(folder: string, name: string): string[] {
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
