import { randomUUID } from "node:crypto";
import { EventEmitter } from "node:events";
import { stripVTControlCharacters } from "node:util";
import { Porter } from "../../porter/port.ts";
import type { DiskProject } from "../../porter/project/index.ts";
import { LoadableFiles } from "../../porter/project/loadable/index.ts";
import { type DemoOptions, openDemo, prepare } from "../demo.ts";
import type { Start } from "../start-module.ts";
import { type LinkedMovie, Linker } from "./link/Linker.ts";
import { Watcher } from "./Watcher.ts";

/** `version` differs for each outcome, also between runs, so that an open page can tell that it is out of date. */
export type Outcome = { version: string } & ({ movie: LinkedMovie } | { problem: string });

/** Editors save in several steps, and often several files. */
const SETTLE_MS = 10;

/** A demo that is ported and linked again whenever a file changes that it used, or looked for in vain. */
export class LiveDemo extends EventEmitter<{ change: [] }> {
  /** The newest that could be opened. */
  project: DiskProject;
  /** That of `outcome`. */
  version: string = randomUUID();
  /** The newest, which may still be in the making. */
  outcome: Promise<Outcome>;
  readonly #what: string;
  readonly #options: DemoOptions;
  readonly #watcher: Watcher = new Watcher(() => this.#restartSoon());
  readonly #porter: Porter = new Porter();
  readonly #linker: Linker = new Linker();
  #loadable: LoadableFiles;
  #timer: NodeJS.Timeout | undefined;
  /** The time from which a change may have come too late for the newest port. */
  #readFrom: number = Date.now();

  /** Throws if the root class or an option is wrong from the start. Every later problem is an outcome. */
  constructor(what: string, options: DemoOptions) {
    super();
    this.#what = what;
    this.#options = options;
    this.project = openDemo(what, options);
    this.#loadable = new LoadableFiles(this.project, options.public);
    this.outcome = this.#make(false);
  }

  /** The file that the running movie means by a relative URL. It is watched from then on. */
  findLoadable(urlPath: string): string | undefined {
    const path = this.#loadable.find(urlPath);
    if (path) this.project.disk.use(path);
    this.#watcher.follow(this.project.disk);
    return path;
  }

  close(): void {
    clearTimeout(this.#timer);
    this.#watcher.close();
  }

  #restartSoon(): void {
    this.#readFrom = Date.now();
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#restart(), SETTLE_MS);
  }

  #restart(): void {
    // The pages are told first, so that their movies leave the processor to the port.
    this.version = randomUUID();
    this.emit("change");
    this.outcome = this.#make(true);
  }

  async #make(reopen: boolean): Promise<Outcome> {
    const { version } = this;
    try {
      return { version, movie: await this.#linker.link(this.#port(reopen)) };
    } catch (error) {
      const problem = stripVTControlCharacters((error as Error).message);
      console.error(problem);
      return { version, problem };
    }
  }

  #port(reopen: boolean): Start {
    try {
      if (reopen) {
        this.project = openDemo(this.#what, this.#options);
        this.#loadable = new LoadableFiles(this.project, this.#options.public);
      }
      return prepare(this.project, { ...this.#options, isDebugger: true }, "run", this.#porter);
    } finally {
      this.#watcher.follow(this.project.disk, this.#readFrom);
    }
  }
}
