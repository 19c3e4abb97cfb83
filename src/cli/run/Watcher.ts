import { existsSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { type FSWatcher, watch } from "chokidar";
import type { Disk } from "../../porter/project/disk.ts";
import { LIBRARY_EXTENSION } from "../../porter/project/Libraries.ts";
import { contains } from "../../porter/project/paths.ts";

/** The clock that dates files lags by up to this. */
const CLOCK_TICK_MS = 16;

/**
 * Tells of a change to a file that a port used, or looked for in vain. It watches folders, so that a missing class is
 * seen to appear.
 */
export class Watcher {
  readonly #onChange: () => void;
  readonly #folders: Map<string, { identity: string; watcher: FSWatcher }> = new Map();
  #disk!: Disk;

  constructor(onChange: () => void) {
    this.#onChange = onChange;
  }

  /** A folder is read before it is watched, so what has changed in it from the time `readFrom` on counts too. */
  follow(disk: Disk, readFrom: number = Date.now()): void {
    this.#disk = disk;
    for (let folder of disk.foldersUsed) {
      while (!existsSync(folder) && folder !== dirname(folder)) folder = dirname(folder);
      // chokidar would go on watching the old folder after another takes its place, as in a checkout.
      const stats = statSync(folder, { throwIfNoEntry: false });
      const identity = `${stats?.ino} ${stats?.birthtimeMs}`;
      if (this.#folders.get(folder)?.identity === identity) continue;
      this.#forget(folder);
      this.#folders.set(folder, { identity, watcher: this.#open(folder, readFrom) });
    }
  }

  close(): void {
    for (const folder of this.#folders.keys()) this.#forget(folder);
  }

  #forget(folder: string): void {
    this.#folders.get(folder)?.watcher.close();
    this.#folders.delete(folder);
  }

  #open(folder: string, readFrom: number): FSWatcher {
    return watch(folder, { depth: 0, ignoreInitial: true, ignorePermissionErrors: true })
      .on("ready", () => {
        for (const path of [folder, ...[...this.#disk.list(folder)].map((name) => join(folder, name))]) {
          if (!existsSync(path) || statSync(path).ctimeMs >= readFrom - CLOCK_TICK_MS) this.#hear(path);
        }
      })
      .on("unlinkDir", (path) => this.#forget(path))
      .on("all", (_, path) => this.#hear(path))
      .on("error", (error) => console.error(`A change may go unnoticed: ${(error as Error).message}`));
  }

  #hear(path: string): void {
    const disk = this.#disk;
    disk.refresh();
    if (disk.isUsed(path) || LIBRARY_EXTENSION.test(path) || disk.foldersUsed.some((used) => contains(path, used))) {
      this.#onChange();
    }
  }
}
