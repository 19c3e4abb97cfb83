import { readFile } from "node:fs/promises";
import type { IncomingMessage, ServerResponse } from "node:http";
import { unescape as decodeLeniently } from "node:querystring";
import { lookup } from "mrmime";
import { escapeHtml, movieBody, writePage } from "../page.ts";
import { SCRIPTS } from "./link/Linker.ts";
import type { LiveDemo, Outcome } from "./live-demo.ts";
import { REPORT_PATH, REPORTS_HTML, takeReport } from "./reports.ts";
import { reloadScript } from "./versions.ts";

const KEEP = "max-age=86400, immutable";

const PROBLEM_STYLE =
  "position: fixed; inset: 0; margin: 0; padding: 1em; overflow: auto; white-space: pre-wrap; color: #fdd; background: #400";

/** Answers with the page, a script, or a file that the movie loads. It also takes the page's reports. */
export async function respond(demo: LiveDemo, request: IncomingMessage, response: ServerResponse): Promise<void> {
  const path = decodeLeniently(request.url?.replace(/^\/+|\?.*/g, "") ?? "") || "index.html";
  response.setHeader("Cache-Control", "no-store");

  const outcome = await demo.outcome;
  if (path === REPORT_PATH) return takeReport(outcome, request, response);
  let body: string | Uint8Array | undefined;
  if (path === "index.html") body = writePage(demo.project.name, pageBody(outcome));
  else if ("movie" in outcome) body = await (outcome.movie.files.get(path)?.() ?? readLoadable(demo, path));
  // The browser also keeps what it has compiled of a script that it may keep. A map can change while its script does not.
  if (body && path.startsWith(SCRIPTS) && path.endsWith(".js")) response.setHeader("Cache-Control", KEEP);

  if (body === undefined) response.writeHead(404, { "Content-Type": "text/plain" }).end("Not found");
  else response.writeHead(200, { "Content-Type": lookup(path) ?? "application/octet-stream" }).end(body);
}

async function readLoadable(demo: LiveDemo, urlPath: string): Promise<Uint8Array | undefined> {
  const file = demo.findLoadable(urlPath);
  return file === undefined ? undefined : readFile(file);
}

function pageBody(outcome: Outcome): string[] {
  const reload = `<script>${reloadScript(outcome.version)}</script>`;
  if ("movie" in outcome) return [...movieBody(`./${outcome.movie.script}`), REPORTS_HTML, reload];
  return [`<pre role="alert" style="${PROBLEM_STYLE}">${escapeHtml(outcome.problem)}</pre>`, reload];
}
