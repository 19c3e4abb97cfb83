import {
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onTestFinished, TestRunner } from "vitest";
import { relativeUrl } from "../../src/porter/project/paths.ts";

export type Tree = Record<string, string | Uint8Array | { link: string }>;

/** Windows lets only some users make symbolic links. For the others, the test is skipped. */
function makeLink(target: string, path: string) {
  try {
    symlinkSync(target, path);
    lstatSync(path);
  } catch (error) {
    if (process.platform !== "win32") throw error;
    TestRunner.getCurrentTest()?.context.skip();
  }
}

export function writeTree(folder: string, tree: Tree) {
  for (const [name, contents] of Object.entries(tree)) {
    const path = join(folder, name);
    mkdirSync(dirname(path), { recursive: true });
    if (typeof contents === "object" && "link" in contents) makeLink(contents.link, path);
    else writeFileSync(path, contents);
  }
}

/** A temporary folder that lasts until the current test ends. */
export function folderWith(tree: Tree = {}) {
  const folder = realpathSync.native(mkdtempSync(join(tmpdir(), "molehill-test-")));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  writeTree(folder, tree);
  return folder;
}

/** Every file's text by path, and each folder as its path with `/` for text. */
export function readTree(folder: string) {
  return Object.fromEntries(
    readdirSync(folder, { recursive: true, withFileTypes: true }).map((entry) => {
      const path = join(entry.parentPath, entry.name);
      return [relativeUrl(folder, path), entry.isFile() ? readFileSync(path, "utf8") : "/"];
    }),
  );
}
