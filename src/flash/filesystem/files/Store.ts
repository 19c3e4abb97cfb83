import { fromBase64, toBase64 } from "@exodus/bytes/base64.js";
import { storagePlace } from "../../net/storage/place.ts";
import { currentRuntime, type Runtime, runAs } from "../../system/runtime.ts";
import { fileSystemError } from "./errors.ts";
import { isWithin, TEMPORARY, urlOfPath } from "./paths.ts";

const VERSION = "1:";

export interface Header {
  /** In the letter case that it was written with. */
  readonly path: string;
  /** Null for a folder. */
  readonly size: number | null;
  readonly modified: number;
  /** Differs after every write, by any page. */
  readonly revision: number;
}

/** A write that has been put off. */
export interface Save {
  readonly path: string;
  readonly revision: number;
  readonly bytes: () => Uint8Array;
  /** Set if it has been tried, and failed. */
  error?: unknown;
}

const stores: WeakMap<object, Store> = /* @__PURE__ */ new WeakMap();

/**
 * What a movie has written. AIR's calls are synchronous, so it is kept in `localStorage`: for each file or folder the
 * version, a header in JSON, a line break and the bytes in Base64. The temporary folder is kept in memory.
 */
export class Store {
  readonly #runtime: Runtime | null;
  readonly #prefix: string;
  readonly #temporary: Map<string, string> = new Map();
  /** By key. */
  readonly #pending: Map<string, Save> = new Map();

  static of(runtime: Runtime | null = currentRuntime()): Store {
    const store = stores.get(runtime ?? Store) ?? new Store(runtime);
    stores.set(runtime ?? Store, store);
    return store;
  }

  constructor(runtime: Runtime | null) {
    this.#runtime = runtime;
    this.#prefix = `molehill.File ${JSON.stringify(storagePlace(runtime))} `;
  }

  header(path: string): Header | undefined {
    const text = this.#get(path);
    return text === undefined ? undefined : JSON.parse(text.slice(VERSION.length, text.indexOf("\n")));
  }

  revision(path: string): number | undefined {
    return (this.#pending.get(this.#key(path)) ?? this.header(path))?.revision;
  }

  read(path: string): Uint8Array {
    const text = this.#get(path) ?? "";
    return fromBase64(text.slice(text.indexOf("\n") + 1));
  }

  /** The paths of all that lies in a folder, at any depth, in lower case and in order. */
  below(folder: string): string[] {
    const start = this.#key(`${folder}/`);
    const keys = isWithin(TEMPORARY, folder) ? [...this.#temporary.keys()] : Object.keys(allowedStorage() ?? {});
    return keys.flatMap((key) => (key.startsWith(start) ? key.slice(this.#prefix.length) : [])).sort();
  }

  /** Null makes a folder. If there is no room, what was there stays. */
  write(path: string, bytes: Uint8Array | null, revision: number = Math.random()): void {
    const header: Header = { path, size: bytes?.length ?? null, modified: Date.now(), revision };
    const text = `${VERSION}${JSON.stringify(header)}\n${bytes ? toBase64(bytes) : ""}`;
    this.#pending.delete(this.#key(path));
    try {
      if (isWithin(TEMPORARY, path)) this.#temporary.set(this.#key(path), text);
      else localStorage.setItem(this.#key(path), text);
    } catch (error) {
      const hint = `${urlOfPath(path)} was not saved. The browser's storage is full or refused: ${error}`;
      throw fileSystemError(2038, { hint });
    }
  }

  /** Writes once the running code has returned, or the file is read, so that many changes cost one. */
  writeSoon(path: string, bytes: () => Uint8Array): Save {
    const save = { path, revision: Math.random(), bytes };
    if (!this.#pending.has(this.#key(path))) queueMicrotask(() => runAs(this.#runtime, () => this.#flush(path)));
    this.#pending.set(this.#key(path), save);
    return save;
  }

  /** Makes a write now, unless it has been made. Throws if it fails, or has failed with no caller to tell. */
  finish(save: Save): void {
    this.#flush(save.path);
    if (save.error) throw save.error;
  }

  remove(path: string): void {
    this.#pending.delete(this.#key(path));
    if (isWithin(TEMPORARY, path)) this.#temporary.delete(this.#key(path));
    else localStorage.removeItem(this.#key(path));
  }

  #flush(path: string): void {
    const save = this.#pending.get(this.#key(path));
    if (!save) return;
    try {
      this.write(save.path, save.bytes(), save.revision);
    } catch (error) {
      save.error = error;
      throw error;
    }
  }

  #key(path: string): string {
    return this.#prefix + path.toLowerCase();
  }

  #get(path: string): string | undefined {
    this.#flush(path);
    const key = this.#key(path);
    const text = isWithin(TEMPORARY, path) ? this.#temporary.get(key) : allowedStorage()?.getItem(key);
    if (text == null || text.startsWith(VERSION)) return text ?? undefined;
    throw fileSystemError(3001, { hint: `${urlOfPath(path)} is from a newer Molehill.` });
  }
}

/** A browser that refuses storage throws at its very name. The folders are then empty. */
function allowedStorage(): Storage | undefined {
  try {
    return localStorage;
  } catch {
    return undefined;
  }
}
