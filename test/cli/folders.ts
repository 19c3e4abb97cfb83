import {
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
import { dirname, join, relative } from "node:path";
import { onTestFinished } from "vitest";

export type Tree = Record<string, string | Uint8Array | { link: string }>;

export function writeTree(folder: string, tree: Tree) {
  for (const [name, contents] of Object.entries(tree)) {
    const path = join(folder, name);
    mkdirSync(dirname(path), { recursive: true });
    if (typeof contents === "object" && "link" in contents) symlinkSync(contents.link, path);
    else writeFileSync(path, contents);
  }
}

/** A temporary folder that lasts until the current test ends. */
export function folderWith(tree: Tree = {}) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "molehill-test-")));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  writeTree(folder, tree);
  return folder;
}

/** Every file's text by path, and each folder as its path with `/` for text. */
export function readTree(folder: string) {
  return Object.fromEntries(
    readdirSync(folder, { recursive: true, withFileTypes: true }).map((entry) => {
      const path = join(entry.parentPath, entry.name);
      return [relative(folder, path), entry.isFile() ? readFileSync(path, "utf8") : "/"];
    }),
  );
}
