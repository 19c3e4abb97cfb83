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
  const wasDecoded =
    size === text.length + 3 || size === 2 + 2 * text.length || /[\x80-\uf77f\uf800-\uffff]/.test(text);
  if (!wasDecoded) return new Uint8Array(text.length).map((_, i) => text.charCodeAt(i));
  const [utf8, utf16] = ["utf-8", "utf-16le"].map((charSet) => encodeText(`\ufeff${text}`, charSet));
  return utf8.length !== size && utf16.length === size ? utf16 : utf8;
}
