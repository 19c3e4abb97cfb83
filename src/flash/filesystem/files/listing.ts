import { currentRuntime, type Runtime } from "../../system/runtime.ts";
import { parentOf } from "./paths.ts";

/** A file or folder of the application. Its path has no slash at either end. */
export interface Entry {
  readonly path: string;
  readonly size: number;
  /** Null for a file. */
  readonly children: Entry[] | null;
}

type Files = Readonly<Record<string, number>>;

/** By path in lower case, as programs were written on systems that ignore it. */
const indexes: WeakMap<Files, Map<string, Entry>> = /* @__PURE__ */ new WeakMap();

function indexOf(files: Files): Map<string, Entry> {
  const index = indexes.get(files) ?? new Map<string, Entry>();
  const add = (path: string, size: number, children: Entry[] | null): Entry => {
    const entry = { path, size, children };
    const folder = parentOf(path);
    if (path) (index.get(folder.toLowerCase()) ?? add(folder, 0, [])).children?.push(entry);
    index.set(path.toLowerCase(), entry);
    return entry;
  };
  if (index.size > 0) return index;
  add("", 0, []);
  for (const path of Object.keys(files).sort()) add(path, files[path], null);
  indexes.set(files, index);
  return index;
}

/** Undefined too if the movie has no list of its files. */
export function listedEntry(path: string, runtime: Runtime | null = currentRuntime()): Entry | undefined {
  const files = runtime?.applicationFiles;
  return files && indexOf(files).get(path.toLowerCase());
}

/** A page cannot list a server's folders, so the movie must have been told what is there. */
export function findEntry(path: string): Entry | undefined {
  if (currentRuntime()?.applicationFiles) return listedEntry(path);
  throw new Error(`Cannot look for app:/${path}: mount was not given the option applicationFiles.`);
}
