import { join } from "node:path";
import { expect, test } from "vitest";
import { Linker } from "../../src/cli/run/link/Linker.ts";
import { LINKER, wrap } from "../../src/cli/run/link/wrap.ts";
import { Porter } from "../../src/porter/port.ts";
import { portDemo } from "../../src/porter/project/demo.ts";
import { openProject } from "../../src/porter/project/index.ts";
import { folderWith, writeTree } from "./folders.ts";

/** Runs the first of the modules, and gives what they logged. */
async function logOf(modules) {
  const wrapped = await Promise.all(Object.entries(modules).map(([path, code]) => wrap(path, code)));
  const link = new Function(
    `"use strict"; return (${LINKER}).bind(null, { ${wrapped.map(({ text }) => text).join("")} });`,
  )();
  const log = [];
  await link({ molehill: { log: (value) => log.push(value) } }, "http://host/files/")(Object.keys(modules)[0]).done;
  return log;
}

const LOG = 'import { log as say } from "molehill";';

test.each([
  [
    "each module runs once, after its imports",
    {
      "a.ts": `${LOG} import "./x/b.ts"; import "./c.ts"; say("a");`,
      "x/b.ts": `${LOG} import "../c.ts"; say("b");`,
      "c.ts": `${LOG} say("c");`,
    },
    ["c", "b", "a"],
  ],
  [
    "in a cycle, a class arrives as soon as it is defined",
    {
      "a.ts": `${LOG} import { nameOfA } from "./b.ts"; export class A {} say(nameOfA());`,
      "b.ts": 'import { A as Other } from "./a.ts"; export function nameOfA(): string { return Other.name; }',
    },
    ["A"],
  ],
  [
    "a module is loaded on demand, with what it passes on",
    {
      "a.ts": `${LOG} export const done = Promise.resolve().then(() => import("./b.ts")).then(({ art }) => say(art)); say("first");`,
      "b.ts": 'export { art } from "./c.ts";',
      "c.ts": `${LOG} say("later"); export const art = 7;`,
    },
    ["first", "later", 7],
  ],
  [
    "a file's address starts from its module",
    { "x/a.ts": `${LOG} say(new URL("../b.png", import.meta.url).href);` },
    ["http://host/files/b.png"],
  ],
  [
    "text that looks like an import stays text",
    { "a.ts": `${LOG} say(\`😀\nimport "./b.ts";\`); export const toString = 1; say(toString);` },
    ['😀\nimport "./b.ts";', 1],
  ],
])("linked as in a browser: %s", async (_, modules, log) => expect(await logOf(modules)).toEqual(log));

test("a save changes one script of classes, and gives the scripts that a first link would", async () => {
  const folder = folderWith({
    "Main.as": "package { import flash.display.*; public class Main extends Sprite { var a:A, b:B; } }",
    "A.as": "package { public class A { var n:int = 1; } }",
    "B.as": "package { public class B {} }",
  });
  const scripts = async (porter, linker) => {
    const demo = portDemo(openProject({ entry: join(folder, "Main.as") }), porter);
    return [...(await linker.link({ demo, options: {}, loaded: () => new Map(), command: "run" })).files.keys()];
  };
  const kept = [new Porter(), new Linker()];
  const before = await scripts(...kept);
  writeTree(folder, { "A.as": "package { public class A { var n:int = 2; } }" });
  const after = await scripts(...kept);
  expect(after).toEqual(await scripts(new Porter(), new Linker()));
  const changed = after.filter((name) => name.endsWith(".js") && !before.includes(name));
  expect(changed).toEqual([expect.stringMatching(/classes-/), expect.stringMatching(/movie-/)]);
});
