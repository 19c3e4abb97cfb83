import { realpathSync, statSync } from "node:fs";
import { basename, dirname, resolve } from "node:path";
import { contains, displayPath, fold } from "./paths.ts";
import { InputError, type ProjectOptions } from "./types.ts";

/** Where a demo's files lie. All paths are absolute, with symbolic links resolved. */
export interface Layout {
  /** The first holds the root class. */
  readonly sourcePaths: readonly string[];
  /** Together, the demo's project folder: nothing outside them is read. */
  readonly projectFolders: readonly string[];
}

const COMMENT = /\/\/[^\r\n]*|\/\*[\s\S]*?(?:\*\/|$)/g;

/** The name after `package`, which is needed to find the other files before any is parsed. */
export function packageOf(text: string): string {
  const [, name = ""] = /\bpackage\b([^{"';]{0,1000})\{/.exec(text.replace(COMMENT, " ")) ?? [];
  return name.replace(/\s/g, "");
}

export function findLayout(entryFolder: string, entryPackage: string, options: ProjectOptions): Layout {
  const given = (options.sourcePaths ?? []).map((path) => realFolder(path, "--source-path"));
  const sourcePaths = [...new Set([sourcePathOf(entryFolder, entryPackage), ...given])];
  const projectFolders = sourcePaths.map((path) => (/^(src|source)$/i.test(basename(path)) ? dirname(path) : path));
  if (options.root !== undefined) projectFolders.push(realFolder(options.root, "--root"));
  return { sourcePaths, projectFolders: [...new Set(projectFolders)] };
}

/** `realPath` must have its symbolic links resolved. */
export function isInProject(layout: Layout, realPath: string): boolean {
  return layout.projectFolders.some((folder) => contains(folder, realPath));
}

/** The end of a sentence about a file that `isInProject` refused. */
export function outsideProject(layout: Layout, realPath: string): string {
  const folders = layout.projectFolders.map(displayPath).join(", ");
  return (
    `leads to ${realPath}, outside the demo's project folder (${folders}). ` +
    "If you trust the demo with that file, name a folder that holds it with --root"
  );
}

export function realFolder(path: string, option: string): string {
  if (!statSync(path, { throwIfNoEntry: false })?.isDirectory()) {
    throw new InputError(`${option} ${path}: there is no such folder`);
  }
  return realpathSync(resolve(path));
}

/** A file saved on its own, away from its package's folders, has its own folder for a source path. */
function sourcePathOf(folder: string, packageName: string): string {
  let path = folder;
  for (const name of packageName.split(".").filter(Boolean).reverse()) {
    if (fold(basename(path)) !== fold(name)) return folder;
    path = dirname(path);
  }
  return path;
}
