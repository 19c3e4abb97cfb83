import { existsSync, mkdirSync, mkdtempSync, readdirSync, renameSync, rmdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

/** Contents by path, with forward slashes. */
export type Files = Map<string, string | Uint8Array>;

const STAGING = ".molehill-writing-";
const STOP_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT", "SIGBREAK"] as const;

/**
 * Writes everything aside first, then moves it into place; if a move fails, those before it are undone.
 * The first of `files` is the last old one to go and the first new one to come. With the folder's record there, even
 * a process that is killed leaves only files that the record vouches for.
 */
export function replaceFiles(root: string, files: Files, stale: readonly string[]): void {
  const undo: (() => void)[] = [];
  const makeFolder = (path: string): void => {
    const created = mkdirSync(path, { recursive: true });
    if (created) undo.push(() => rmSync(created, { recursive: true }));
  };
  const move = (from: string, to: string): void => {
    renameSync(from, to);
    undo.push(() => renameSync(to, from));
  };

  // With a listener, a signal waits for this synchronous work to end.
  const finishFirst = (): void => {};
  for (const signal of STOP_SIGNALS) process.on(signal, finishFirst);
  try {
    makeFolder(root);
    const staging = mkdtempSync(join(root, STAGING));
    undo.push(() => rmSync(staging, { recursive: true }));
    const paths = [...files.keys()];
    for (const [index, contents] of [...files.values()].entries()) {
      writeFileSync(join(staging, `new${index}`), contents);
    }
    for (const [index, path] of [...stale, ...paths.toReversed()].entries()) {
      if (existsSync(join(root, path))) move(join(root, path), join(staging, `old${index}`));
    }
    for (const [index, path] of paths.entries()) {
      makeFolder(dirname(join(root, path)));
      move(join(staging, `new${index}`), join(root, path));
    }
    undo.length = 0;
    for (const name of readdirSync(root)) if (name.startsWith(STAGING)) rmSync(join(root, name), { recursive: true });
    for (const path of stale) removeEmptyFolders(root, dirname(join(root, path)));
  } finally {
    for (const step of undo.reverse()) step();
    for (const signal of STOP_SIGNALS) process.off(signal, finishFirst);
  }
}

function removeEmptyFolders(root: string, folder: string): void {
  for (let path = folder; path !== root && existsSync(path) && readdirSync(path).length === 0; path = dirname(path)) {
    rmdirSync(path);
  }
}
