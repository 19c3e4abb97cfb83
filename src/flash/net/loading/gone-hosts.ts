import type { Runtime } from "../../system/runtime.ts";
import { locate } from "./address.ts";

/** A host that is gone may never answer, and a browser would wait for minutes. */
const PATIENCE_MS = 4000;

/** By origin. A host that has ever answered is not gone, however long its other files wait in the browser's queue. */
const hosts: Map<string, "alive" | "gone"> = /* @__PURE__ */ new Map();

/** The movie's file that has most in common with an absolute URL, where one's path is the ending of the other's. */
function copyOf(url: string, runtime: Runtime | null): string | undefined {
  const wanted = new URL(url).pathname.toLowerCase();
  const shared = (path: string): number => {
    const own = `/${encodeURI(path)}`.toLowerCase();
    return own.endsWith(wanted) || wanted.endsWith(own) ? Math.min(own.length, wanted.length) : 0;
  };
  const fits = Object.keys(runtime?.applicationFiles ?? {}).filter(shared);
  return fits.sort((a, b) => shared(b) - shared(a) || a.length - b.length)[0];
}

/** `fetch` for a movie. Most hosts of its day are gone, so if one gives no answer, the movie's own copy is taken. */
export async function fetchFor(runtime: Runtime | null, url: string, options: RequestInit): Promise<Response> {
  if (!/^https?:/i.test(url) || !URL.canParse(url)) return fetch(locate(url, runtime), options);
  const { origin } = new URL(url);
  const ask = async (): Promise<Response> => {
    const response = await fetch(url, options);
    hosts.set(origin, "alive");
    return response;
  };
  const copy =
    options.method?.toUpperCase() === "GET" && origin !== globalThis.location?.origin && copyOf(url, runtime);
  if (!copy) return ask();
  if (hosts.get(origin) !== "gone") {
    const asked = ask();
    await Promise.race([asked.catch(() => {}), new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);
    if (hosts.get(origin) === "alive") return asked;
    options.signal?.throwIfAborted();
    if (!hosts.has(origin)) console.warn(`${origin} does not answer, so the movie's own files are used: ${copy}`);
    hosts.set(origin, "gone");
  }
  return fetch(locate(copy.split("/").map(encodeURIComponent).join("/"), runtime), options);
}
