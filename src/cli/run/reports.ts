import type { IncomingMessage, ServerResponse } from "node:http";
import { text } from "node:stream/consumers";
import type { Outcome } from "./live-demo.ts";
import { describeStack } from "./stack.ts";

/** No file of a demo's is served under a name that starts with a dot. */
export const REPORT_PATH = ".report";

const MOST_REPORTS = 20;
const LONGEST_MESSAGE = 2000;
const LONGEST_STACK = 10_000;

const STYLE =
  "position: fixed; top: 0; right: var(--inspector-width, 0); " +
  "width: min(28rem, 50%); max-height: 50%; overflow: auto; margin: 0; padding: 8px; " +
  "box-sizing: border-box; font: 12px/1.4 monospace; white-space: pre-wrap; overflow-wrap: anywhere; color: #320; background: #fe9e";

/**
 * Tells the terminal of the movie's uncaught errors, and of what it warns the console of, such as a skipped draw.
 * Each comes back with its place in the ActionScript, to be shown on the page.
 */
export const REPORTS_HTML = `<div id="reports" role="status" hidden style="${STYLE}"><button style="float: right" onclick="parentNode.hidden = true">Dismiss</button></div>
    <script>
      Error.stackTraceLimit = 50;
      const seen = new Set();
      let sent = Promise.resolve();
      function report(level, text, stack = "") {
        const message = level + ": " + text.slice(0, ${LONGEST_MESSAGE});
        if (seen.has(message) || seen.size >= ${MOST_REPORTS}) return;
        seen.add(message);
        const body = new URLSearchParams({ message, stack: stack.slice(0, ${LONGEST_STACK}) });
        const send = async () => (await fetch("${REPORT_PATH}", { method: "POST", body })).text();
        sent = sent.then(send).catch(() => "").then((placed) => {
          const reports = document.getElementById("reports");
          reports.append((placed || message) + "\\n\\n");
          reports.hidden = false;
        });
      }

      for (const level of ["warn", "error"]) {
        const log = console[level];
        console[level] = (...values) => {
          log(...values);
          report("warning", values.map(String).join(" "), (values.find((value) => value?.stack) ?? new Error()).stack);
        };
      }
      const reportThrown = (error) => report("error", error + (error?.hint ? "\\nHint: " + error.hint : ""), error?.stack);
      addEventListener("error", ({ error, message }) => reportThrown(error ?? message));
      addEventListener("unhandledrejection", ({ reason }) => reportThrown(reason));
    </script>`;

/** Any site can post to a local port, so only the page's own reports are printed, and no control character. */
export async function takeReport(outcome: Outcome, request: IncomingMessage, response: ServerResponse): Promise<void> {
  const { origin, host, "content-length": length } = request.headers;
  // In a form, a character takes up to nine bytes.
  const isOwn = origin === `http://${host}` && Number(length) <= 10 * (LONGEST_MESSAGE + LONGEST_STACK);
  if (!isOwn) return void response.writeHead(403).end();
  const form = new URLSearchParams(await text(request));
  const place = "movie" in outcome ? await describeStack(form.get("stack") ?? "", outcome.movie) : [];
  const report = [form.get("message"), ...place].join("\n").replace(/[^\P{Cc}\n]/gu, " ");
  console.error(report);
  response.writeHead(200, { "Content-Type": "text/plain; charset=utf-8" }).end(report);
}
