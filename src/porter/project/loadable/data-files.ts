import { readFileSync, statSync } from "node:fs";
import { inflateSync } from "node:zlib";
import { legacyHookDecode } from "@exodus/bytes/encoding.js";
import { MEGABYTE } from "../text.ts";

/** Formats that name other files. */
export const DATA_FILE = /\.(xml|json|txt|csv|plist|fnt|pex|tmx|obj|mtl|dae|3ds|ase|awd|a3d|f3d)$/i;
const MEDIA_FILE = /\.(png|jpe?g|gif|atf|mp3|mp4|swf|pbj|md2|md5mesh|md5anim|zf3d|bin|dat|zip)$/i;
export const SERVER_SCRIPT = /\.(php\d?|aspx?|ashx|jsp|cfm|cgi|pl|py|rb)$/i;
/** How JSON and XML begin, which editors save under extensions of their own. */
const MARKUP = /^\s*[<[{]/;
const DATA_LIMIT = 16 * MEGABYTE;
const UNPACKED_LIMIT = 4 * DATA_LIMIT;

/** The engines' own model formats are a header, of at most this many bytes, and then often a zlib stream. */
const LONGEST_HEADER = 16;

/** Most of a binary model is numbers, whose bytes would pass for every short word. */
const READABLE = /[\t\n\r -\ufffc]{3,}/g;

/** Whether a server would have sent such a file as it is. A script's own text was never public. */
export function isPlainDownload(name: string): boolean {
  return DATA_FILE.test(name) || MEDIA_FILE.test(name);
}

function unpacked(bytes: Uint8Array): Uint8Array {
  for (let start = 0; start <= LONGEST_HEADER; start++) {
    if (bytes[start] !== 0x78) continue;
    try {
      return inflateSync(bytes.subarray(start), { maxOutputLength: UNPACKED_LIMIT });
    } catch {
      // That byte only looked like the start of a stream.
    }
  }
  return bytes;
}

/** The text in which a level or a model names further files. Empty for any other file. `contents` win over the disk's. */
export function textOfData(path: string, contents?: Uint8Array): string {
  if ((contents?.length ?? statSync(path).size) > DATA_LIMIT) return "";
  const bytes = contents ?? readFileSync(path);
  const isData = DATA_FILE.test(path) || MARKUP.test(legacyHookDecode(bytes.subarray(0, LONGEST_HEADER)));
  return (isData && legacyHookDecode(unpacked(bytes)).match(READABLE)?.join("\n")) || "";
}
