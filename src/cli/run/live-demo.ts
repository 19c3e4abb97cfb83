import { randomUUID } from "node:crypto";
import { EventEmitter } from "node:events";
import { dirname, resolve } from "node:path";
import { stripVTControlCharacters } from "node:util";
import type { PortedDemo } from "../../porter/project/demo.ts";
import type { DiskProject } from "../../porter/project/index.ts";
import { LoadableFiles } from "../../porter/project/loadable.ts";
import { type Bundle, bundle } from "../bundle.ts";
import { type DemoOptions, openDemo, portAndWarn } from "../demo.ts";
import { Watcher } from "./watcher.ts";

/** `version` differs for each outcome, also between runs, so that an open page can tell that it is out of date. */
export type Outcome = { version: string } & ({ bundle: Bundle } | { problem: string });

interface Opened {
  project: DiskProject;
  loadable: LoadableFiles;
}

/** A demo that is ported and bundled again whenever one of its files changes. */
export class LiveDemo extends EventEmitter<{ change: [] }> {
  readonly entry: string;
  /** The newest, which may still be in the making. */
  outcome: Promise<Outcome>;
  readonly #options: DemoOptions;
  readonly #watcher: Watcher = new Watcher(() => this.#update());
  #opened: Opened;

  /** Throws if the root class or an option is wrong from the start. Every later problem is an outcome. */
  constructor(entry: string, options: DemoOptions) {
    super();
    this.setMaxListeners(0);
    this.entry = entry;
    this.#options = options;
    this.#opened = this.#open();
    this.outcome = this.#make(() => this.#opened);
  }

  /** The file that the running movie means by a relative URL. It is watched from then on. */
  findLoadable(urlPath: string): string | undefined {
    const path = this.#opened.loadable.find(urlPath);
    this.#watch(path ? [path] : []);
    return path;
  }

  #open(): Opened {
    const project = openDemo(this.entry, this.#options);
    return { project, loadable: new LoadableFiles(project, this.#options.public) };
  }

  #update(): void {
    this.outcome = this.#make(() => this.#open());
    this.emit("change");
  }

  async #make(open: () => Opened): Promise<Outcome> {
    const version = randomUUID();
    try {
      return { version, bundle: await bundle(this.#port(open), this.#options, true) };
    } catch (error) {
      const problem = stripVTControlCharacters((error as Error).message);
      console.error(problem);
      return { version, problem };
    }
  }

  #port(open: () => Opened): PortedDemo {
    this.#watcher.clear();
    try {
      this.#opened = open();
      const demo = portAndWarn(this.#opened.project);
      this.#watch(demo.program.assets.map(({ path }) => path));
      return demo;
    } finally {
      this.#watch([resolve(this.entry)]);
    }
  }

  #watch(files: readonly string[]): void {
    this.#watcher.add([...this.#opened.project.disk.foldersRead, ...files.map(dirname)], files);
  }
}
