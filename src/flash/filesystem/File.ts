import { nameClass } from "../../as3/declarations.ts";
import { flashError, requireArgument } from "../../as3/errors.ts";
import type { Untyped } from "../../as3/values.ts";
import { FileReference } from "../net/FileReference.ts";
import { URLRequest } from "../net/URLRequest.ts";
import { fileSystemError } from "./files/errors.ts";
import { type Entry, findEntry, listedEntry } from "./files/listing.ts";

/** As in AIR, `..` stops at the application's folder. */
function normalize(path: string): string {
  const steps: string[] = [];
  for (const step of path.split(/[\\/]/)) {
    if (step === "..") steps.pop();
    else if (step && step !== ".") steps.push(step);
  }
  return steps.join("/");
}

/** AIR's name for a file or folder. Only the application's own are there, which are those beside the page. */
export class File extends FileReference {
  /** From the application's folder. */
  #path: string = "";

  /** `path` is an `app:/` URL or a `nativePath`. */
  constructor(path: string | null = null) {
    super();
    if (path?.startsWith("/")) this.nativePath = path;
    else if (path) this.url = path;
  }

  static get applicationDirectory(): File {
    return new File("/");
  }

  static get separator(): string {
    return "/";
  }

  static get lineEnding(): string {
    return "\n";
  }

  /** Such as "app:/assets/hero.png". A URLRequest takes it. */
  get url(): string {
    return `app:${this.nativePath.split("/").map(encodeURIComponent).join("/")}`;
  }
  set url(url: string) {
    requireArgument(url, "url");
    if (!url.startsWith("app:/")) throw flashError(2004, { hint: `Only app:/ can be reached, not ${url}.` });
    this.#path = normalize(url.slice("app:/".length).replace(/(%[\da-f]{2})+/gi, decodeURIComponent));
  }

  /** Such as "/assets/hero.png": the application's folder is the root. */
  get nativePath(): string {
    return `/${listedEntry(this.#path)?.path ?? this.#path}`;
  }
  set nativePath(path: string) {
    requireArgument(path, "nativePath");
    this.#path = normalize(path);
  }

  override get name(): string {
    return this.#path.slice(this.#path.lastIndexOf("/") + 1);
  }

  /** Without its dot; null if there is none. */
  get extension(): string {
    return this.type?.slice(1) ?? null;
  }

  override get size(): number {
    return this.#existing().size;
  }

  get exists(): boolean {
    return findEntry(this.#path) !== undefined;
  }

  get isDirectory(): boolean {
    return Boolean(findEntry(this.#path)?.children);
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
    return new File(/^(\/|app:\/)/.test(path) ? path : `/${this.#path}/${path}`);
  }

  /** An Array of Files, in order of name. */
  getDirectoryListing(): Untyped[] {
    const { children } = this.#existing();
    if (!children) throw fileSystemError(3007, { hint: `${this.url} is a file.` });
    return children.map(({ path }) => new File(`/${path}`));
  }

  clone(): File {
    return new File(this.nativePath);
  }

  /** @internal */
  override $source(): URLRequest {
    return new URLRequest(this.url);
  }

  #existing(): Entry {
    const entry = findEntry(this.#path);
    if (entry) return entry;
    throw fileSystemError(3003, { hint: `${this.url} is not among the application's files. --public adds a folder.` });
  }
}

nameClass(File, "flash.filesystem::File");
