import { closeSync, openSync, readFileSync, readSync, statSync } from "node:fs";
import { getBOMEncoding, normalizeEncoding, TextDecoder } from "@exodus/bytes/encoding.js";
import { displayPath } from "./paths.ts";
import { InputError } from "./types.ts";

export const MEGABYTE = 1024 * 1024;
export const SOURCE_LIMIT = 32 * MEGABYTE;

const LFS_POINTER = "version https://git-lfs.github.com/spec/";

/** Enough of a file to tell its kind. Of one that cannot be read, nothing. */
export function startOf(path: string): Buffer {
  const start = Buffer.alloc(LFS_POINTER.length);
  let file: number | undefined;
  try {
    if (statSync(path).isFile()) file = openSync(path, "r");
    return start.subarray(0, file === undefined ? 0 : readSync(file, start));
  } catch {
    return start.subarray(0, 0);
  } finally {
    if (file !== undefined) closeSync(file);
  }
}

/** A clone that is made without Git LFS has a note in place of each file that is kept there. */
export function lfsProblem(path: string): string | undefined {
  if (startOf(path).toString() !== LFS_POINTER) return undefined;
  return 'is only a pointer to a file in Git LFS. Get the file with "git lfs pull"';
}

/** Throws unless `path` is a file of at most `limit` bytes. */
export function checkFile(path: string, limit: number): void {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) throw new InputError(`${displayPath(path)}: there is no such file`);
  if (!stats.isFile()) throw new InputError(`${displayPath(path)}: this is not a file`);
  if (stats.size > limit) {
    throw new InputError(`${displayPath(path)}: the file is larger than the limit of ${limit / MEGABYTE} MB`);
  }
  const problem = lfsProblem(path);
  if (problem) throw new InputError(`${displayPath(path)}: this ${problem}`);
}

/** Reads a text file of at most `limit` bytes. A byte order mark wins over `fallback`, and is dropped. */
export function readText(path: string, limit: number, fallback: string = "utf-8"): string {
  if (["replacement", null].includes(normalizeEncoding(fallback))) {
    throw new InputError(`--encoding ${fallback} is unknown. Use a name such as utf-8, gbk, shift_jis or windows-1252`);
  }
  checkFile(path, limit);
  const bytes = readFileSync(path);
  const decoder = new TextDecoder(getBOMEncoding(bytes) ?? fallback, { fatal: true });
  try {
    return decoder.decode(bytes);
  } catch {
    const [validPart] = new TextDecoder(decoder.encoding).decode(bytes).split("\uFFFD", 1);
    const lines = validPart.split(/\r\n?|\n/);
    throw new InputError(
      `${displayPath(path)}:${lines.length}:${lines[lines.length - 1].length + 1}: the file is not valid ` +
        `${decoder.encoding.toUpperCase()}. Save it as UTF-8, or name its encoding with --encoding ` +
        "(such as gbk, shift_jis, windows-1251, windows-1252 or utf-16le)",
    );
  }
}
