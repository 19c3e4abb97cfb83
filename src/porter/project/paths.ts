import { realpathSync } from "node:fs";
import { isAbsolute, relative, sep } from "node:path";

/** Whether `path` is `folder` or lies below it, going by the names alone. */
export function contains(folder: string, path: string): boolean {
  const steps = relative(folder, path);
  return !isAbsolute(steps) && steps.split(sep)[0] !== "..";
}

/** The way from `folder` to `path`, with forward slashes on every system. */
export function relativeUrl(folder: string, path: string): string {
  return relative(folder, path).replaceAll(sep, "/");
}

/** A path as a message shows it: short where it lies below the working folder. */
export function displayPath(path: string): string {
  return contains(process.cwd(), path) ? relative(process.cwd(), path) || "." : path;
}

/** Equal for names that Windows or macOS, where most demos were written, take for the same file. */
export function fold(name: string): string {
  return name.normalize().toLowerCase();
}

const LISTED_LINES = 40;

/** Indented lines, to end a message with. */
export function listing(lines: readonly string[]): string {
  const more = lines.length > LISTED_LINES ? [`and ${lines.length - LISTED_LINES} more`] : [];
  return [...lines.slice(0, LISTED_LINES), ...more].map((line) => `\n  ${line}`).join("");
}

/** A path that the user typed, as the disk spells it and with no symbolic link, so that it can be compared with others. */
export function canonical(path: string): string {
  return realpathSync.native(path);
}
