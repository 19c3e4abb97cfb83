import fc from "fast-check";
import { expect, test } from "vitest";
import { formatDiagnostic } from "../../src/porter/diagnostics.ts";
import { main, port, problems, run } from "./support.ts";

test.each([
  ["new LogoSymbol();", /^4:5 Cannot find LogoSymbol, .*Flash IDE/],
  ["var logo:LogoSymbol;", /^4:10 Cannot find LogoSymbol\. .*Flash IDE/],
  ["import lib.Tween; Tween.to();", /^4:19 Cannot find lib\.Tween\. .*library lib: looked in src.*--source-path/],
  ["import lib.ui.*; new Knob();", /^4:22 Cannot find lib\.ui\.Knob\. .*library lib.*--source-path/],
  ["import flash.net.ServerSocket; new ServerSocket();", /^4:36 Molehill lacks flash\.net\.ServerSocket/],
  ["new AGALMiniAssembler();", /^4:5 AGALMiniAssembler is not imported\. Add: import com\.adobe\.utils\./],
  ["new Point().wobble();", /^4:13 Molehill lacks flash\.geom\.Point\.wobble/],
  ["new Point(1, 2, 3);", /^4:1 new Point takes 0 to 2 arguments, not 3/],
  ["new Point().length = 1;", /^4:1 Point\.length is read-only/],
  ["var o:* = super;", /^4:11 "super" must be followed/],
  ["window.close();", /^4:1 Cannot find window/],
  ["CONFIG::debug { }", /^4:1 CONFIG::debug is not defined.*--define/],
  ['include "a.as";', /^4:1 Cannot include this file: it was not found/],
  ["/(a(?R))/.test('');", /^4:1 JavaScript cannot read this regular expression/],
  ["var a:int = (1 + ;", /^4:18 Syntax error: expected an expression but found ";"/],
  ["trace('open);", /^4:14 Syntax error: expected the closing quote but found the end of the line/],
])("%s is reported with its place and advice", (body, expected) => {
  expect(problems(main(body))).toEqual([expect.stringMatching(expected)]);
});

test.each([
  ['source="model.obj"', /add mimeType=/],
  ['source="missing.png"', /Cannot embed this file: it was not found\./],
])("[Embed(%s)] is reported", (entries, expected) => {
  expect(problems(main("", `[Embed(${entries})] var A:Class;`))).toEqual([expect.stringMatching(expected)]);
});

test("an embedded file that is missing fails only where it is used, or in a strict port", async () => {
  const files = main(
    'trace("started"); for each (var C:Class in [A, B]) try { new C(); } catch (e:Error) { trace(e.message); }',
    '[Embed(source="art/missing.png")] static const A:Class;',
    'import flash.display.Bitmap; [Embed(source="missing.jpg")] class B extends Bitmap {}',
  );
  expect(await run(files, { allowsWarnings: true })).toEqual([
    "started",
    expect.stringContaining("file missing.png was not found"),
    expect.stringContaining("file missing.jpg was not found"),
  ]);
  expect(port(files, { strict: true }).diagnostics).toMatchObject([{ severity: "error" }, { severity: "error" }]);
});

test("all problems in all files come in one run, without echoes, and no code comes with them", () => {
  const { diagnostics, modules } = port({
    ...main("var a:Broken = new Broken(); a.anything();\nnew Orphan(); one(); two();"),
    Broken: "package { public class Broken { var } }",
    Orphan: "package { public class Orphan extends Lost { function Orphan() { super(1); inherited(); } } }",
  });
  expect(diagnostics.map(({ source, line, column }) => `${source.path}:${line}:${column}`)).toEqual([
    "/demo/Main.as:5:15",
    "/demo/Main.as:5:22",
    "/demo/Broken.as:1:37",
    "/demo/Orphan.as:1:39",
  ]);
  expect(modules).toEqual([]);
});

test("a problem is shown with a caret, and without control characters", () => {
  const [diagnostic] = port(main('\t\ttrace("\u001b", nothing);')).diagnostics;
  expect(formatDiagnostic(diagnostic).split("\n").slice(1)).toEqual(['  trace(" ", nothing);', "             ^"]);
});

test("a call that was left unfinished is left out, with a warning", () => {
  const { diagnostics, modules } = port(main("var m:Matrix3D; m.append()"));
  expect(diagnostics).toMatchObject([{ severity: "warning", line: 4, column: 17 }]);
  expect(modules[0].code).toContain("/* m.append() */;");
});

test("a font in a SWF that is missing gives way to the browser's, with a warning", () => {
  const { diagnostics } = port(main("", '[Embed(source="missing.swf", symbol="Pixel Seven")] var F:Class;'));
  expect(diagnostics).toMatchObject([{ severity: "warning" }]);
});

test("a name whose namespace is not open is not found", () => {
  const members = "namespace a; namespace b; a function f():void {} b function f():void {}";
  expect(problems(main("a::f(); b::f(); f();", members))).toEqual([expect.stringMatching(/^4:17 Cannot find f/)]);
});

const chain = (length) =>
  Object.fromEntries(
    Array.from({ length }, (_, i) => [
      `C${i}`,
      `package { public class C${i} ${i + 1 < length ? `extends C${i + 1}` : ""} {} }`,
    ]),
  );

test("100 levels of inheritance work, and 500 are refused", async () => {
  expect(await run(chain(100))).toEqual([]);
  expect(problems(chain(500))).toContainEqual(expect.stringMatching(/inherit more than 100 levels/));
});

const branches = (length) => Array.from({ length }, (_, i) => `if (n == ${i}) trace(${i});`).join(" else ");

test("500 branches of an if work, and 3,000 are refused", async () => {
  expect(await run(main(`var n:int = 499; ${branches(500)}`))).toEqual(["499"]);
  expect(problems(main(branches(3000)))).toEqual([expect.stringMatching(/more than 1000 branches/)]);
});

test("a class that inherits from itself is reported", () => {
  const files = { A: "package { public class A extends B {} }", B: "package { public class B extends A {} }" };
  expect(problems(files)).toEqual([expect.stringMatching(/inherits from itself/)]);
});

test.each([
  ["brackets", `${"(".repeat(100_000)}1`],
  ["arrays", "[".repeat(100_000)],
  ["blocks", "{".repeat(100_000)],
  ["operators", `${"!".repeat(100_000)}1`],
  ["calls", `trace${"()".repeat(100_000)}`],
  ["members", `trace${".a".repeat(100_000)}`],
  ["types", `var v:${"Vector.<".repeat(100_000)}`],
  ["XML", `x = ${"<a>".repeat(100_000)}`],
])("%s that nest past the limit are refused", (_, body) => {
  expect(problems(main(body))).toEqual([expect.stringMatching(/nests more than 200 levels/)]);
});

test("a file past the size limit is refused", () => {
  expect(problems({ Main: " ".repeat(20_000_001) })).toEqual([expect.stringMatching(/longer than 20,000,000/)]);
});

test("nesting below the limit works", async () => {
  expect(await run(main(`trace(${"(1 + ".repeat(150)}0${")".repeat(150)});`))).toEqual(["150"]);
});

test("long flat code is not nesting", () => {
  const numbers = Array.from({ length: 500_000 }, (_, i) => (i % 7) - 3.5).join(", ");
  const body = `var v:Vector.<Number> = Vector.<Number>([${numbers}]);
    var s:String = ${Array(20_000).fill("n").join(' + "a" + ')};
    ${Array.from({ length: 1000 }, (_, i) => `if (n == ${i}) n++;`).join(" else ")}`;
  const { modules, diagnostics } = port(main(body, "var n:int;"));
  expect(diagnostics).toEqual([]);
  expect(modules[0].code.includes(`[${numbers}]`)).toBe(true);
});

test("damaged source gives problems or code that reaches the end, and never a crash", () => {
  const { Main } = main(
    `var d:Dictionary = new Dictionary, v:Vector.<int> = new <int>[1.5];\nfor each (var n:uint in v) { d[n--] += v.length++; }
    try { v.sort(m); } catch (e:RangeError) { function f():* { return this; } }\nswitch (typeof d) { case "a": delete d[f]; }
    var g:Function = function(a:int = 1, ...r):void { k *= a as Number; }, p:Point = Point(d.p) || new Point(int(k), 2);`,
    "static var s:Main = new Main(); var k:int; function m(a:*, b:*):int { return a is Main ? 1 : 0; } function get z():int { return k; }",
    "class A { function A() { super(); } } class B extends A { var q:int; function B() { q = 1; super(); } }",
  );
  const tokens = Main.match(/\s+|\w+|[^\w\s]/g);
  const place = fc.nat(tokens.length - 1);
  fc.assert(
    fc.property(fc.array(fc.tuple(place, fc.option(place)), { minLength: 1, maxLength: 2 }), (changes) => {
      const changed = [...tokens];
      for (const [at, from] of changes) changed[at] = from === null ? "" : tokens[from];
      const text = changed.join("");
      const { modules, diagnostics } = port({ Main: `${text}\n// end` });
      if (modules.length === 0) expect(diagnostics).not.toEqual([]);
      else expect(modules[0].code).toContain("// end");
    }),
    { seed: 1, numRuns: 500 },
  );
});

test("one statement may declare tens of thousands of variables that belong to the whole function", () => {
  const names = Array.from({ length: 40_000 }, (_, i) => `a${i}`);
  const { modules } = port(main(`while (false) { var ${names}; }`));
  expect(modules[0].code.match(/let a\d+:/g)).toHaveLength(names.length);
});
