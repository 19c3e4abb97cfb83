import { unzipSync } from "fflate";
import { checkUnpackedSize, readSwf, type Swf } from "./container.ts";
import { SwfError } from "./SwfError.ts";

/** The name that every tool gives the SWF in a `.swc`. Its catalog tells nothing that the bytecode does not. */
const LIBRARY = "library.swf";

export const isSwc = (file: Uint8Array): boolean => String.fromCharCode(...file.subarray(0, 2)) === "PK";

/** Reads a `.swf`, or the one inside a `.swc`. */
export function readSwfOrSwc(file: Uint8Array): Swf {
  return readSwf(isSwc(file) ? libraryOf(file) : file);
}

function libraryOf(archive: Uint8Array): Uint8Array {
  let entries: Record<string, Uint8Array>;
  let found = false;
  try {
    entries = unzipSync(archive, {
      filter({ name, originalSize }) {
        if (name !== LIBRARY || found) return false;
        checkUnpackedSize(originalSize);
        found = true;
        return true;
      },
    });
  } catch (problem) {
    throw problem instanceof SwfError ? problem : new SwfError("the archive is corrupt or cut off");
  }
  if (!found) throw new SwfError(`the archive has no ${LIBRARY}`);
  return entries[LIBRARY];
}
