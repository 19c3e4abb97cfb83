import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { hash, writeOutput } from "../../src/cli/output.ts";
import { folderWith, readTree, writeTree } from "./folders.ts";

const RECORD = ".molehill-output.json";

function write(folder: string, files: Record<string, string>, force = false) {
  writeOutput(folder, new Map(Object.entries(files)), force);
}

function contents(folder: string) {
  const { [RECORD]: _, ...rest } = readTree(folder);
  return rest;
}

test("a second run replaces and removes its own earlier files, and leaves the user's", () => {
  const out = join(folderWith(), "new/out");
  write(out, { "a.txt": "1", "old/b.txt": "1", "edited.txt": "1" });
  writeTree(out, { "mine.txt": "mine", "edited.txt": "mine" });
  write(out, { "a.txt": "2" });
  expect(contents(out)).toEqual({ "a.txt": "2", "mine.txt": "mine", "edited.txt": "mine" });
});

test("a version 1 record is read, and one of an unknown version vouches for nothing", () => {
  const withRecord = (version: number) =>
    folderWith({ "a.txt": "1", [RECORD]: JSON.stringify({ version, files: { "a.txt": hash("1") } }) });
  const known = withRecord(1);
  write(known, { "a.txt": "2" });
  expect(contents(known)).toEqual({ "a.txt": "2" });
  expect(() => write(withRecord(2), { "a.txt": "2" })).toThrow("--force");
});

test.each(["a.txt", "b.txt"])("%s, edited or added by the user, is overwritten only with --force", (name) => {
  const out = folderWith();
  write(out, { "a.txt": "1" });
  writeFileSync(join(out, name), "mine");
  const before = readTree(out);
  expect(() => write(out, { "a.txt": "2", "b.txt": "2" })).toThrow(new RegExp(`--force.\\n.*${name}`));
  expect(readTree(out)).toEqual(before);
  write(out, { "a.txt": "2", "b.txt": "2" }, true);
  expect(contents(out)).toEqual({ "a.txt": "2", "b.txt": "2" });
});

test("a folder of the user's needs --force, which deletes nothing", () => {
  const out = folderWith({ "mine.txt": "mine" });
  expect(() => write(out, { "a.txt": "1" })).toThrow("--force");
  write(out, { "a.txt": "1" }, true);
  expect(contents(out)).toEqual({ "a.txt": "1", "mine.txt": "mine" });
});

test("a fresh repository counts as empty, but its hidden files are not overwritten", () => {
  const out = folderWith({ ".git/HEAD": "", ".gitignore": "mine" });
  expect(() => write(out, { ".gitignore": "ours" })).toThrow(".gitignore");
  write(out, { "a.txt": "1" });
  expect(contents(out)).toMatchObject({ "a.txt": "1", ".gitignore": "mine" });
});

test("an output folder that came with a download cannot reach files outside it", () => {
  const folder = folderWith({
    "home/notes.txt": "mine",
    "out/src": { link: "../home" },
    [`out/${RECORD}`]: JSON.stringify({
      version: 1,
      files: { "../home/notes.txt": hash("mine"), "src/notes.txt": hash("mine") },
    }),
  });
  expect(() => write(join(folder, "out"), { "src/notes.txt": "ours" }, true)).toThrow("symbolic link");
  write(join(folder, "out"), { "a.txt": "1" });
  expect(readTree(join(folder, "home"))).toEqual({ "notes.txt": "mine" });
});

test("a write that fails half way leaves everything as it was", () => {
  const impossible = { "a.txt": "2", "new/c.txt": "2", "a.txt/child": "2" };
  const folder = folderWith();
  expect(() => write(join(folder, "new/out"), impossible)).toThrow();
  expect(existsSync(join(folder, "new"))).toBe(false);

  write(folder, { "old.txt": "1" });
  const before = readTree(folder);
  expect(() => write(folder, impossible)).toThrow();
  expect(readTree(folder)).toEqual(before);
});
