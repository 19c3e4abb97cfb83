import { rmSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { formatDiagnostics } from "../../src/porter/diagnostics.ts";
import { Porter } from "../../src/porter/port.ts";
import { openProject } from "../../src/porter/project/index.ts";
import { folderWith, writeTree } from "../cli/folders.ts";

const NAMES = ["A", "B", "C", "D"];
const eachClass = (text) => NAMES.map((name) => text.replaceAll("%", name));
const TYPES = ["int", "Number", "String", "*"];

/** The parts of a class, each with the forms that an edit may give it. A program starts with the first of each. */
const classParts = (name) => ({
  place: ["src/kit", "src/kit", "lib/kit", "src/other", "src/kit", "lib/kit", "gone"],
  tag: ["", "dynamic", '[SWF(width="50")]'],
  base: ["", "extends Sprite", ...eachClass("extends %").slice(0, NAMES.indexOf(name) + (name === "B" ? 2 : 0))],
  field: [...TYPES.map((type) => `public var value:${type};`), "private var value:int = 1;", "own var value:int;", ""],
  next: [
    ...eachClass("public var next:%;"),
    "public var next:Vector.<A>;",
    "public function get next():B { return null; }",
  ],
  method: [
    ...TYPES.map((type) => `public function take(x:${type}):${type} { return x; }`),
    "public function take(x:int = 1):void { trace(arguments, value); }",
    "private function take(x:int):void {}",
  ],
  constant: ["1", "-1", "0.5", ...eachClass("%.K + 1")].map((value) => `public static const K:Number = ${value};`),
  statics: [
    "",
    "static var made:Date = new Date();",
    "static var twice:int; static var twice:A;",
    `var early${name}:Array = [late${name}]; var late${name}:int = 2;`,
  ],
  constructor: ["", "() { take(1); }", "(x:int = 0) { value = x; super(); }", "(x:String = null) {}"].map(
    (rest) => rest && `public function ${name}${rest}`,
  ),
  body: [
    "",
    "trace(shared(1.5), count++, CONFIG::level);",
    ...eachClass("new %(1.5).value = 1.5; var i:int = %.K, type:* = %;"),
    ...eachClass("var i:int = new %().next.value; new %().next.next.take(1.5); var s:Sprite = new %().next;"),
  ],
  extra: ["", 'include "../../part.as";', '[Embed(source="/a.png")] public static var Picture:Class;', "", "", "("],
});

const PARTS = {
  ...Object.fromEntries(NAMES.map((name) => [name, classParts(name)])),
  Main: {
    base: ["Sprite", ...NAMES],
    body: ["A, B, C, D", "D", "new C.Picture(), B, D", "A, B, C, D, Later", "A, B, C, D, 1", "C, D", "A, ("],
  },
  files: {
    "part.as": ["var part:int;", "var part:B; var value:uint;", "var part:String;", undefined],
    "src/a.png": ["one", "two", undefined],
    "lib/a.png": ["three", undefined],
    "src/Later.as": [undefined, "package { public class Later {} }", "package { public class Other {} }"],
    "src/later.as": [undefined, ""],
    "src/kit/own.as": ['"a"', '"b"', '""'].map((uri) => `package kit { public namespace own = ${uri}; }`),
    "src/kit/shared.as": TYPES.map((type) => `package kit { public function shared(x:${type}):* { return x; } }`),
    "src/kit/count.as": ["int", "Number = Math.random()"].map((rest) => `package kit { public var count:${rest}; }`),
    "asconfig.json": [
      [1, "src", "lib"],
      [0.5, "src", "lib"],
      [1, "lib", "src"],
    ].map(([value, ...paths]) =>
      JSON.stringify({
        mainClass: "Main",
        compilerOptions: { "source-path": paths, define: [{ name: "CONFIG::level", value }] },
      }),
    ),
  },
};

const IMPORTS = "import flash.display.*; import kit.*; import other.*; use namespace own;";

function treeOf(choices) {
  const partsOf = (group) =>
    Object.fromEntries(
      Object.entries(PARTS[group]).map(([part, forms]) => [part, forms[choices.get(group + part) ?? 0]]),
    );
  const main = partsOf("Main");
  const tree = {
    ...partsOf("files"),
    "lib/kit/.keep": "",
    "src/other/.keep": "",
    "src/Main.as": `package { ${IMPORTS} public class Main extends ${main.base} { function run() { trace(${main.body}); } } }`,
  };
  for (const name of NAMES) {
    const { place, tag, base, body, ...members } = partsOf(name);
    tree[`${place}/${name}.as`] = `package ${place.slice(4)} { ${IMPORTS}
      ${tag} public class ${name} ${base} { ${Object.values(members).join("\n")} function run${name}():void { ${body} } } }`;
  }
  return Object.fromEntries(Object.entries(tree).filter(([, text]) => text !== undefined));
}

function outcome({ modules, diagnostics, ...rest }) {
  const ported = modules.map(({ source, code, map }) => [source.path, code, map().mappings]);
  return JSON.stringify([ported, formatDiagnostics(diagnostics), rest], null, 1);
}

/** Gives out copies of the files, of which nothing can have been remembered. */
function unremembered(project) {
  const find = project.findDefinition.bind(project);
  const copy = (file) => file && { ...file };
  return Object.assign(project, { entry: copy(project.entry), findDefinition: (...name) => copy(find(...name)) });
}

const SLOTS = Object.entries(PARTS).flatMap(([group, parts]) =>
  Object.entries(parts).map(([part, forms]) => ({ key: group + part, forms: forms.length })),
);
const edit = fc.tuple(fc.constantFrom(...SLOTS), fc.nat()).map(([{ key, forms }, form]) => [key, form % forms]);
const saves = fc.array(fc.array(edit, { minLength: 1, maxLength: 3 }), { maxLength: 60, size: "max" });

test("after any edits, a port gives what a first port would", () => {
  const property = fc.property(saves, (sequence) => {
    const porter = new Porter();
    const folder = folderWith();
    const open = () => openProject({ entry: join(folder, "src/Main.as") });
    let choices = new Map();
    let tree = {};
    const save = (next) => {
      const before = tree;
      tree = treeOf(next);
      for (const path in before) if (!(path in tree)) rmSync(join(folder, path));
      writeTree(folder, Object.fromEntries(Object.entries(tree).filter(([path, text]) => before[path] !== text)));
      const ported = porter.port(open());
      expect(outcome(ported)).toBe(outcome(new Porter().port(unremembered(open()))));
      return ported.modules.length > 0;
    };
    expect(save(choices)).toBe(true);
    // An edit that leaves an error is undone, or most of a sequence would have no code to compare.
    for (const edits of sequence) {
      const next = new Map([...choices, ...edits]);
      if (save(next)) choices = next;
    }
  });
  fc.assert(property, { seed: 17, numRuns: Number(process.env.MOLEHILL_EDIT_RUNS ?? 4) });
});

test.each([
  ["a method", "function take(x:A):void {} function take(x:int):void {}", ""],
  ["a variable", "var n:int; var n:A;", ""],
  ["a getter", "function get n():int { return 0; } function get n():A { return null; }", ""],
  ["a class", "", "public class A { public var next:A; }"],
])("%s that is pasted twice is reported as by a first port, and can be mended", (_, members, more) => {
  const textOf = (members, more) => `package { public class A { public var next:A; ${members} } ${more} }`;
  const folder = folderWith({ "Main.as": "package { public class Main { var a:A = new A().next; } }" });
  const porter = new Porter();
  const open = () => openProject({ entry: join(folder, "Main.as") });
  const counts = [textOf("", ""), textOf(members, more), textOf("", "")].map((text) => {
    writeTree(folder, { "A.as": text });
    const ported = porter.port(open());
    expect(outcome(ported)).toBe(outcome(new Porter().port(unremembered(open()))));
    return ported.modules.length;
  });
  expect(counts).toEqual([2, 0, 2]);
});

test.each([
  ["a body", "A", "return 1;", "return 2;", ["A"]],
  ["a signature", "A", "one():int", "one():Number", ["A", "B"]],
  ["a member that nothing names", "A", "{ public", "{ var more:int; public", ["A"]],
  ["a base class", "C", "class C", "class C extends A", ["C"]],
])("an edit to %s gives new modules only where the code differs", (_, name, from, to, changed) => {
  const tree = {
    "Main.as": "package { public class Main { var b:B, c:C; } }",
    "A.as": "package {\npublic class A { public function one():int { return 1; } } }",
    "B.as": "package { public class B { var i:int = new A().one(); } }",
    "C.as": "package { public class C {} }",
  };
  const folder = folderWith(tree);
  const porter = new Porter();
  const port = () => porter.port(openProject({ entry: join(folder, "Main.as") })).modules;
  const before = port();
  writeTree(folder, { [`${name}.as`]: "(" });
  expect(port()).toEqual([]);
  writeTree(folder, { [`${name}.as`]: tree[`${name}.as`].replace(from, to) });
  const fresh = port().filter((module) => !before.includes(module));
  expect(fresh.map(({ outputPath }) => outputPath).sort()).toEqual(changed.map((one) => `${one}.ts`));
});
