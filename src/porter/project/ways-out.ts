import { readFileSync } from "node:fs";
import { join, parse } from "node:path";
import type { DiskProject } from "./index.ts";
import { peekAt } from "./Libraries.ts";
import { displayPath, listing } from "./paths.ts";
import { MOVIE_EXTENSION } from "./target.ts";
import { checkFile, MEGABYTE } from "./text.ts";

/** Where a movie's build may lie. A SWF among the assets is seldom one, and each has to be read to tell. */
const BUILD_FOLDERS = [".", "bin", "bin-debug", "bin-release", "build", "deploy", "export"];

/** What in the project's folder may help when its port has failed, worded for the user. */
export function waysOut(project: DiskProject): string[] {
  const ways: [heading: string, paths: string[]][] = [
    ["These Git submodules are empty. Fetch them with git submodule update --init:", emptySubmodules(project)],
    [
      "A compiled movie has all its libraries and art. To play one in place of the sources, name it:",
      buildsOf(project),
    ],
  ];
  return ways.flatMap(([heading, paths]) => (paths.length > 0 ? heading + listing(paths.map(displayPath)) : []));
}

function emptySubmodules({ layout, disk }: DiskProject): string[] {
  return layout.projectFolders.flatMap((folder) => {
    const file = layout.boundary.admit(join(folder, ".gitmodules"));
    if (!file) return [];
    checkFile(file, MEGABYTE);
    const entries = readFileSync(file, "utf8").matchAll(/^[ \t]*path[ \t]*=(.+)/gm);
    return Array.from(entries, ([, path]) => join(folder, path.trim())).filter(
      (path) => layout.boundary.folderOf(path) && disk.list(path).size === 0,
    );
  });
}

function buildsOf({ layout, disk, root, entry }: DiskProject): string[] {
  if (root.compiledFrom) return [];
  const names = [root, entry].map(({ path }) => parse(path).name);
  const usual = layout.projectFolders.flatMap((folder) => BUILD_FOLDERS.flatMap((name) => disk.find(folder, [name])));
  return [...new Set([...layout.movieFolders, ...usual])]
    .flatMap((folder) => [...disk.list(folder)].map((name) => join(folder, name)))
    .filter((path) => MOVIE_EXTENSION.test(path) && layout.boundary.admit(path))
    .filter((path) => names.includes(peekAt(path)?.documentClass?.name ?? ""));
}
