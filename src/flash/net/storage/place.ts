import type { Runtime } from "../../system/runtime.ts";

/** What keeps one movie's data in `localStorage` apart from the others' on its host. */
export function storagePlace(runtime: Runtime | null): [page: string | undefined, name: string] {
  return [globalThis.location?.pathname.replace(/index\.html$/, ""), runtime?.storageName ?? ""];
}
