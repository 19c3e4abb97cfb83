import { readFileSync, statSync } from "node:fs";
import { basename, dirname, extname, join } from "node:path";
import { Boundary, PRIVATE_NAME } from "../Boundary.ts";
import type { Disk } from "../disk.ts";
import { ASSET_LIMIT } from "../embeds.ts";
import type { DiskProject } from "../index.ts";
import { ASSET_FOLDERS, realFolder } from "../layout.ts";
import { hash, OUTPUT_RECORD, type OutputRecord, readRecord } from "../output-record.ts";
import { fold, relativeUrl } from "../paths.ts";
import type { CopiedFolder } from "../settings/index.ts";
import type { Asset, SourceFile } from "../types.ts";
import { DATA_FILE, isPlainDownload, SERVER_SCRIPT } from "./data-files.ts";
import { Mentions } from "./Mentions.ts";

/** Where Flash Builder and FlashDevelop put the movie, and so where its relative URLs started. */
const MOVIE_FOLDERS = ["bin", "bin-debug", "bin-release", "html-template"];

const NEVER_LOADED = new RegExp(`${PRIVATE_NAME.source}|^node_modules$|\\.(as|mxml|fla|swc|as3proj|iml)$`, "i");

/** A folder that URLs start from, or one that only those below its own URL do. */
type Base = string | CopiedFolder;

/** The files that a demo may load while it runs, with URLLoader, Loader or Sound, by a URL relative to the page. */
export class LoadableFiles {
  readonly #disk: Disk;
  readonly #boundary: Boundary;
  readonly #publicFolder: string | undefined;
  readonly #projectFolders: readonly string[];
  readonly #bases: readonly Base[];
  readonly #records: Map<string, OutputRecord | undefined> = new Map();

  /** `publicFolder` is one that the user has chosen to publish whole. */
  constructor({ layout, disk }: DiskProject, publicFolder?: string) {
    const { sourcePaths, projectFolders, movieFolders } = layout;
    const published = publicFolder === undefined ? [] : [realFolder(publicFolder, "--public")];
    const foldersNamed = (names: string[]): string[] =>
      projectFolders.flatMap((folder) => names.flatMap((name) => disk.find(folder, [name])));
    this.#disk = disk;
    this.#boundary = new Boundary([...published, ...projectFolders]);
    this.#publicFolder = published[0];
    this.#projectFolders = projectFolders;
    this.#bases = [
      ...new Set([
        ...published,
        ...layout.copies,
        ...movieFolders,
        ...foldersNamed(MOVIE_FOLDERS),
        ...sourcePaths,
        ...projectFolders,
        ...foldersNamed(ASSET_FOLDERS),
      ]),
    ];
  }

  /** The file that a URL's decoded path stands for. A copy that `build` made counts only if nothing else is left. */
  find(url: string): string | undefined {
    const files = this.#matches(url).filter((path) => statSync(path).isFile());
    return (
      files.find((path) => !this.#writtenAs(path)) ?? files.find((path) => this.#writtenAs(path)?.copyOf === fold(url))
    );
  }

  /**
   * What a static site needs beside its page, by URL path: the public folder, each `folder/` that a string in the
   * sources names, and each file whose name they, or the data files that they embed or load, could put together.
   */
  namedIn(sources: readonly SourceFile[], embedded: readonly Asset[] = []): Map<string, string> {
    const files = new Map<string, string>();
    if (sources.some(({ text }) => /URLRequest|applicationDirectory|["']app:\//.test(text))) {
      const mentions = new Mentions();
      for (const source of sources) mentions.addCode(source);
      for (const url of [...mentions.urls, ...mentions.resolvedWords]) {
        const file = this.find(url);
        if (file) files.set(url, file);
        else if (!url.endsWith("/") && this.#matches(url).length > 0) this.#addFolder(files, `${url}/`, this.#bases);
        else if (url.includes("/")) this.#addFolder(files, url.slice(0, url.lastIndexOf("/") + 1), this.#bases);
      }
      const read = new Set<string>();
      for (const asset of embedded) mentions.addEmbedded(asset);
      let unread: string[] = [];
      do {
        for (const path of unread) {
          read.add(path);
          mentions.addData(path);
        }
        this.#addFolder(files, "", this.#bases, mentions);
        for (const base of this.#bases)
          if (typeof base !== "string") this.#addFolder(files, base.url, [base], mentions);
        this.#addHosted(files, mentions);
        unread = [...files.values()].filter((path) => !read.has(path));
      } while (unread.length > 0);
    }
    if (this.#publicFolder) this.#addFolder(files, "", [this.#publicFolder]);
    return files;
  }

  /** A folder of the project may be what a host served: `server/art/` has the files of `http://host/art/`. */
  #addHosted(files: Map<string, string>, mentions: Mentions): void {
    const hosted = new Map<string, string>();
    for (const base of this.#projectFolders) {
      for (const root of this.#disk.list(base)) {
        const names = this.#disk.list(join(base, root));
        if (names.size === 0 || names.has(OUTPUT_RECORD)) continue;
        for (const url of mentions.hostedFolders) this.#addFolder(hosted, `${root}/${url}`, [base], mentions);
      }
    }
    // A server's settings look like a movie's data. They lie beside its scripts, or only share a name with the movie's.
    // A namesake that has a picture is that picture's atlas or font.
    const stemOf = (path: string): string => path.slice(0, -extname(path).length);
    const pictures = new Set([...hosted.values()].filter((path) => /\.(png|jpe?g|atf)$/i.test(path)).map(stemOf));
    const ownNames = new Set([...files.keys()].map((url) => fold(basename(url))));
    const mayBePrivate = (path: string): boolean =>
      DATA_FILE.test(path) &&
      ((ownNames.has(fold(basename(path))) && !pictures.has(stemOf(path))) ||
        [...this.#disk.list(dirname(path))].some((name) => SERVER_SCRIPT.test(name)));
    for (const [url, path] of hosted) {
      if (isPlainDownload(url) && isPlainDownload(path) && !mayBePrivate(path)) files.set(url, path);
    }
  }

  /** Adds what lies below a folder's URL: all of it, or what `mentions` could name. */
  #addFolder(files: Map<string, string>, url: string, bases: readonly Base[], mentions?: Mentions): void {
    const taken = new Set([...files.keys()].map(fold));
    const walk = (url: string, folder: string, ancestors: readonly string[]): void => {
      for (const name of this.#disk.list(folder)) {
        const [mayBeFile, mayBeFolder] = mentions
          ? [mentions.couldNameFile(name), mentions.couldNameFolder(name)]
          : [true, true];
        const path = (mayBeFile || mayBeFolder) && !NEVER_LOADED.test(name) && this.#admit(join(folder, name));
        if (!path) continue;
        if (statSync(path).isFile()) {
          const file = mayBeFile && !(mentions && taken.has(fold(url + name))) && this.find(url + name);
          if (file) files.set(url + name, file);
        } else if (mayBeFolder && !ancestors.includes(path) && !this.#disk.list(path).has(OUTPUT_RECORD)) {
          walk(`${url}${name}/`, path, [...ancestors, path]);
        }
      }
    };
    for (const folder of this.#matches(url, bases)) walk(url, folder, [folder]);
  }

  #matches(url: string, bases: readonly Base[] = this.#bases): string[] {
    const steps = url.split(/[\\/]/);
    if (steps.some((step) => NEVER_LOADED.test(step))) return [];
    const below = (base: Base): string[] => {
      if (typeof base === "string") return this.#disk.find(base, steps);
      const isWithin = fold(`${steps.join("/")}/`).startsWith(fold(base.url));
      return isWithin ? this.#disk.find(base.folder, steps.slice(base.url.split("/").length - 1)) : [];
    };
    return bases.flatMap(below).flatMap((path) => this.#admit(path) ?? []);
  }

  /** The real path, unless the file is too large or a symbolic link leads to what could not be named directly. */
  #admit(path: string): string | undefined {
    const real = this.#boundary.admit(path);
    return real && !this.#boundary.isBehind(NEVER_LOADED, real) && statSync(real).size <= ASSET_LIMIT
      ? real
      : undefined;
  }

  /** Tells of a file that is as `build` or `port` wrote it, and of a copy, its folded URL. */
  #writtenAs(path: string): { copyOf?: string } | undefined {
    for (let folder = dirname(path); this.#boundary.folderOf(folder); folder = dirname(folder)) {
      if (!this.#records.has(folder)) this.#records.set(folder, readRecord(folder));
      const record = this.#records.get(folder);
      const name = relativeUrl(folder, path);
      if (record?.files.has(name) && record.files.get(name) === hash(readFileSync(path))) {
        if (!record.copies.has(name)) return {};
        // Version 1 may have listed an original.
        return record.copies.get(name) === undefined ? undefined : { copyOf: fold(name) };
      }
      if (folder === dirname(folder)) break;
    }
    return undefined;
  }
}
