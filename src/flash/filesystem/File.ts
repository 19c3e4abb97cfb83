import { toBase64 } from "@exodus/bytes/base64.js";
import { nameClass } from "../../as3/declarations.ts";
import { flashError, requireArgument } from "../../as3/errors.ts";
import type { Untyped } from "../../as3/values.ts";
import { Event } from "../events/Event.ts";
import { FileReference } from "../net/FileReference.ts";
import { fileUrls, locate } from "../net/loading/address.ts";
import { URLRequest } from "../net/URLRequest.ts";
import type { Runtime } from "../system/runtime.ts";
import { fileSystemError } from "./files/errors.ts";
import { reportLater } from "./files/later.ts";
import { listedEntry } from "./files/listing.ts";
import * as paths from "./files/paths.ts";
import { Store } from "./files/Store.ts";
import * as tree from "./files/tree.ts";

/**
 * AIR's name for a file or folder. The application's own are those beside the page, and can only be read. The other
 * folders start empty, and are the movie's alone: none is a folder of the user's disk.
 */
export class File extends FileReference {
  /** Has no effect. */
  preventBackup: boolean = false;
  #path: string = "";

  static {
    fileUrls.locate = locateFile;
  }

  /** `path` is a `url` or a `nativePath`. */
  constructor(path: string | null = null) {
    super();
    if (path?.startsWith("/")) this.nativePath = path;
    else if (path) this.url = path;
  }

  static get applicationDirectory(): File {
    return new File("/");
  }

  static get applicationStorageDirectory(): File {
    return new File(`/${paths.STORAGE}`);
  }

  static get userDirectory(): File {
    return new File(`/${paths.USER}`);
  }

  static get documentsDirectory(): File {
    return new File(`/${paths.DOCUMENTS}`);
  }

  static get desktopDirectory(): File {
    return new File(`/${paths.DESKTOP}`);
  }

  /** Like a temporary file, it lasts as long as the movie. */
  static get cacheDirectory(): File {
    return new File(`/${paths.CACHE}`);
  }

  static get separator(): string {
    return "/";
  }

  static get lineEnding(): string {
    return "\n";
  }

  static get systemCharset(): string {
    return "utf-8";
  }

  static createTempFile(): File {
    return new File(`/${tree.makeFile(temporaryPath())}`);
  }

  static createTempDirectory(): File {
    return new File(`/${tree.makeFolder(temporaryPath())}`);
  }

  /** Such as "app:/assets/hero.png" or "app-storage:/save.dat". A URLRequest takes it. */
  get url(): string {
    return paths.urlOfPath(this.nativePath.slice(1));
  }
  set url(url: string) {
    requireArgument(url, "url");
    const path = paths.pathOfUrl(url);
    if (path === undefined) throw flashError(2004, { hint: `${url} is no app:/, app-storage:/ or file:/ URL.` });
    this.#path = path;
  }

  /** Such as "/assets/hero.png": the application's folder is the root. */
  get nativePath(): string {
    return `/${listedEntry(this.#path)?.path ?? this.#path}`;
  }
  set nativePath(path: string) {
    requireArgument(path, "nativePath");
    this.#path = paths.normalize(path);
  }

  override get name(): string {
    return this.#path.slice(this.#path.lastIndexOf("/") + 1);
  }

  /** Without its dot; null if there is none. */
  get extension(): string {
    return this.type?.slice(1) ?? null;
  }

  override get size(): number {
    return tree.existingEntry(this.#path).size;
  }

  /** 1970 for what the movie did not write. */
  get modificationDate(): Date {
    const { path } = tree.existingEntry(this.#path);
    return new Date((paths.isWritable(path) && Store.of().header(path)?.modified) || 0);
  }

  get exists(): boolean {
    return tree.entryAt(this.#path) !== undefined;
  }

  get isDirectory(): boolean {
    return Boolean(tree.entryAt(this.#path)?.children);
  }

  get isHidden(): boolean {
    return this.name.startsWith(".");
  }

  /** Null for the application's folder. */
  get parent(): File {
    return (this.#path ? this.resolvePath("..") : null) as File;
  }

  resolvePath(path: string): File {
    requireArgument(path, "path");
    return new File(path.startsWith("/") || paths.pathOfUrl(path) !== undefined ? path : `/${this.#path}/${path}`);
  }

  /** Null if `ref` is not in this folder, unless `useDotDot` lets the way lead out. */
  getRelativePath(ref: File, useDotDot: boolean = false): string {
    requireArgument(ref, "ref");
    const way: string[] = [];
    let folder = this.#path;
    for (; !paths.isWithin(folder, ref.#path); folder = paths.parentOf(folder)) way.push("..");
    if (way.length > 0 && !useDotDot) return null as never;
    return [...way, ...ref.#path.slice(folder.length).split("/").filter(Boolean)].join("/");
  }

  /** Takes the letter case that the file has. */
  canonicalize(): void {
    this.#path = tree.entryAt(this.#path)?.path ?? this.#path;
  }

  /** An Array of Files, in order of name. */
  getDirectoryListing(): Untyped[] {
    const { children } = tree.existingEntry(this.#path);
    if (!children) throw fileSystemError(3007, { hint: `${this.url} is a file.` });
    return children.map(({ path }) => new File(`/${path}`));
  }

  createDirectory(): void {
    tree.makeFolder(this.#path);
  }

  deleteFile(): void {
    tree.removeFile(this.#path);
  }

  deleteDirectory(deleteDirectoryContents: boolean = false): void {
    tree.removeFolder(this.#path, deleteDirectoryContents);
  }

  copyTo(newLocation: File, overwrite: boolean = false): void {
    requireArgument(newLocation, "newLocation");
    tree.copy(this.#path, newLocation.#path, overwrite);
  }

  moveTo(newLocation: File, overwrite: boolean = false): void {
    requireArgument(newLocation, "newLocation");
    tree.move(this.#path, newLocation.#path, overwrite);
  }

  /** This and the next three end in COMPLETE or IO_ERROR. */
  deleteFileAsync(): void {
    reportLater(this, Event.COMPLETE, () => this.deleteFile());
  }

  deleteDirectoryAsync(deleteDirectoryContents: boolean = false): void {
    reportLater(this, Event.COMPLETE, () => this.deleteDirectory(deleteDirectoryContents));
  }

  copyToAsync(newLocation: File, overwrite: boolean = false): void {
    reportLater(this, Event.COMPLETE, () => this.copyTo(newLocation, overwrite));
  }

  moveToAsync(newLocation: File, overwrite: boolean = false): void {
    reportLater(this, Event.COMPLETE, () => this.moveTo(newLocation, overwrite));
  }

  clone(): File {
    return new File(this.nativePath);
  }

  /** @internal */
  get $path(): string {
    return this.#path;
  }

  /** @internal */
  override $source(): URLRequest {
    return new URLRequest(this.url);
  }
}

nameClass(File, "flash.filesystem::File");

const temporaryPath = (): string => `${paths.TEMPORARY}/${Math.random().toString(36).slice(2)}.tmp`;

function locateFile(url: string, runtime: Runtime | null): string | undefined {
  const path = paths.pathOfUrl(url.replace(/[?#].*/s, ""));
  if (path === undefined) return undefined;
  if (!paths.isWritable(path)) return locate(paths.urlOfPath(path), runtime);
  const store = Store.of(runtime);
  return store.header(path)?.size == null ? undefined : `data:;base64,${toBase64(store.read(path))}`;
}
