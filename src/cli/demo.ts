import { readFileSync } from "node:fs";
import { setFlagsFromString } from "node:v8";
import type { Porter } from "../porter/port.ts";
import { type PortedDemo, portDemo } from "../porter/project/demo.ts";
import { type DiskProject, openProject, type SourceFile } from "../porter/project/index.ts";
import { LoadableFiles } from "../porter/project/loadable/index.ts";
import { displayPath, listing } from "../porter/project/paths.ts";
import { type Files, type Output, writeOutput } from "./output/index.ts";
import type { MovieOptions, Start } from "./start-module.ts";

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
  // A port is over before inlining pays: it takes V8 as much processor time as the port itself, and speeds up nothing.
  setFlagsFromString("--no-turbo-inlining");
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
    public: options.public,
    onRead({ path }) {
      files++;
      if (performance.now() - reportedAt < PROGRESS_INTERVAL_MS) return;
      reportedAt = performance.now();
      console.error(`  ${files} files so far: ${displayPath(path)}`);
    },
  });
  const settings = project.projectFiles.map(displayPath).join(" and ");
  console.error(
    `Porting ${displayPath(project.root.compiledFrom ?? project.root.path)}${settings && ` with the settings of ${settings}`}…`,
  );
  return project;
}

/** Ports a demo, and prints its warnings. */
export function prepare(project: DiskProject, options: DemoOptions, command: Start["command"], porter?: Porter): Start {
  const demo = portDemo(project, porter);
  for (const warning of demo.warnings) console.error(`${warning}\n`);
  const { isPlayable, needsArguments } = demo.program;
  if (!isPlayable || needsArguments) {
    const reason = isPlayable ? "This has a constructor that needs arguments" : "This does not extend Sprite";
    const place = displayPath(project.entry.path);
    console.error(`${place}: warning: ${reason}, so it will not play. Name the demo's root class.\n`);
  }
  let files: Map<string, string> | undefined;
  const loaded = (): Map<string, string> => {
    files ??= new LoadableFiles(project, options.public).namedIn(sourcesOf(demo), demo.program.assets);
    return files;
  };
  return { demo, options, loaded, command };
}

/** Writes what a command made, and under `loadedPrefix` the files that the demo seems to load while it runs. */
export function writeDemo(
  { demo, loaded }: Start,
  made: Pick<Output, "command" | "files" | "originals">,
  loadedPrefix: string,
  options: OutputOptions,
): void {
  const files: Files = new Map(made.files);
  const originals = new Map(made.originals);
  for (const [url, path] of loaded()) {
    if (files.has(loadedPrefix + url)) continue;
    // The user is told, as it will be published.
    console.error(`  copying ${displayPath(path)}, to be loaded at run time`);
    files.set(loadedPrefix + url, readFileSync(path));
    originals.set(loadedPrefix + url, path);
  }
  if (options.public === undefined && sourcesOf(demo).some(({ text }) => COMPUTED_URL.test(text))) {
    console.error(
      "Some URLs are made at run time. If a file that they name was not copied, give its folder with --public.",
    );
  }
  const { root, layout } = demo.project;
  const output = { ...made, files, originals, root: root.outputPath, projectFolder: layout.projectFolders[0] };
  const kept = writeOutput(options.out, output, options.force);
  if (kept.length > 0)
    console.error(`These are no longer used, but were kept, as they may be the only copies:${listing(kept)}`);
}

function sourcesOf({ program }: PortedDemo): SourceFile[] {
  return program.modules.flatMap(({ source }) => source ?? []);
}
