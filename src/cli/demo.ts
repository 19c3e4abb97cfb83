import { readFileSync } from "node:fs";
import { type PortedDemo, portDemo } from "../porter/project/demo.ts";
import { type DiskProject, openProject } from "../porter/project/index.ts";
import { LoadableFiles } from "../porter/project/loadable.ts";
import { displayPath } from "../porter/project/paths.ts";
import type { Files } from "./output.ts";
import type { MovieOptions } from "./page.ts";

/** The options that `run`, `build` and `port` share. */
export interface DemoOptions extends MovieOptions {
  sourcePath?: string[];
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

/** Opens a demo so that a long port tells how far it has come. */
export function openDemo(entry: string, { sourcePath, root, encoding, define, strict }: DemoOptions): DiskProject {
  let files = 0;
  let reportedAt = performance.now();
  console.error(`Porting ${entry}…`);
  return openProject({
    entry,
    sourcePaths: sourcePath,
    root,
    encoding,
    defines: define,
    strict,
    onRead({ path }) {
      files++;
      if (performance.now() - reportedAt < PROGRESS_INTERVAL_MS) return;
      reportedAt = performance.now();
      console.error(`  ${files} files so far: ${displayPath(path)}`);
    },
  });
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

/** The files that the demo seems to load while it runs, by URL path. The user is told, as they will be published. */
export function readLoadedFiles({ project, program }: PortedDemo, options: DemoOptions): Files {
  const sources = program.modules.flatMap(({ source }) => source ?? []);
  const paths = new LoadableFiles(project, options.public).namedIn(sources);
  for (const path of paths.values()) console.error(`  copying ${displayPath(path)}, to be loaded at run time`);
  return new Map([...paths].map(([url, path]) => [url, readFileSync(path)]));
}
