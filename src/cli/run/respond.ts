import { readFile } from "node:fs/promises";
import type { IncomingMessage, ServerResponse } from "node:http";
import { unescape as decodeLeniently } from "node:querystring";
import { lookup } from "mrmime";
import { escapeHtml, movieBody, writePage } from "../page.ts";
import type { LiveDemo, Outcome } from "./live-demo.ts";
import { reloadScript } from "./versions.ts";
import { printWarning, WARNING_PATH, WARNINGS_HTML } from "./warnings.ts";

/** Answers with the page, the bundle, or a file that the movie loads. It also takes the page's warnings. */
export async function respond(demo: LiveDemo, request: IncomingMessage, response: ServerResponse): Promise<void> {
  const path = decodeLeniently(request.url?.replace(/^\/+|\?.*/g, "") ?? "") || "index.html";
  if (path === WARNING_PATH) return printWarning(request, response);
  response.setHeader("Cache-Control", "no-store");

  const outcome = await demo.outcome;
  let body: string | Uint8Array | undefined;
  if (path === "index.html") body = writePage(demo.project.name, pageBody(outcome));
  else if ("bundle" in outcome) body = outcome.bundle.files.get(path) ?? (await readLoadable(demo, path));

  if (body === undefined) response.writeHead(404, { "Content-Type": "text/plain" }).end("Not found");
  else response.writeHead(200, { "Content-Type": lookup(path) ?? "application/octet-stream" }).end(body);
}

async function readLoadable(demo: LiveDemo, urlPath: string): Promise<Uint8Array | undefined> {
  const file = demo.findLoadable(urlPath);
  return file === undefined ? undefined : readFile(file);
}

function pageBody(outcome: Outcome): string[] {
  const problem = "problem" in outcome ? outcome.problem : "";
  return [
    ...("bundle" in outcome ? movieBody(`./${outcome.bundle.script}`) : []),
    WARNINGS_HTML,
    `<pre id="problems" role="alert" ${problem ? "" : "hidden "}style="position: fixed; inset: 0; margin: 0; padding: 1em; overflow: auto; white-space: pre-wrap; color: #fdd; background: #400">${escapeHtml(problem)}</pre>`,
    `<script>
      ${reloadScript(outcome.version)}

      // A movie shows its own errors. These come before there is one, from code that runs as its file loads.
      addEventListener("error", ({ error, message }) => {
        if (document.getElementById("player").hasChildNodes()) return;
        const problems = document.getElementById("problems");
        problems.textContent += [error ?? message, error?.hint, ""].join("\\n");
        problems.hidden = false;
      });
    </script>`,
  ];
}
