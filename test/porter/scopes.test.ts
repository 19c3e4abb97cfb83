// Namespaces, `with`, directives, and names that only running can find.
import { expect, test } from "vitest";
import { formatDiagnostics } from "../../src/porter/diagnostics.ts";
import { main, port, problems, run } from "./support.ts";

const KIT = {
  "kit/inner": 'package kit { public namespace inner = "urn:inner"; }',
  "kit/outer": 'package kit { public namespace outer = "urn:outer"; }',
  "kit/Base": `package kit { public class Base { public function name():String { return "public"; } internal var near:int = 1; } }`,
  "kit/Part": `package kit { public class Part extends Base {
    inner function size():int { return 1; } outer function size():int { return 2; } outer function name():String { return "outer"; }
    private var _n:int; public function get n():int { return _n; } inner function set n(to:int):void { _n = to; } } }`,
  "kit/total": "package kit { public var total:int = 1; }",
};
const traces = async (body, members, after, options) =>
  (await run({ ...main(`import kit.*; ${body}`, members, after), ...KIT }, options)).join("|");

test.each([
  ["use namespace picks among members of one name", "use namespace inner; trace(new Part().size());", "1"],
  ["a qualifier picks one that is not open", "trace(new Part().outer::size(), new Part().name());", "2 public"],
  ["a namespace may be held in a variable", "var chosen:Namespace = outer; trace(new Part().chosen::size());", "2"],
  [
    "a qualifier works on an untyped value",
    "var o:* = new Part(); trace(o.inner::size(), o.outer::['size']());",
    "1 2",
  ],
  [
    "a computed name in a package's namespace finds one of Flash's classes",
    'var geom:Namespace = new Namespace("flash.geom"); var c:Class = geom::["Rectangle"]; trace(new c().width);',
    "0",
  ],
  [
    "a computed name that no package has is a ReferenceError",
    'var ns:Namespace = new Namespace("flash.concurrent"); try { ns::["Mutex"]; } catch (e:Error) { trace(e.errorID); }',
    "1065",
  ],
  ["namespaces with one URI are one", 'namespace same = "urn:outer"; trace(new Part().same::size());', "2"],
  [
    "a getter and its setter may be in two namespaces",
    "use namespace inner; var p:Part = new Part(); p.n = 4; trace(p.n);",
    "4",
  ],
  ["another file may store to a package's variable", "total += 1.5; trace(total);", "2"],
  [
    "with finds an untyped object's properties first",
    "var x:int = 1, y:int = 2, o:* = { x: 5 }; with (o) { x++; y = x * 1.5; } trace(x, y, o.x);",
    "1 9 6",
  ],
  ["with calls an untyped object's methods", "var o:* = new Point(3, 4); with (o) { offset(1, 0); trace(x); }", "4"],
  [
    "a var inside with stores to the object",
    "var p:Point = new Point(); with (p) { var x:Number = 5; } trace(p.x, x);",
    "5 NaN",
  ],
  [
    "a function in a block belongs to the whole function",
    "trace(f()); if (false) { function f():int { return 1; } }",
    "1",
  ],
  [
    "of two functions with one name the later counts",
    "function f():int { return 1; } function f():int { return 2; } trace(f());",
    "2",
  ],
  ["Number has Math's functions", "trace(Number.abs(-2), Number.PI > 3);", "2 true"],
])("%s", async (_, body, printed) => expect(await traces(body)).toBe(printed));

test("a member does not hide a package of its name", async () => {
  expect(await traces("trace(new kit.Part().name(), kit);", "public var kit:int = 3;")).toBe("public 3");
});

test.each([
  ["a store to an undeclared name makes a global", "undeclared = 2; trace(undeclared + 1); delete undeclared;", "3"],
  [
    "a read of an undeclared name is #1065",
    "try { missing; } catch (e:ReferenceError) { trace(e.errorID, typeof missing); }",
    "1065 undefined",
  ],
  [
    "a member that only a subclass has is found",
    "var shown:DisplayObject = new Sprite(); trace(shown.numChildren);",
    "0",
  ],
  [
    "an internal member of another package is not",
    "try { new Part().near; } catch (e:Error) { trace(e.errorID); }",
    "1069",
  ],
  ["Math counts its arguments", "try { Math.round(1.26, 1); } catch (e:Error) { trace(e.errorID); }", "1063"],
  ["a wrong count of arguments is #1063", "try { new Part().name(1); } catch (e:Error) { trace(e.errorID); }", "1063"],
])("outside strict mode, %s", async (_, body, printed) => {
  expect(await traces(body, "", "", { allowsWarnings: true })).toBe(printed);
  expect(port({ ...main(`import kit.*; ${body}`), ...KIT }, { strict: true }).modules).toEqual([]);
});

const LACKING = `import flash.net.ServerSocket; import flash.sensors.*;
  class Link extends ServerSocket { override public function close():void { super.close(); } }`;

test.each([
  [
    "serves as a type and in a test",
    "var s:ServerSocket, o:* = {}; trace(s, o is ServerSocket, o as Link);",
    "null false null",
  ],
  ["says that it is not supported", "trace(Geolocation.isSupported);", "false"],
  [
    "names itself when it is made",
    "try { new Link(); } catch (e:Error) { trace(e.message); }",
    "Molehill lacks flash.net.ServerSocket, and this code needs it.",
  ],
  [
    "names a constant when that is read",
    "try { BlendMode.WOBBLE; } catch (e:Error) { trace(e.message); }",
    "Molehill lacks flash.display.BlendMode.WOBBLE, and this code needs it.",
  ],
])("what Molehill lacks %s", async (_, body, printed) => {
  expect(await traces(body, "", LACKING, { allowsWarnings: true })).toBe(printed);
});

test("all that Molehill lacks is one warning, and a missing library is one error", () => {
  const other =
    "package { import flash.net.*; import com.acme.ui.*; public class Other { var s:ServerSocket, k:Knob; } }";
  const body = "import com.acme.Tween; new Other(); Tween.to(); new Point().wobble();";
  const [library, lacks, ...rest] = formatDiagnostics(port({ ...main(body), Other: other }).diagnostics);
  expect(library).toMatch(
    /^error: Cannot find the library com\.acme: looked in src\..*\n {2}com\.acme\.Tween .*\n {2}com\.acme\.ui\.Knob /,
  );
  expect(lacks).toMatch(
    /^warning: Molehill lacks these.*\n {2}flash\.geom\.Point\.wobble .*\n {2}flash\.net\.ServerSocket /,
  );
  expect(rest).toEqual([]);
});

const defines = new Map([
  ["CONFIG::debug", "false"],
  ["CONFIG::release", "!CONFIG::debug"],
  ["BUILD::name", "'a\"b'"],
]);

test.each([
  ["a block is kept or left out", "CONFIG::debug { missing(); /* c */ } CONFIG::release { trace(1); }", "", "1"],
  ["a constant is a value", "trace(CONFIG::debug, BUILD::name);", "", 'false a"b'],
  [
    "one of two methods is chosen",
    "trace(f());",
    "CONFIG::debug function f():int { return 1; }\nCONFIG::release function f():int { return 2; }",
    "2",
  ],
  ["a block in a class holds members", "trace(n);", "CONFIG::release { private var n:int = 3; }", "3"],
  [
    "a block with a variable is still an if's body",
    "if (false) CONFIG::release { var n:int; trace(1); }\ntrace(2);",
    "",
    "2",
  ],
  ["a block that is left out is still an if's body", "if (false) CONFIG::debug { trace(1); }\ntrace(2);", "", "2"],
])("with conditional compilation, %s", async (_, body, members, printed) => {
  expect((await run(main(body, members), { defines })).join("|")).toBe(printed);
});

test("an included file is part of the class, and may include another", async () => {
  const files = {
    ...main("trace(VERSION, more());", 'include "version.as";'),
    version: 'static const VERSION:int = 2; // two\ninclude "more.as"',
  };
  expect(await run({ ...files, more: "function more():int { return 3; }" })).toEqual(["2 3"]);
});

test("a problem has its own file and line, in an included file and below it", () => {
  const { diagnostics } = port({ ...main('include "part.as"\nsecond;'), part: "\n\nfirst;" });
  expect(diagnostics.map(({ source, line }) => `${source.path}:${line}`)).toEqual([
    "/demo/part.as:3",
    "/demo/Main.as:5",
  ]);
});

test("a file that includes itself is refused", () => {
  expect(problems({ ...main('include "loop.as"'), loop: 'include "loop.as"' })).toEqual([
    expect.stringMatching(/loop.as includes itself/),
  ]);
});

const REGISTERING = (name) =>
  `package { public class ${name} { trace("${name}"); public static function f():void {} } }`;

test.each([
  ["named as a value", "var link:Array = [A];"],
  ["named in a test", "this is A;"],
  ["asked for by name", 'var unused:A; getDefinitionByName("A");'],
  ["asked for a static method", "A.f();"],
])("a class's static code runs when it is %s", async (_, body) => {
  expect(await run({ ...main(`trace(1); ${body} trace(2);`), A: REGISTERING("A") })).toEqual(["1", "A", "2"]);
});

test("a class that is only a variable's type does not run its static code", async () => {
  expect(await run({ ...main("var a:A = [][0]; trace(a);"), A: REGISTERING("A") })).toEqual(["null"]);
});

test("code outside a file's classes waits until the file is used", async () => {
  const A = `package { public class A { public static function f():int { return n; } } }\nvar n:int = Main.start + 1;`;
  expect(await run({ ...main("start = 4; trace(A.f());", "public static var start:int;"), A })).toEqual(["5"]);
});

test("a base class may stand below its subclass", async () => {
  expect(await run(main("trace(new B().n);", "", "class B extends A {} class A { public var n:int = 1; }"))).toEqual([
    "1",
  ]);
});

test("a missing extension does not ask for a library whose classes all lie in packages below it", () => {
  const Kit = "package acme.core { public class Kit {} }";
  const body = "import acme.core.Kit; import acme.extensions.Sparks; new Sparks(new Kit());";
  const { diagnostics } = port({ ...main(body), "acme/core/Kit": Kit });
  expect(formatDiagnostics(diagnostics)).toEqual([expect.stringMatching(/^error: Some of acme is here.*\n.*Sparks/)]);
});

test("a class that is missing from a library which is there does not ask for the library", () => {
  const Kit = "package com.acme { public class Kit {} }";
  const { diagnostics } = port({ ...main("import com.acme.debug.Probe; new Probe();"), "com/acme/Kit": Kit });
  expect(formatDiagnostics(diagnostics)).toEqual([
    expect.stringMatching(/^error: Some of com\.acme is here.*\n.*Probe/),
  ]);
});
