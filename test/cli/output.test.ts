import { spawnSync } from "node:child_process";
import { existsSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { writeOutput } from "../../src/cli/output/index.ts";
import { hash } from "../../src/porter/project/output-record.ts";
import { folderWith, readTree, writeTree } from "./folders.ts";

const RECORD = ".molehill-output.json";

function write(folder: string, files: Record<string, string>, { force = false, ...rest } = {}) {
  const output = { command: "build", root: "Main.ts", originals: new Map(), projectFolder: folder, ...rest };
  return writeOutput(folder, { ...output, files: new Map(Object.entries(files)) }, force);
}

function contents(folder: string) {
  const { [RECORD]: _, ...rest } = readTree(folder);
  return rest;
}

/** Files, with a version 1 record of them all. */
function version1(files: Record<string, string>, version = 1) {
  const hashes = Object.fromEntries(Object.entries(files).map(([path, text]) => [path, hash(text)]));
  return { ...files, [RECORD]: JSON.stringify({ version, files: hashes }) };
}

test("a second run replaces and removes its own earlier files, and leaves the user's", () => {
  const out = join(folderWith(), "new/out");
  write(out, { "a.txt": "1", "old/b.txt": "1", "edited.txt": "1" });
  writeTree(out, { "mine.txt": "mine", "edited.txt": "mine" });
  write(out, { "a.txt": "2" });
  expect(contents(out)).toEqual({ "a.txt": "2", "mine.txt": "mine", "edited.txt": "mine" });
});

test("a version 1 record is read, and one of an unknown version vouches for nothing", () => {
  const withRecord = (version: number) => folderWith(version1({ "a.txt": "1" }, version));
  const known = withRecord(1);
  write(known, { "a.txt": "2" });
  expect(contents(known)).toEqual({ "a.txt": "2" });
  expect(() => write(withRecord(3), { "a.txt": "2" })).toThrow("--force");
});

test.each(["a.txt", "b.txt"])("%s, edited or added by the user, is overwritten only with --force", (name) => {
  const out = folderWith();
  write(out, { "a.txt": "1" });
  writeFileSync(join(out, name), "mine");
  const before = readTree(out);
  expect(() => write(out, { "a.txt": "2", "b.txt": "2" })).toThrow(new RegExp(`--force.\\n.*${name}`));
  expect(readTree(out)).toEqual(before);
  write(out, { "a.txt": "2", "b.txt": "2" }, { force: true });
  expect(contents(out)).toEqual({ "a.txt": "2", "b.txt": "2" });
});

test("a folder of the user's needs --force, which deletes nothing", () => {
  const out = folderWith({ "mine.txt": "mine" });
  expect(() => write(out, { "a.txt": "1" })).toThrow("--force");
  write(out, { "a.txt": "1" }, { force: true });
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
  expect(() => write(join(folder, "out"), { "src/notes.txt": "ours" }, { force: true })).toThrow("symbolic link");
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

describe("copies of the user's files", () => {
  function copying(original: string, tree = {}) {
    const projectFolder = folderWith({ [original]: "level", ...tree });
    const out = join(projectFolder, "bin");
    const originals = new Map([["level.txt", join(projectFolder, original)]]);
    write(out, { "a.txt": "1", "level.txt": "level" }, { projectFolder, originals, force: true });
    return { projectFolder, out, leaveOut: () => write(out, { "a.txt": "2" }, { projectFolder }) };
  }

  test("one that is no longer needed is removed while its original is there", () => {
    const { out, leaveOut } = copying("assets/level.txt");
    expect([leaveOut(), contents(out)]).toEqual([[], { "a.txt": "2" }]);
  });

  test("it is kept, and said to be, once the original is gone", () => {
    const { projectFolder, out, leaveOut } = copying("assets/level.txt");
    rmSync(join(projectFolder, "assets/level.txt"));
    expect([leaveOut(), contents(out)]).toEqual([[join(out, "level.txt")], { "a.txt": "2", "level.txt": "level" }]);
  });

  test.each([
    ["the original itself", "bin/level.txt", {}],
    ["the user's own copy", "assets/level.txt", { "bin/level.txt": "level" }],
  ])("%s, lying where the copy would go, is never removed", (_, original, tree) => {
    const { out, leaveOut } = copying(original, tree);
    leaveOut();
    expect(contents(out)).toEqual({ "a.txt": "2", "level.txt": "level" });
  });

  test("of a version 1 record, only what must have been generated is removed", () => {
    const own = { "level.txt": "1", "assets/page-tracking.js": "1", "src/tool.ts": "1" };
    const out = folderWith(version1({ "index.html": "1", "assets/movie-AbCd_f-1.js": "1", ...own }));
    write(out, { "index.html": "2" });
    write(out, { "index.html": "3" });
    expect(contents(out)).toEqual({ "index.html": "3", assets: "/", src: "/", ...own });
  });
});

describe.each([1, 2])("a ported project with a version %i record", (version) => {
  const PROJECT = { "index.html": "1", "src/start-movie.ts": "1", "src/Main.ts": "1", "src/Enemy.ts": "1" };
  function ported() {
    const out = folderWith(version === 1 ? version1(PROJECT) : {});
    if (version === 2) write(out, PROJECT, { command: "port" });
    return out;
  }

  test.each([
    ["build", { command: "build" }, "a ported project"],
    ["the port of another root class", { command: "port", root: "Other.ts" }, "another root class"],
  ])("is refused by %s, which removes nothing even when forced", (_, options, message) => {
    const out = ported();
    expect(() => write(out, { "index.html": "2" }, options)).toThrow(message);
    write(out, { "index.html": "2" }, { ...options, force: true });
    expect(contents(out)).toEqual({ ...PROJECT, src: "/", "index.html": "2" });
  });

  test("loses a class that is no longer used, unless that has edits", () => {
    const { "src/Enemy.ts": _, ...smaller } = PROJECT;
    const [plain, edited] = [ported(), ported()];
    write(plain, smaller, { command: "port" });
    expect(contents(plain)).toEqual({ ...smaller, src: "/" });
    writeTree(edited, { "src/Enemy.ts": "mine" });
    expect(() => write(edited, smaller, { command: "port" })).toThrow("Enemy.ts");
  });
});

describe.skipIf(process.platform === "win32")("a signal while files are being moved", () => {
  const FILES = { "a.txt": "2", "b/c.txt": "2", "d.txt": "2" };

  function writeUntil(signal: string, moves: number) {
    const out = folderWith();
    write(out, { "a.txt": "1", "old.txt": "1" });
    const script = `
      import fs from "node:fs";
      import { syncBuiltinESMExports } from "node:module";
      import { writeOutput } from ${JSON.stringify(new URL("../../src/cli/output/index.ts", import.meta.url))};
      const { renameSync } = fs;
      let moves = ${moves};
      fs.renameSync = (from, to) => {
        if (moves-- === 0) process.kill(process.pid, "${signal}");
        renameSync(from, to);
      };
      syncBuiltinESMExports();
      const files = new Map(Object.entries(${JSON.stringify(FILES)}));
      writeOutput(process.argv[1], { command: "build", root: "Main.ts", files, originals: new Map() });`;
    const { signal: endedBy } = spawnSync(process.execPath, [
      "--import",
      "tsx",
      "--input-type=module",
      "-e",
      script,
      out,
    ]);
    return { out, endedBy };
  }

  test.each(["SIGTERM", "SIGHUP"])("%s waits for the whole output", (signal) => {
    expect(contents(writeUntil(signal, 4).out)).toEqual({ ...FILES, b: "/" });
  });

  test.each([1, 5])("after SIGKILL at move %i, the next run puts it right", (moves) => {
    const { out, endedBy } = writeUntil("SIGKILL", moves);
    write(out, { "a.txt": "3" });
    const { b: _, ...files } = contents(out);
    expect([endedBy, files]).toEqual(["SIGKILL", { "a.txt": "3" }]);
  });
});
