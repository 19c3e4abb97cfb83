import { type Stats, statSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import type { SourceFile } from "./types.ts";

/** FAT's clock ticks every two seconds, and a second write within one tick leaves no trace. */
const SETTLED_MS = 3000;

/** Differs when the file does. */
const stampOf = ({ ino, size, mtimeMs, ctimeMs }: Stats): string => `${ino} ${size} ${mtimeMs} ${ctimeMs}`;

/** What was read from each file, for as long as the disk shows that it has not changed. */
export class Readings<T> {
  readonly #byPath: Map<string, { stamp: string; value: T }> = new Map();

  /** `manner` is all else that the result depends on. */
  get(path: string, read: () => T, stats: Stats = statSync(path), manner: string = ""): T {
    const stamp = stampOf(stats) + manner;
    const known = this.#byPath.get(path);
    if (known?.stamp === stamp) return known.value;
    const isSettled = Date.now() - Math.max(stats.mtimeMs, stats.ctimeMs) > SETTLED_MS;
    const value = read();
    if (isSettled) this.#byPath.set(path, { stamp, value });
    return value;
  }
}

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
