import { statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import type { Disk } from "./disk.ts";
import { InputError } from "./types.ts";

export const EXTENSION = /\.as$/i;

const LISTED_FILES = 20;

/** Throws unless `entry` is an ActionScript file, with the files that may have been meant. */
export function checkEntry(entry: string, disk: Disk): void {
  const stats = statSync(entry, { throwIfNoEntry: false });
  if (stats?.isDirectory()) {
    const folders = [entry, ...["src", "source"].flatMap((name) => disk.find(entry, [name]))];
    const files = folders.flatMap((folder) =>
      [...disk.list(folder)].flatMap((name) => (EXTENSION.test(name) ? join(folder, name) : [])),
    );
    const shown = files.length > LISTED_FILES ? [...files.slice(0, LISTED_FILES), "…"] : files;
    const choice = files.length > 0 ? `. It may be one of:\n  ${shown.join("\n  ")}` : ", which ends in .as";
    throw new InputError(`${entry}: this is a folder. Name the file of the demo's root class${choice}`);
  }
  if (!stats) {
    const [meant] = disk.find(dirname(entry), [`${basename(entry).replace(EXTENSION, "")}.as`]);
    throw new InputError(
      `${entry}: there is no such file${meant && meant !== join(entry) ? `. Did you mean ${meant}?` : ""}`,
    );
  }
  if (!EXTENSION.test(entry)) {
    throw new InputError(
      `${entry}: Molehill ports source, and reads no SWF or project file. Name the root class's file, ending in .as`,
    );
  }
}
