import { createHash } from "node:crypto";
import {
  existsSync,
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmdirSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, join, resolve } from "node:path";
import { InputError } from "../porter/project/index.ts";
import { OUTPUT_RECORD } from "../porter/project/loadable.ts";
import { contains } from "../porter/project/paths.ts";

/** Contents by path, with forward slashes. */
export type Files = Map<string, string | Uint8Array>;

/** The hash of each file that the last run wrote, by path. */
type Hashes = Map<string, unknown>;

const RECORD_VERSION = 1;
const LISTED_CONFLICTS = 10;

/**
 * Writes all of `files` into `folder`, or none. Of what is already there, it replaces and removes only what an earlier
 * run wrote and nobody has changed since; `force` lets it overwrite any file, but still remove no other.
 */
export function writeOutput(folder: string, files: Files, force: boolean = false): void {
  const root = resolve(folder);
  if (existsSync(root) && !statSync(root).isDirectory()) throw new InputError(`--out ${folder}: this is not a folder`);

  const earlier = readRecord(root);
  const hashes = new Map([...files].map(([path, contents]) => [path, hash(contents)]));
  const record = `${JSON.stringify({ version: RECORD_VERSION, files: Object.fromEntries(hashes) }, null, 2)}\n`;

  const blocked = [...files.keys(), OUTPUT_RECORD].filter((path) => !isPlainPlace(root, path));
  if (blocked.length > 0) {
    throw refusal(folder, blocked, "a folder, file or symbolic link is in the way of these. Name another --out");
  }
  if (!force) {
    if (!earlier && existsSync(root) && readdirSync(root).some((name) => !name.startsWith("."))) {
      throw new InputError(
        `--out ${folder}: the folder holds files that Molehill did not write. ` +
          "Name an empty or new folder, or pass --force to write among them",
      );
    }
    const edited = [...files.keys()].filter(
      (path) => existsSync(join(root, path)) && !hasHash(root, path, hashes.get(path), earlier?.get(path)),
    );
    if (edited.length > 0) {
      throw refusal(folder, edited, "these files are your own or have your edits. Name another --out, or pass --force");
    }
  }

  const stale = [...(earlier ?? [])].flatMap(([path, earlierHash]) =>
    !files.has(path) && isPlainPlace(root, path) && hasHash(root, path, earlierHash) ? [path] : [],
  );
  replaceFiles(root, new Map([...files, [OUTPUT_RECORD, record]]), stale);
}

/** Writes everything aside first, then moves it into place; if a move fails, those before it are undone. */
function replaceFiles(root: string, files: Files, stale: readonly string[]): void {
  const undo: (() => void)[] = [];
  const makeFolder = (path: string): void => {
    const created = mkdirSync(path, { recursive: true });
    if (created) undo.push(() => rmSync(created, { recursive: true }));
  };
  const move = (from: string, to: string): void => {
    renameSync(from, to);
    undo.push(() => renameSync(to, from));
  };

  // With a listener, Ctrl-C waits for this synchronous work to end.
  const finishFirst = (): void => {};
  process.on("SIGINT", finishFirst);
  try {
    makeFolder(root);
    const staging = mkdtempSync(join(root, ".molehill-"));
    undo.push(() => rmSync(staging, { recursive: true }));
    const paths = [...files.keys()];
    for (const [index, contents] of [...files.values()].entries())
      writeFileSync(join(staging, `new${index}`), contents);
    for (const [index, path] of [...stale, ...paths].entries()) {
      if (existsSync(join(root, path))) move(join(root, path), join(staging, `old${index}`));
    }
    for (const [index, path] of paths.entries()) {
      makeFolder(dirname(join(root, path)));
      move(join(staging, `new${index}`), join(root, path));
    }
    undo.length = 0;
    rmSync(staging, { recursive: true });
    for (const path of stale) removeEmptyFolders(root, dirname(join(root, path)));
  } finally {
    for (const step of undo.reverse()) step();
    process.off("SIGINT", finishFirst);
  }
}

function removeEmptyFolders(root: string, folder: string): void {
  for (let path = folder; path !== root && existsSync(path) && readdirSync(path).length === 0; path = dirname(path)) {
    rmdirSync(path);
  }
}

/** A record that is missing, damaged or from a later Molehill vouches for nothing. */
function readRecord(root: string): Hashes | undefined {
  try {
    const { version, files } = JSON.parse(readFileSync(join(root, OUTPUT_RECORD), "utf8"));
    return version === RECORD_VERSION ? new Map(Object.entries(files)) : undefined;
  } catch {
    return undefined;
  }
}

/** Whether `path` stays inside `root`, passes through no symbolic link, and is a file or not there yet. */
function isPlainPlace(root: string, path: string): boolean {
  if (!contains(root, join(root, path))) return false;
  const steps = path.split(/[\\/]/);
  for (let count = 1; count <= steps.length; count++) {
    const stats = lstatSync(join(root, ...steps.slice(0, count)), { throwIfNoEntry: false });
    if (!stats) break;
    if (count < steps.length ? !stats.isDirectory() : !stats.isFile()) return false;
  }
  return true;
}

function hasHash(root: string, path: string, ...hashes: unknown[]): boolean {
  return existsSync(join(root, path)) && hashes.includes(hash(readFileSync(join(root, path))));
}

export function hash(contents: string | Uint8Array): string {
  return createHash("sha256").update(contents).digest("hex").slice(0, 16);
}

function refusal(folder: string, paths: readonly string[], reason: string): InputError {
  const lines = paths.slice(0, LISTED_CONFLICTS).map((path) => `\n  ${join(folder, path)}`);
  if (paths.length > LISTED_CONFLICTS) lines.push(`\n  and ${paths.length - LISTED_CONFLICTS} more`);
  return new InputError(`Nothing was written: ${reason}.${lines.join("")}`);
}
