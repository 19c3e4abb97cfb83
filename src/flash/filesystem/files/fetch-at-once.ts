import { encodeText } from "../../utils/bytes/text.ts";

/**
 * A file's bytes, with no wait for an event. On a page's own thread a browser gives that only as text: a character for
 * each byte, unless the file has a byte order mark. It then decodes the file, which `size` shows and lets us undo.
 */
export function fetchAtOnce(url: string, size: number | undefined): Uint8Array | undefined {
  const request = new XMLHttpRequest();
  request.open("GET", url, false);
  request.overrideMimeType("text/plain; charset=x-user-defined");
  try {
    request.send();
  } catch {
    return undefined;
  }
  if (request.status !== 200) return undefined;
  const text = request.responseText;
  if (size === 2 + 2 * text.length) return encodeText(`\ufeff${text}`, "utf-16le");
  const wasDecoded = size === text.length + 3 || /[\x80-\uf77f\uf800-\uffff]/.test(text);
  return wasDecoded
    ? encodeText(`\ufeff${text}`, "utf-8")
    : new Uint8Array(text.length).map((_, i) => text.charCodeAt(i));
}
