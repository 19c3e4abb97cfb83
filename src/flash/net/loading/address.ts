import { requireArgument } from "../../../as3/errors.ts";
import { listedEntry } from "../../filesystem/files/listing.ts";
import type { Runtime } from "../../system/runtime.ts";
import type { URLRequest } from "../URLRequest.ts";

/** The URL to go to: a GET carries its data as the query. */
export function addressOf(request: URLRequest): string {
  requireArgument(request, "request");
  requireArgument(request.url, "url");
  const { url, method, data } = request;
  const query = method.toUpperCase() === "GET" ? String(data ?? "") : "";
  return query ? url.replace(/^[^#]*/, (path) => `${path}${path.includes("?") ? "&" : "?"}${query}`) : url;
}

/** AIR's File sets this, so that only a program that uses it carries the files that can be written. */
export const fileUrls: { locate?(url: string, runtime: Runtime | null): string | undefined } = {};

/** Where a movie's file is. A demo's SWF often lay in `bin` and asked for `../assets`, which a site has inside it. */
export function locate(url: string, runtime: Runtime | null): string {
  // AIR's name for the application's folder.
  if (url.startsWith("app:/")) return locate(`./${url.slice("app:/".length)}`, runtime);
  if (URL.canParse(url)) return fileUrls.locate?.(url, runtime) ?? url;
  if (runtime?.fileRoot === undefined || url.startsWith("//")) return url;
  const relative = url.replace(/^(\.{0,2}[/\\])+/, "");
  return runtime.fileRoot + relative.replace(/^[^?#]*/, (path) => asListed(path, runtime));
}

/** The author's disk ignored letter case, and most servers do not. */
function asListed(path: string, runtime: Runtime): string {
  const entry = runtime.applicationFiles?.[path] === undefined && listedEntry(path.replaceAll("\\", "/"), runtime);
  return entry && !entry.children ? entry.path : path;
}

/** A URL for a message. A `data:` URL holds a whole file. */
export function shortened(url: string): string {
  return url.length > 200 ? `${url.slice(0, 60)}…` : url;
}
