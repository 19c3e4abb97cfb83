import { isDeepStrictEqual } from "node:util";
import type { SourceFile } from "./types.ts";

/** What was made of each file, for as long as an earlier port still holds it. */
export class Kept<T extends object> {
  readonly #byPath: Map<string, WeakRef<T>> = new Map();

  get(path: string, isCurrent: (known: T) => boolean, make: () => T): T {
    const known = this.#byPath.get(path)?.deref();
    if (known && isCurrent(known)) return known;
    const made = make();
    this.#byPath.set(path, new WeakRef(made));
    return made;
  }
}

const sources = new Kept<SourceFile>();

/** A file that has not changed is the same object in each port, by which all that was worked out for it is found. */
export function keptSource(file: SourceFile): SourceFile {
  return sources.get(
    file.path,
    (known) => isDeepStrictEqual(known, file),
    () => file,
  );
}
