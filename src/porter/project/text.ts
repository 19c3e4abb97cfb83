import { readFileSync, statSync } from "node:fs";
import { displayPath } from "./paths.ts";
import { InputError } from "./types.ts";

export const MEGABYTE = 1024 * 1024;

/** Reads a text file of at most `limit` bytes, dropping its byte order mark. */
export function readText(path: string, limit: number, encoding: string = "utf-8"): string {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) throw new InputError(`${displayPath(path)}: there is no such file`);
  if (!stats.isFile()) throw new InputError(`${displayPath(path)}: this is not a file`);
  if (stats.size > limit) {
    throw new InputError(`${displayPath(path)}: the file is larger than the limit of ${limit / MEGABYTE} MB`);
  }

  const bytes = readFileSync(path);
  const decoder = strictDecoder(encoding);
  try {
    // Unless it streams, Node 20 reads windows-1252 as Latin-1 and loses the curly quotes.
    return decoder.decode(bytes, { stream: true }) + decoder.decode();
  } catch {
    const [validPart] = new TextDecoder(encoding).decode(bytes).split("\uFFFD", 1);
    const lines = validPart.split(/\r\n?|\n/);
    throw new InputError(
      `${displayPath(path)}:${lines.length}:${lines[lines.length - 1].length + 1}: the file is not valid ` +
        `${decoder.encoding.toUpperCase()}. Save it as UTF-8, or name its encoding with --encoding ` +
        "(such as gbk, shift_jis, windows-1251, windows-1252 or utf-16le)",
    );
  }
}

function strictDecoder(encoding: string): InstanceType<typeof TextDecoder> {
  try {
    return new TextDecoder(encoding, { fatal: true });
  } catch {
    throw new InputError(`--encoding ${encoding} is unknown. Use a name such as utf-8, gbk, shift_jis or windows-1252`);
  }
}
