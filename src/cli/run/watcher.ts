import { existsSync, type FSWatcher, watch } from "node:fs";
import { join } from "node:path";

/** Editors save in several steps. */
const SETTLE_MS = 60;

const SCRATCH_FILE = /^[.#]|(~|\.swp|\.tmp)$/i;

/** Watches folders, not files, so that it sees a missing class appear and a file replaced by an editor. */
export class Watcher {
  readonly #onChange: () => void;
  readonly #folders: Map<string, FSWatcher> = new Map();
  readonly #files: Set<string> = new Set();
  #timer: NodeJS.Timeout | undefined;

  constructor(onChange: () => void) {
    this.#onChange = onChange;
  }

  /** In `folders`, a file that comes or goes is a change; an edit is one only to ActionScript and to `files`. */
  add(folders: readonly string[], files: readonly string[]): void {
    for (const file of files) this.#files.add(file);
    for (const folder of folders) {
      if (this.#folders.has(folder) || !existsSync(folder)) continue;
      const watcher = watch(folder, { persistent: false }, (event, name) => {
        if (name === null || SCRATCH_FILE.test(name)) return;
        if (event === "rename" || /\.as$/i.test(name) || this.#files.has(join(folder, name))) this.#changed();
      });
      this.#folders.set(
        folder,
        watcher.on("error", () => this.#changed()),
      );
    }
  }

  clear(): void {
    for (const watcher of this.#folders.values()) watcher.close();
    this.#folders.clear();
    this.#files.clear();
  }

  #changed(): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(this.#onChange, SETTLE_MS);
  }
}
