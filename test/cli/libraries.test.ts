import { join } from "node:path";
import { strToU8, zipSync } from "fflate";
import { expect, test } from "vitest";
import { Porter } from "../../src/porter/port.ts";
import { openProject } from "../../src/porter/project/index.ts";
import { LoadableFiles } from "../../src/porter/project/loadable/index.ts";
import { relativeUrl } from "../../src/porter/project/paths.ts";
import { classes, emptyClass, frames, swf as writeSwf } from "../art/write-swf.ts";
import { folderWith, type Tree } from "./folders.ts";

const MAIN = "package { public class Main {} }";

/** A movie of 3 x 2 pixels at 30 fps. */
function swf(names: string[], root?: string) {
  const tags = [names.map((name) => emptyClass("kit", name)), root ? classes({ [`kit.${root}`]: 0 }) : []];
  return writeSwf([tags, frames([])], { width: 3, height: 2, frameRate: 30 });
}

const swc = (...names: string[]) => zipSync({ "library.swf": swf(names) });

function open(tree: Tree, what: string, libraryPaths: string[] = []) {
  const folder = folderWith(tree);
  const project = openProject({
    entry: join(folder, what),
    libraryPaths: libraryPaths.map((path) => join(folder, path)),
  });
  const placeOf = (name: string) => {
    const file = project.findDefinition("kit", name);
    return file && relativeUrl(folder, file.compiledFrom ?? file.path);
  };
  return { folder, project, placeOf };
}

test("source wins, then --library-path, the project file, and the usual folders", () => {
  const tree = {
    "game/src/Main.as": MAIN,
    "game/src/kit/A.as": "",
    "game/asconfig.json":
      '{ "mainClass": "Main", "compilerOptions": { "source-path": ["src"], "library-path": ["named.swc"] } }',
    "elsewhere/given.swc": swc("A", "B"),
    "game/named.swc": swc("A", "B", "C"),
    "game/Libs/deep/usual.SWC": swc("A", "B", "C", "D"),
    "game/other/unused.swc": swc("E"),
  };
  const { project, placeOf } = open(tree, "game", ["elsewhere"]);
  expect([..."ABCDE"].map(placeOf)).toEqual([
    "game/src/kit/A.as",
    "elsewhere/given.swc",
    "game/named.swc",
    "game/Libs/deep/usual.SWC",
    undefined,
  ]);
  expect(project.listPackage("kit")).toEqual([..."ABCD"]);
  expect(project.findDefinition("kit", "B")).toMatchObject({
    outputPath: "kit/B.ts",
    text: expect.stringContaining("class B"),
  });
  expect(project.describeSearch()).toMatch(/src, .*given\.swc, .*named\.swc, .*usual\.SWC$/);
});

test("where nothing names a library, one may lie among the assets", () => {
  expect(open({ "src/Main.as": MAIN, "res/api/a.swc": swc("A") }, "src/Main.as").placeOf("A")).toBe("res/api/a.swc");
});

test("classes whose names differ only in letter case get modules whose names do not", () => {
  const { project } = open({ "Main.as": MAIN, "kit/AB.as": "", "lib/a.swc": swc("ab", "aB") }, "Main.as");
  const paths = ["ab", "aB", "AB"].map((name) => project.findDefinition("kit", name)?.outputPath);
  expect(paths).toEqual(["kit/ab-2.ts", "kit/aB-3.ts", "kit/AB.ts"]);
});

test.each([
  ["an expression named", '<dep id="kit:B" type="e"/><dep id="flash.utils:getTimer" type="e"/>', ["A", "B"]],
  ["only a signature named", '<dep id="kit:B" type="s"/>', ["A"]],
  ["a damaged catalog lists", '<dep id="kit:B" type="e">', ["A"]],
])("what is loaded with a library's class, of those that %s", (_, dependencies, expected) => {
  const script = `<script><def id="kit:A"/>${dependencies}</script>`;
  const catalog = strToU8(`<swc><libraries><library>${script}</library></libraries></swc>`);
  const { project } = open(
    {
      "Main.as": "package { import kit.A; public class Main extends A {} }",
      "libs/kit.swc": zipSync({ "library.swf": swf(["A", "B", "C"]), "catalog.xml": catalog }),
    },
    "Main.as",
  );
  const [, ...library] = new Porter().port(project).modules;
  expect(library.map(({ outputPath }) => outputPath)).toEqual(expected.map((name) => `kit/${name}.ts`));
  expect(library[0].code.includes('import "./B.ts";')).toBe(expected.includes("B"));
});

test.each([
  ["the newest", [], "libs/b.swc"],
  ["that of --library-path", ["libs/c.swc"], "libs/c.swc"],
])("of a class that several libraries have, %s wins", (_, given, winner) => {
  const dated = (mod: number) => {
    const catalog = `<swc><libraries><library><script mod="${mod}"><def id="kit:A"/></script></library></libraries></swc>`;
    return zipSync({ "library.swf": swf(["A"]), "catalog.xml": strToU8(catalog) });
  };
  const tree = { "Main.as": MAIN, "libs/a.swc": dated(20), "libs/b.swc": dated(30), "libs/c.swc": dated(10) };
  expect(open(tree, "Main.as", given).placeOf("A")).toBe(winner);
});

test("a damaged library is left out with a warning", () => {
  const tree = { "Main.as": MAIN, "libs/a.swc": swc("A").subarray(0, 50), "libs/b.swc": swc("A") };
  const { project, placeOf } = open(tree, "Main.as");
  expect([placeOf("A"), project.warnings]).toEqual([
    "libs/b.swc",
    [expect.stringMatching(/a\.swc: warning: .*left out/)],
  ]);
});

test("a Git LFS pointer is named as one, as a library and as an embedded file", () => {
  const pointer = `version https://git-lfs.github.com/spec/v1\noid sha256:${"0".repeat(64)}\nsize 12\n`;
  const { project } = open({ "Main.as": MAIN, "libs/a.swc": pointer, "sky.png": pointer }, "Main.as");
  expect(project.warnings).toEqual([expect.stringMatching(/a\.swc: warning: .*git lfs pull/)]);
  expect(project.resolveEmbed(project.entry, "sky.png")).toEqual({
    problem: expect.stringContaining("git lfs pull"),
    isAbsent: true,
  });
});

test("a library that a symbolic link leads out to is not read", () => {
  const tree = {
    "game/Main.as": MAIN,
    "game/libs/a.swc": { link: "../../a.swc" },
    "game/lib": { link: ".." },
    "a.swc": swc("A"),
  };
  expect(open(tree, "game/Main.as").placeOf("A")).toBeUndefined();
});

test("a SWF gives its root class, size and all its classes, and not the sources beside it", () => {
  const tree = { "Game.swf": swf(["Root", "Level"], "Root"), "kit/Level.as": "", "level.txt": "" };
  const { folder, project, placeOf } = open(tree, "Game.swf");
  expect(project).toMatchObject({
    name: "Game",
    entry: { outputPath: "kit/Root.ts" },
    linked: ["kit.Root", "kit.Level"],
  });
  expect(project.entry.text).toMatch(/\[SWF\(width="3", height="2", frameRate="30"/);
  expect(placeOf("Level")).toBe("Game.swf");
  expect(project.resolveEmbed(project.entry, "Game.swf")).toMatchObject({ asset: { path: join(folder, "Game.swf") } });
  expect(new LoadableFiles(project).find("level.txt")).toBe(join(folder, "level.txt"));
});

test.each([
  ["in a project's bin folder loads", "Game.as3proj", true],
  ["in a bin folder beside Flash Builder's template loads", "html-template/index.template.html", true],
  ["in any other bin folder does not load", "notes.txt", false],
])("a SWF %s files from beside that folder", (_, neighbour, isFound) => {
  const tree = { "bin/Game.swf": swf(["Root"], "Root"), "assets/car.awd": "", [neighbour]: "" };
  expect(new LoadableFiles(open(tree, "bin/Game.swf").project).find("assets/car.awd") !== undefined).toBe(isFound);
});

test("a folder that holds only a SWF opens that", () => {
  expect(open({ "bin/Game.swf": swf(["Root"], "Root") }, ".").project.name).toBe("Game");
});

test.each([
  ["is cut off", swf(["Root"], "Root").subarray(0, 60), /Game\.swf: .*cut off/],
  ["has no root class", swf(["Root"]), /Game\.swf: .*no root class/],
])("a SWF that %s is refused by name", (_, bytes, message) => {
  expect(() => open({ "Game.swf": bytes }, "Game.swf")).toThrow(message);
});

test("where nothing names a library, one beside the sources counts", () => {
  const tree = { "src/Main.as": MAIN, "src/a.swc": swc("A"), "b.swc": swc("B"), "other/c.swc": swc("C") };
  expect([..."ABC"].map(open(tree, "src/Main.as").placeOf)).toEqual(["src/a.swc", "b.swc", undefined]);
});
