import { unzipSync } from "fflate";
import { checkUnpackedSize, readSwf, type Swf } from "./container.ts";
import { SwfError } from "./SwfError.ts";

/** The name that every tool gives the SWF in a `.swc`. */
const LIBRARY = "library.swf";

export const isSwc = (file: Uint8Array): boolean => String.fromCharCode(...file.subarray(0, 2)) === "PK";

/** Reads a `.swf`, or the one inside a `.swc`. */
export function readSwfOrSwc(file: Uint8Array): Swf {
  const swf = isSwc(file) ? entryOf(file, LIBRARY) : file;
  if (!swf) throw new SwfError(`the archive has no ${LIBRARY}`);
  return readSwf(swf);
}

/** One file of a `.swc`. */
export function entryOf(archive: Uint8Array, wanted: string): Uint8Array | undefined {
  let entries: Record<string, Uint8Array>;
  let found = false;
  try {
    entries = unzipSync(archive, {
      filter({ name, originalSize }) {
        if (name !== wanted || found) return false;
        checkUnpackedSize(originalSize);
        found = true;
        return true;
      },
    });
  } catch (problem) {
    throw problem instanceof SwfError ? problem : new SwfError("the archive is corrupt or cut off");
  }
  return entries[wanted];
}
