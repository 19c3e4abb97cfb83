import { isUtf8 } from "node:buffer";
import { readFileSync } from "node:fs";
import { extname, join } from "node:path";
import type { Layout } from "./layout.ts";
import { contains, fold } from "./paths.ts";

/**
 * The text of a file with CRLF, if it has only LF and `code` can split lines only at CRLF. Such a program was written
 * on Windows, where git gave it the file with CRLF.
 */
export function withExpectedLineEnds(code: string, path: string): Uint8Array | undefined {
  if (!/\.split\(\s*["']\\r\\n["']/.test(code) || /\.split\(\s*(["']\\n|\/)/.test(code)) return undefined;
  const bytes = readFileSync(path);
  if (!bytes.includes("\n") || bytes.includes("\r") || bytes.includes(0) || !isUtf8(bytes)) return undefined;
  return Buffer.from(bytes.toString().replaceAll("\n", "\r\n"));
}

/** Whether the project's `.gitattributes` leaves a text file's line ends to the system. In doubt, it does not. */
export function hasSystemLineEnds({ projectFolders, boundary }: Layout, path: string): boolean {
  const rules = projectFolders
    .flatMap((folder) => (contains(folder, path) && boundary.admit(join(folder, ".gitattributes"))) || [])
    .flatMap((file) => readFileSync(file, "utf-8").split("\n"))
    .map((line) => fold(line).trim().split(/\s+/))
    .filter(([pattern]) => !/^#|^\*\.\w+$/.test(pattern) || pattern === `*${fold(extname(path))}`);
  return (
    rules.some(([pattern, ...words]) => /^\*(\.\w+)?$/.test(pattern) && words.some((word) => /^text\b/.test(word))) &&
    !rules.some((words) => words.some((word) => ["-text", "binary", "eol=lf"].includes(word)))
  );
}
