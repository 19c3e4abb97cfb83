import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect, test } from "vitest";
import { molehill } from "../cli/command.ts";
import { folderWith } from "../cli/folders.ts";
import { installedCopy } from "../support/built.ts";

// A block whose fence has a file name is saved under it. The inspector's tests run the one `js` block.
const page = readFileSync("docs/testing-agal.md", "utf8");
const blocks = [...page.matchAll(/^```(\w+) ?(\S*)\n([\s\S]*?)^```/gm)].map(([, language, name, code]) => ({
  language,
  name,
  code,
}));
const files = Object.fromEntries(blocks.filter(({ name }) => name).map(({ name, code }) => [name, code]));

test("the manual has no example that is not run, and its first is ten lines long", () => {
  expect(blocks.filter(({ name }) => !name).map(({ language }) => language)).toEqual(["sh", "json", "js"]);
  expect(blocks[0].code.trimEnd().split("\n")).toHaveLength(10);
});

test("the manual's tests pass in a project of their own", () => {
  const folder = folderWith({
    ...files,
    "package.json": '{ "type": "module" }',
    "node_modules/molehill": { link: installedCopy() },
    "node_modules/vitest": { link: resolve("node_modules/vitest") },
  });
  const vitest = [join(folder, "node_modules/vitest/vitest.mjs"), "run"];
  const env = { ...process.env, NO_COLOR: "1" };
  const { stdout, stderr, status } = spawnSync(process.execPath, vitest, { cwd: folder, encoding: "utf8", env });
  expect(status, stdout + stderr).toBe(0);
  expect(stdout).toMatch(/Tests +3 passed \(3\)/);
});

test("the manual's commands do what it says", () => {
  const folder = folderWith(files);
  const commands = blocks
    .find(({ language }) => language === "sh")
    .code.trim()
    .split("\n");
  const results = commands.map((command) => molehill(folder, ...command.split(" ").slice(1)));
  expect(results.map(({ status, stderr }) => [status, stderr])).toEqual(commands.map(() => [0, ""]));
  expect(results[2].stdout).toBe(files["leaf.vertex.agal"]);
  expect(results[3].stdout).toContain("// kil ft1.x");
});
