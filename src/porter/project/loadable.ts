import { existsSync, realpathSync, statSync } from "node:fs";
import { join } from "node:path";
import { ASSET_LIMIT } from "./embeds.ts";
import type { DiskProject } from "./index.ts";
import { isInProject, realFolder } from "./layout.ts";
import { contains } from "./paths.ts";
import type { SourceFile } from "./types.ts";

/** Where Flash Builder and FlashDevelop put the movie, and so where its relative URLs started. */
const MOVIE_FOLDERS = ["bin", "bin-debug", "bin-release", "html-template"];

/** Where files were kept that a build script then copied beside the movie. */
const ASSET_FOLDERS = ["assets", "res", "resources"];

/** Marks a folder that `port` or `build` wrote. */
export const OUTPUT_RECORD = ".molehill-output.json";

const NEVER_LOADED = /^\.|^node_modules$|\.(as|mxml|fla|swc|as3proj|p12|pfx|pem|key)$/i;

/** A comment, an `[Embed]` or a string; only the last has a group. */
const TOKEN = /\/\/.*|\/\*[\s\S]*?(?:\*\/|$)|\[\s*Embed\s*\([^\]]{0,2000}|"([^"\r\n]*)"|'([^'\r\n]*)'/g;

/** The files that a demo may load while it runs, with URLLoader, Loader or Sound, by a URL relative to the page. */
export class LoadableFiles {
  readonly #project: DiskProject;
  readonly #publicFolder: string | undefined;
  readonly #bases: readonly string[];

  /** `publicFolder` is one that the user has chosen to publish whole. */
  constructor(project: DiskProject, publicFolder?: string) {
    const { sourcePaths, projectFolders } = project.layout;
    this.#project = project;
    this.#publicFolder = publicFolder === undefined ? undefined : realFolder(publicFolder, "--public");
    const foldersNamed = (names: string[]): string[] =>
      projectFolders.flatMap((folder) => names.flatMap((name) => project.disk.find(folder, [name])));
    this.#bases = [
      ...(this.#publicFolder ? [this.#publicFolder] : []),
      ...foldersNamed(MOVIE_FOLDERS),
      ...sourcePaths,
      ...projectFolders,
      ...foldersNamed(ASSET_FOLDERS),
    ];
  }

  /** The file that a URL's decoded path stands for. */
  find(urlPath: string): string | undefined {
    return this.#matches(urlPath).find((path) => statSync(path).isFile());
  }

  /**
   * What a static site needs beside its page, by URL path: the public folder, and each file or `folder/` that a string
   * in the sources names. URLs are made at run time, so this is the best that can be known beforehand.
   */
  namedIn(sources: readonly SourceFile[]): Map<string, string> {
    const files = new Map<string, string>();
    if (this.#publicFolder) this.#addFolder(files, "", this.#publicFolder);
    if (!sources.some(({ text }) => text.includes("URLRequest"))) return files;

    for (const url of new Set(sources.flatMap(({ text }) => relativeUrlsIn(text)))) {
      const file = this.find(url);
      if (file) files.set(url, file);
      else if (url.includes("/")) {
        const folder = url.slice(0, url.lastIndexOf("/") + 1);
        for (const path of this.#matches(folder)) this.#addFolder(files, folder, path);
      }
    }
    return files;
  }

  #addFolder(files: Map<string, string>, url: string, folder: string, ancestors: readonly string[] = []): void {
    const names = this.#project.disk.list(folder);
    if (names.has(OUTPUT_RECORD) || ancestors.includes(folder)) return;
    for (const name of names) {
      const path = NEVER_LOADED.test(name) ? undefined : this.#admit(join(folder, name));
      if (path === undefined || files.has(url + name)) continue;
      if (statSync(path).isFile()) files.set(url + name, path);
      else this.#addFolder(files, `${url}${name}/`, path, [...ancestors, folder]);
    }
  }

  #matches(urlPath: string): string[] {
    const steps = urlPath.split(/[\\/]/);
    if (steps.some((step) => NEVER_LOADED.test(step))) return [];
    return this.#bases
      .flatMap((base) => this.#project.disk.find(base, steps))
      .flatMap((path) => this.#admit(path) ?? []);
  }

  /** The real path, unless a symbolic link leads out of the project or the file is too large. */
  #admit(path: string): string | undefined {
    if (!existsSync(path)) return undefined;
    const real = realpathSync(path);
    const isPublic = this.#publicFolder !== undefined && contains(this.#publicFolder, real);
    return (isPublic || isInProject(this.#project.layout, real)) && statSync(real).size <= ASSET_LIMIT
      ? real
      : undefined;
  }
}

/** The strings that could be relative URLs or their beginnings, as a browser at a site's root would ask for them. */
function relativeUrlsIn(text: string): string[] {
  const urls: string[] = [];
  for (const [, double, single] of text.matchAll(TOKEN)) {
    const url = (double ?? single ?? "").replace(/\\\\|\/+/g, "/").replace(/^(\.{0,2}\/)+|[?#].*/g, "");
    if (url.length < 260 && /[./]/.test(url) && !url.includes(":")) urls.push(url);
  }
  return urls;
}
