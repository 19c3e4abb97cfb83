import { readdirSync, statSync } from "node:fs";
import { basename, dirname } from "node:path";
import { Boundary } from "./Boundary.ts";
import { canonical, fold } from "./paths.ts";
import { type BuildSettings, type CopiedFolder, isProjectFile } from "./settings/index.ts";
import { InputError, type ProjectOptions } from "./types.ts";

/** Where files were kept that a build script then copied beside the movie, and libraries of art or sound. */
export const ASSET_FOLDERS = ["assets", "res", "resources"];

/** Where a demo's files lie. All paths are absolute, with symbolic links resolved. */
export interface Layout {
  /** The first holds the root class, unless that is compiled. */
  readonly sourcePaths: readonly string[];
  /** `.swc` files and folders of them, as the command line and the project file name them. */
  readonly libraryPaths: readonly string[];
  /** Where the compiled movie lay, if the project file says. */
  readonly movieFolders: readonly string[];
  readonly copies: readonly CopiedFolder[];
  /** The demo's own folder, and those that come with `--source-path` and `--root`. */
  readonly projectFolders: readonly string[];
  /** Those and the folders named on the command line. Nothing outside it is read. */
  readonly boundary: Boundary;
}

/** The folder that the root class's package starts in, or that holds the SWF. Sources beside a SWF are not its own. */
export type Home = { sourcePath: string } | { movieFolder: string };

/** `named` is the folder, if any, that the demo was asked for by. */
export function findLayout(
  home: Home,
  settings: readonly BuildSettings[],
  named: string | undefined,
  options: ProjectOptions,
): Layout {
  const [sourcePaths, movieFolders] = "sourcePath" in home ? [[home.sourcePath], []] : [[], [home.movieFolder]];
  const projectFolders = [
    ...sourcePaths.map(projectFolderOf),
    ...movieFolders.map(projectFolderOfMovie),
    ...settings.map(({ file }) => dirname(file)),
    ...givenFolders(options),
    ...(named ? [named] : []),
  ];
  const libraries = (options.libraryPaths ?? []).map(realLibraryPath);
  return {
    sourcePaths: [
      ...new Set([...sourcePaths, ...givenSourcePaths(options), ...settings.flatMap((one) => one.sourcePaths)]),
    ],
    libraryPaths: [...libraries, ...settings.flatMap((one) => one.libraryPaths)],
    movieFolders: [...movieFolders, ...settings.flatMap((one) => one.movieFolders)],
    copies: settings.flatMap((one) => one.copies),
    projectFolders: [...new Set(projectFolders)],
    boundary: new Boundary([...projectFolders, ...libraries]),
  };
}

/** What the command line allows files to come from. */
export function givenPlaces(options: ProjectOptions): string[] {
  return [...givenFolders(options), ...(options.libraryPaths ?? []).map(realLibraryPath)];
}

function givenFolders(options: ProjectOptions): string[] {
  const root = options.root === undefined ? [] : [realFolder(options.root, "--root")];
  return [...givenSourcePaths(options).map(projectFolderOf), ...root];
}

function givenSourcePaths({ sourcePaths = [] }: ProjectOptions): string[] {
  return sourcePaths.map((path) => realFolder(path, "--source-path"));
}

function projectFolderOf(sourcePath: string): string {
  return /^(src|source)$/i.test(basename(sourcePath)) ? dirname(sourcePath) : sourcePath;
}

/** A movie that lies where its project compiled it may load `../assets`. Any other `bin` could be the user's own. */
function projectFolderOfMovie(folder: string): string {
  const parent = dirname(folder);
  // Flash Builder's project file is often left out of a repository, and its page template seldom.
  const showsProject = (name: string): boolean => isProjectFile(name) || name === "html-template";
  return /^bin(-debug|-release)?$/i.test(basename(folder)) && readdirSync(parent).some(showsProject) ? parent : folder;
}

function realLibraryPath(path: string): string {
  if (!statSync(path, { throwIfNoEntry: false })) {
    throw new InputError(`--library-path ${path}: there is no such file or folder`);
  }
  return canonical(path);
}

export function realFolder(path: string, option: string): string {
  if (!statSync(path, { throwIfNoEntry: false })?.isDirectory()) {
    throw new InputError(`${option} ${path}: there is no such folder`);
  }
  return canonical(path);
}

/** A file saved on its own, away from its package's folders, has its own folder for a source path. */
export function sourcePathOf(folder: string, packageName: string): string {
  let path = folder;
  for (const name of packageName.split(".").filter(Boolean).reverse()) {
    if (fold(basename(path)) !== fold(name)) return folder;
    path = dirname(path);
  }
  return path;
}
