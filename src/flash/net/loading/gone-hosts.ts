import type { Runtime } from "../../system/runtime.ts";
import { locate } from "./address.ts";

/** A host that is gone may never answer, and a browser would wait for minutes. */
const PATIENCE_MS = 4000;

const goneHosts: Set<string> = /* @__PURE__ */ new Set();

/** The movie's file that has most in common with an absolute URL, where one's path is the ending of the other's. */
function copyOf(url: string, runtime: Runtime | null): string | undefined {
  if (!/^https?:/i.test(url) || !URL.canParse(url)) return undefined;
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
  const copy = options.method?.toUpperCase() === "GET" && copyOf(url, runtime);
  if (!copy) return fetch(locate(url, runtime), options);
  const { origin } = new URL(url);
  if (!goneHosts.has(origin)) {
    const tooLate = new Promise<void>((resolve) => setTimeout(resolve, PATIENCE_MS));
    const answer = await Promise.race([fetch(url, options).catch(() => {}), tooLate]);
    if (answer) return answer;
    options.signal?.throwIfAborted();
    if (!goneHosts.has(origin)) console.warn(`${origin} does not answer, so the movie's own files are used: ${copy}`);
    goneHosts.add(origin);
  }
  return fetch(locate(copy.split("/").map(encodeURIComponent).join("/"), runtime), options);
}
