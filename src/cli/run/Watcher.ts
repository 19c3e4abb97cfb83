import { existsSync, type FSWatcher, statSync, watch } from "node:fs";
import { basename, dirname, join } from "node:path";
import type { Disk } from "../../porter/project/disk.ts";
import { stampOf } from "../../porter/project/kept.ts";
import { LIBRARY_EXTENSION } from "../../porter/project/Libraries.ts";
import { contains } from "../../porter/project/paths.ts";

/**
 * Tells of a change to a file that a port used, or looked for in vain. It watches folders, so that a missing class is
 * seen to appear. The system's watcher follows a folder and not its path, so one that is replaced, as by a checkout,
 * must be watched anew, which chokidar does not do.
 */
export class Watcher {
  readonly #onChange: () => void;
  readonly #folders: Map<string, FSWatcher> = new Map();
  /** Windows also tells when a file is only read. */
  readonly #stamps: Map<string, string> = new Map();
  #disk!: Disk;

  constructor(onChange: () => void) {
    this.#onChange = onChange;
  }

  /** A folder is read before it is watched, so what has changed in it from the time `readFrom` on counts too. */
  follow(disk: Disk, readFrom: number = Infinity): void {
    this.#disk = disk;
    for (let folder of disk.foldersUsed) {
      while (!this.#folders.has(folder) && !existsSync(folder) && folder !== dirname(folder)) folder = dirname(folder);
      if (!this.#folders.has(folder)) this.#open(folder, readFrom);
    }
  }

  close(): void {
    for (const watcher of this.#folders.values()) watcher.close();
  }

  #open(folder: string, readFrom: number): void {
    try {
      const watcher = watch(folder, (event, name) => this.#hear(folder, event, name));
      // On Windows, that is how the removal of the folder itself is told.
      watcher.on("error", () => this.#hear(folder, "rename", null));
      this.#folders.set(folder, watcher);
      let hasChanged = statSync(folder).ctimeMs >= readFrom;
      for (const name of this.#disk.list(folder)) {
        const path = join(folder, name);
        const stats = existsSync(path) ? statSync(path) : undefined;
        this.#stamps.set(path, stampOf(path, stats));
        hasChanged ||= !!stats?.isFile() && stats.ctimeMs >= readFrom && this.#matters(path);
      }
      if (hasChanged) this.#onChange();
    } catch (error) {
      const { code, message } = error as NodeJS.ErrnoException;
      if (code === "ENOENT") this.#onChange();
      else if (code !== "EACCES") console.error(`A change may go unnoticed: ${message}`);
    }
  }

  /** "rename" is any coming or going. One of the folder itself has the folder's own name, or none. */
  #hear(folder: string, event: string, name: string | null): void {
    const path = name === null || (event === "rename" && name === basename(folder)) ? folder : join(folder, name);
    this.#disk.refresh();
    if (event === "rename") this.#closeWithin(path);
    if (!this.#matters(path)) return;
    const stats = existsSync(path) ? statSync(path) : undefined;
    const stamp = stampOf(path, stats);
    if (event === "rename" || (!stats?.isDirectory() && stamp !== this.#stamps.get(path))) this.#onChange();
    this.#stamps.set(path, stamp);
  }

  #matters(path: string): boolean {
    const disk = this.#disk;
    return disk.isUsed(path) || LIBRARY_EXTENSION.test(path) || disk.foldersUsed.some((used) => contains(path, used));
  }

  #closeWithin(path: string): void {
    for (const [folder, watcher] of this.#folders) {
      if (!contains(path, folder)) continue;
      watcher.close();
      this.#folders.delete(folder);
    }
  }
}
