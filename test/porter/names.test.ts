import { expect, test } from "vitest";
import { main, port, run } from "./support.ts";

test("a local wins over a field in the whole function, even above its var", async () => {
  const body = "trace(n, this.n); var n:int = 2; trace(n);";
  expect(await run(main(body, "private var n:int = 7;"))).toEqual(["0 7", "2"]);
});

test("members inherited from a Flash class need no this", async () => {
  const Main = `package { import flash.geom.Point;
    public class Main extends Point { public function Main() { x = 3; y = 4; trace(length); } } }`;
  expect(await run({ Main })).toEqual(["5"]);
});

test("two reads of a method are equal, so a listener can be removed", async () => {
  const body = `var d:EventDispatcher = new EventDispatcher();
    d.addEventListener("a", heard); d.dispatchEvent(new Event("a"));
    d.removeEventListener("a", this.heard); d.dispatchEvent(new Event("a"));
    trace(count, heard == self().heard);`;
  const members = "var count:int; function heard(e:Event):void { count++; } function self():Main { return this; }";
  expect(await run(main(body, members))).toEqual(["1 true"]);
});

test("a method stays bound when read from an untyped value, by name, or through super", async () => {
  const after = `class A { public var n:int = 1; public function get1():int { return n; } }
    class B extends A { override public function get1():int { return 2; } public function base():Function { return super.get1; } }`;
  const body = `var o:* = new A(), name:String = "get1";
    var f:Function = o.get1, g:Function = o[name]; trace(f(), g(), new B().base()());`;
  expect(await run(main(body, "", after))).toEqual(["1 1 1"]);
});

test("a store to an inherited static reaches the class that declares it", async () => {
  const after = `class A { public static var n:int = 1; }
    class B extends A { public function B() { n = 5; } }`;
  expect(await run(main("new B(); trace(A.n);", "", after))).toEqual(["5"]);
});

test("a subclass's static may have the name of its base's and another type", async () => {
  const after = `class A { public static function make(n:int):int { return n; } }
    class B extends A { public static function make():String { return "b"; } }`;
  expect(await run(main("trace(A.make(1), B.make());", "", after))).toEqual(["1 b"]);
});

test("statics may be called name and length", async () => {
  const members = `static var name:String = "n"; static const length:int = 3;`;
  expect(await run(main("trace(name, Main.length);", members))).toEqual(["n 3"]);
});

test("a private name reused by a subclass is a second slot", async () => {
  const after = `class A { private var v:int = 1; private function m():int { return v; } public function a():int { return m(); } }
    class B extends A { public var v:String = "two"; private function m():String { return v; } public function b():String { return m(); } }`;
  expect(await run(main("var b:B = new B(); trace(b.a(), b.b(), b.v);", "", after))).toEqual(["1 two two"]);
});

test("same-package, top-level, wildcard and fully qualified names are found", async () => {
  const named = (name, packageName) =>
    `package ${packageName} { public class ${name} { public static const N:String = "${packageName}${name}"; } }`;
  const lines = await run({
    "a/Main":
      "package a { import b.*; import c.Far; public class Main { function Main() { trace(Near.N, Top.N, Far.N, b.Far.N, Wild.N); } } }",
    "a/Near": named("Near", "a"),
    Top: named("Top", ""),
    "b/Far": named("Far", "b"),
    "b/Wild": named("Wild", "b"),
    "c/Far": named("Far", "c"),
  });
  expect(lines).toEqual(["aNear Top cFar bFar bWild"]);
});

test("a package that shares its name with an imported class still leads to its other classes", async () => {
  const lines = await run({
    ...main("import Ship.Ship; trace(new Ship.Mast() is Ship.Mast, Ship.MASTS);"),
    "Ship/Ship": "package Ship { public class Ship { public static const MASTS:int = 3; } }",
    "Ship/Mast": "package Ship { public class Mast {} }",
  });
  expect(lines).toEqual(["true 3"]);
});

test("after the package block, a wildcard import comes before a class that the block imports by name", async () => {
  const lines = await run({
    Main: `package { import flash.events.Event; public class Main { function Main() { trace(Event, new Inner().type); } } }
      import engine.*; class Inner { public var type:* = new Event().origin; }`,
    "engine/Event": `package engine { public class Event { public var origin:String = "engine"; } }`,
  });
  expect(lines).toEqual(["[class Event] engine"]);
});

test("an unused import is dropped, even of something that does not exist", () => {
  const Main = "package {\nimport flash.display.ShaderJob;\nimport lost.Thing;\npublic class Main {}\n}";
  expect(port({ Main }).modules[0].code).not.toMatch(/Shader|Thing/);
});

test("a class may have the name of a Flash class that it uses", async () => {
  const Point =
    "package { import flash.geom.Point; public class Point { function Point() { trace(new flash.geom.Point(1, 2)); } } }";
  expect(await run({ Point })).toEqual(["(x=1, y=2)"]);
});

test("classes after the package are usable from a static initialiser above them, in braces or not", async () => {
  const after = "class A { public var n:int = 1; }\n{\nclass B { public var n:int = 2; }\n}\nconst C:int = 3;";
  expect(await run(main("trace(a.n, b.n, C);", "static var a:A = new A(), b:B = new B();", after))).toEqual(["1 2 3"]);
});

test("a file may define a function or a constant in place of a class", async () => {
  const lines = await run({
    ...main("import u.half; import u.BIG; trace(half(BIG));"),
    "u/half": "package u { public function half(n:int):int { return n / 2; } }",
    "u/BIG": "package u { public const BIG:int = 7; }",
  });
  expect(lines).toEqual(["3"]);
});

test("nested functions are hoisted, and reach the instance by bare names but not by this", async () => {
  const body = `trace(early());
    function early():int { return n; }
    var own:Function = function():String { return this.tag + n; };
    trace(own.call({ tag: "t" }), (function():int { return n + 1; })());`;
  expect(await run(main(body, "var n:int = 4;"))).toEqual(["4", "t4 5"]);
});

test("arguments is an Array, and callee is the function", async () => {
  const body = `var d:EventDispatcher = new EventDispatcher();
    d.addEventListener("a", function(e:Event):void { trace("once", arguments.length); d.removeEventListener("a", arguments.callee); });
    d.addEventListener("a", heard); d.dispatchEvent(new Event("a")); d.dispatchEvent(new Event("a"));`;
  const members = `function heard(e:Event):void { trace("method"); e.target.removeEventListener("a", arguments.callee); }`;
  expect(await run(main(body, members))).toEqual(["once 1", "method"]);
});

test("in an accessor, callee is a function of its own, and not the property's value", async () => {
  const members = `var seen:Array = [];
    function get a():int { seen.push(arguments.callee); return 0; }
    function set a(v:int):void { seen.push(arguments.callee); }
    function set b(v:int):void { seen.push(arguments.callee); }`;
  const body =
    "a = 1; a = 2; b = a; trace(seen[0] is Function, seen[0] == seen[1], seen[1] == seen[2], seen[1] == seen[3]);";
  expect(await run(main(body, members))).toEqual(["true true false false"]);
});

test("a member in a custom namespace may share its name with a public one", async () => {
  const lines = await run({
    ...main(
      "import n.inner; use namespace inner; trace(only(), both(), inner::both(), this.inner::both());",
      "inner function only():int { return 1; } public function both():int { return 2; } inner function both():int { return 3; }",
    ),
    "n/inner": "package n { public namespace inner; }",
  });
  expect(lines).toEqual(["1 2 3 3"]);
});

test("variables may have names that JavaScript or the porter needs", async () => {
  const body = `var let:int = 1, await:int = 2, bind:Function = m, cast:Point = [null][0], Main:int = N;
    trace(let + await + bind() + Main, cast);`;
  expect(await run(main(body, "static const N:int = 8; function m():int { return 4; }"))).toEqual(["15 null"]);
});

test("classes can be found by name and asked for theirs", async () => {
  const lines = await run({
    ...main(`import a.b.C; var linked:C; var c:Class = getDefinitionByName("a.b.C") as Class;
      trace(getQualifiedClassName(new c()), getQualifiedClassName(new Point()), getQualifiedClassName(1));
      trace(getDefinitionByName("flash.geom.Matrix"));
      try { getDefinitionByName("a.Nothing"); } catch (e:ReferenceError) { trace(e.errorID); }`),
    "a/b/C": "package a.b { public class C {} }",
  });
  expect(lines).toEqual(["a.b::C flash.geom::Point int", "[class Matrix]", "1065"]);
});

test("a Namespace made of a package's name reaches what the package defines", async () => {
  const body = 'var ns:Namespace = new Namespace("cmodule.kit"); ns::state += 1; trace((ns::state).toFixed(1));';
  const files = { ...main(body), "cmodule/kit/state": "package cmodule.kit { public var state:int = 6; }" };
  expect(await run(files)).toEqual(["7.0"]);
});
