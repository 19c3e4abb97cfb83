import { readFileSync } from "node:fs";
import { type PortedDemo, portDemo } from "../porter/project/demo.ts";
import { type DiskProject, openProject } from "../porter/project/index.ts";
import { LoadableFiles } from "../porter/project/loadable/index.ts";
import { displayPath, listing } from "../porter/project/paths.ts";
import { type Files, type Output, writeOutput } from "./output/index.ts";
import type { MovieOptions } from "./page.ts";

/** The options that `run`, `build` and `port` share. */
export interface DemoOptions extends MovieOptions {
  sourcePath?: string[];
  libraryPath?: string[];
  define?: Record<string, string>;
  root?: string;
  encoding?: string;
  public?: string;
}

export interface OutputOptions extends DemoOptions {
  out: string;
  force?: boolean;
}

const PROGRESS_INTERVAL_MS = 1000;

/** A request for anything but one plain string. */
const COMPUTED_URL = /\bnew\s+URLRequest\s*\((?!\s*("[^"]*"|'[^']*')\s*\))/;

/** Opens a demo so that a long port tells how far it has come. */
export function openDemo(what: string, options: DemoOptions): DiskProject {
  let files = 0;
  let reportedAt = performance.now();
  const project = openProject({
    entry: what,
    sourcePaths: options.sourcePath,
    libraryPaths: options.libraryPath,
    defines: options.define,
    root: options.root,
    encoding: options.encoding,
    strict: options.strict,
    withPreloader: true,
    onRead({ path }) {
      files++;
      if (performance.now() - reportedAt < PROGRESS_INTERVAL_MS) return;
      reportedAt = performance.now();
      console.error(`  ${files} files so far: ${displayPath(path)}`);
    },
  });
  const settings = project.projectFiles.map(displayPath).join(" and ");
  console.error(`Porting ${displayPath(project.root.path)}${settings && ` with the settings of ${settings}`}…`);
  return project;
}

export function portAndWarn(project: DiskProject): PortedDemo {
  const demo = portDemo(project);
  for (const warning of demo.warnings) console.error(`${warning}\n`);
  if (!demo.program.isPlayable) {
    const place = displayPath(project.entry.path);
    console.error(`${place}: warning: This does not extend Sprite, so it will not play. Name the demo's root class.\n`);
  }
  return demo;
}

/** Writes what a command made, and under `loadedPrefix` the files that the demo seems to load while it runs. */
export function writeDemo(
  demo: PortedDemo,
  made: Pick<Output, "command" | "files" | "originals">,
  loadedPrefix: string,
  options: OutputOptions,
): void {
  const files: Files = new Map(made.files);
  const originals = new Map(made.originals);
  for (const [url, path] of findLoadedFiles(demo, options)) {
    if (files.has(loadedPrefix + url)) continue;
    // The user is told, as it will be published.
    console.error(`  copying ${displayPath(path)}, to be loaded at run time`);
    files.set(loadedPrefix + url, readFileSync(path));
    originals.set(loadedPrefix + url, path);
  }
  const { root, layout } = demo.project;
  const output = { ...made, files, originals, root: root.outputPath, projectFolder: layout.projectFolders[0] };
  const kept = writeOutput(options.out, output, options.force);
  if (kept.length > 0)
    console.error(`These are no longer used, but were kept, as they may be the only copies:${listing(kept)}`);
}

function findLoadedFiles({ project, program }: PortedDemo, options: DemoOptions): Map<string, string> {
  const sources = program.modules.flatMap(({ source }) => source ?? []);
  if (options.public === undefined && sources.some(({ text }) => COMPUTED_URL.test(text))) {
    console.error(
      "This movie works out URLs as it runs. If it loads a file that is not copied, name its folder with --public.",
    );
  }
  return new LoadableFiles(project, options.public).namedIn(sources, program.assets);
}
