// The application's files and the written ones as one tree, with AIR's rules for changing it.
import { locate } from "../../net/loading/address.ts";
import { currentRuntime } from "../../system/runtime.ts";
import { fileSystemError } from "./errors.ts";
import { fetchAtOnce } from "./fetch-at-once.ts";
import { type Entry, findEntry, listedEntry } from "./listing.ts";
import { isWithin, isWritable, parentOf, STANDARD_FOLDERS, urlOfPath } from "./paths.ts";
import { Store } from "./Store.ts";

export function entryAt(path: string): Entry | undefined {
  if (!isWritable(path)) return findEntry(path);
  const store = Store.of();
  const standard = STANDARD_FOLDERS.find((folder) => folder.toLowerCase() === path.toLowerCase());
  const header = standard ? { path: standard, size: null } : store.header(path);
  return (
    header && {
      path: header.path,
      size: header.size ?? 0,
      get children() {
        if (header.size !== null) return null;
        const paths = [...STANDARD_FOLDERS, ...store.below(path)];
        const own = paths.filter((child) => parentOf(child).toLowerCase() === path.toLowerCase());
        return own.flatMap((child) => entryAt(child) ?? []);
      },
    }
  );
}

export function existingEntry(path: string): Entry {
  const entry = entryAt(path);
  if (entry) return entry;
  const advice = isWritable(path) ? "was not found." : "is not among the application's files. --public adds a folder.";
  throw fileSystemError(3003, { hint: `${urlOfPath(path)} ${advice}` });
}

/** Holds up the page until one of the application's files has arrived. */
export function readFile(path: string): Uint8Array {
  if (isWritable(path)) return Store.of().read(requireFile(existingEntry(path)).path);
  const listed = listedEntry(path);
  const bytes = fetchAtOnce(locate(urlOfPath(listed?.path ?? path), currentRuntime()), listed?.size);
  if (bytes) return bytes;
  throw fileSystemError(3003, { hint: `${urlOfPath(path)} was not found.` });
}

/** Makes the folders that lead to it, too. Gives its path in the letter case of those that were there. */
export function makeFolder(path: string): string {
  const entry = entryAt(requireWritable(path));
  if (entry && !entry.children) throw fileSystemError(3002, { hint: `${urlOfPath(path)} is a file.` });
  return entry?.path ?? put(path, null);
}

/** Leaves a file that is there as it is. Gives its path in the letter case that it has. */
export function makeFile(path: string): string {
  const entry = entryAt(requireWritable(path));
  return entry ? requireFile(entry).path : put(path, new Uint8Array());
}

export function removeFile(path: string): void {
  Store.of().remove(requireFile(existingEntry(requireWritable(path))).path);
}

export function removeFolder(path: string, withContents: boolean): void {
  const { children } = existingEntry(requireWritable(path));
  if (!children) throw fileSystemError(3007, { hint: `${urlOfPath(path)} is a file.` });
  if (children.length > 0 && !withContents) throw fileSystemError(3010, { hint: "Pass true to delete its contents." });
  removeAll(path);
}

/** What was at `to` goes only after all has been copied. */
export function copy(from: string, to: string, overwrite: boolean): void {
  const source = existingEntry(from);
  if (entryAt(requireWritable(to)) && !overwrite) throw fileSystemError(3011, { hint: `${urlOfPath(to)} exists.` });
  if (isWithin(to, from) || (isWritable(from) && isWithin(from, to))) throw fileSystemError(3014);
  const old = new Set(Store.of().below(to));
  const add = ({ path, children }: Entry, target: string): void => {
    old.delete(put(target, children ? null : readFile(path)).toLowerCase());
    for (const child of children ?? []) add(child, `${target}/${child.path.split("/").at(-1)}`);
  };
  add(source, to);
  for (const path of old) Store.of().remove(path);
}

export function move(from: string, to: string, overwrite: boolean): void {
  copy(requireWritable(from), to, overwrite);
  removeAll(from);
}

function removeAll(path: string): void {
  for (const each of [...Store.of().below(path), path]) Store.of().remove(each);
}

function put(path: string, bytes: Uint8Array | null): string {
  if (STANDARD_FOLDERS.some((folder) => isWithin(path, folder))) {
    if (bytes) throw fileSystemError(3001, { hint: `${urlOfPath(path)} must stay a folder.` });
    return path;
  }
  const spelt = makeFolder(parentOf(path)) + path.slice(path.lastIndexOf("/"));
  Store.of().write(spelt, bytes);
  return spelt;
}

function requireFile(entry: Entry): Entry {
  if (entry.children) throw fileSystemError(3006, { hint: `${urlOfPath(entry.path)} is a folder.` });
  return entry;
}

function requireWritable(path: string): string {
  if (isWritable(path)) return path;
  throw fileSystemError(3001, { hint: `${urlOfPath(path)} can only be read. Use File.applicationStorageDirectory.` });
}
