import type { IncomingMessage, ServerResponse } from "node:http";
import { text } from "node:stream/consumers";

/** No file of a demo's is served under a name that starts with a dot. */
export const WARNING_PATH = ".warning";

const MOST_WARNINGS = 20;
const LONGEST_WARNING = 2000;

const STYLE =
  "position: fixed; top: 0; right: 0; width: min(28rem, 50%); max-height: 50%; overflow: auto; margin: 0; padding: 8px; " +
  "box-sizing: border-box; font: 12px/1.4 monospace; white-space: pre-wrap; overflow-wrap: anywhere; color: #320; background: #fe9e";

/** Shows what the movie warns the console of, such as a skipped draw, on the page too, and tells the terminal. */
export const WARNINGS_HTML = `<div id="warnings" role="status" hidden style="${STYLE}"><button style="float: right" onclick="parentNode.hidden = true">Dismiss</button></div>
    <script>
      for (const level of ["warn", "error"]) {
        const [log, seen] = [console[level], new Set()];
        console[level] = (...values) => {
          log(...values);
          const body = values.map(String).join(" ").slice(0, ${LONGEST_WARNING});
          if (seen.has(body) || seen.size >= ${MOST_WARNINGS}) return;
          seen.add(body);
          const warnings = document.getElementById("warnings");
          warnings.append(body + "\\n\\n");
          warnings.hidden = false;
          navigator.sendBeacon("${WARNING_PATH}", body);
        };
      }
    </script>`;

/** Any site can post to a local port, so only the page's own warnings are printed, and no control character. */
export async function printWarning(request: IncomingMessage, response: ServerResponse): Promise<void> {
  const { origin, host, "content-length": length } = request.headers;
  const isOwn = origin === `http://${host}` && Number(length) <= 4 * LONGEST_WARNING;
  if (isOwn) console.error(`warning: ${(await text(request)).replace(/[^\P{Cc}\n]/gu, " ")}`);
  response.writeHead(isOwn ? 204 : 403).end();
}
