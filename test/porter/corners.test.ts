// Rare forms of the language. Expected values follow from its rules, and every port passes tsc.
import { expect, test } from "vitest";
import { main, portedBody, problems, run } from "./support.ts";

const FAMILY = `class Base {
  public var n:int = 1; protected var _size:int;
  public function m(i:int):String { return "base" + i; }
  public function get size():int { return _size; } public function set size(to:int):void { _size = to; }
}`;
const heir = (body) => `${FAMILY} class Heir extends Base {
  override public function m(i:int):String { return "heir"; }
  override public function get size():int { return -1; } override public function set size(to:int):void {}
  public function go(key:String):* { ${body} }
}`;
const errorOf = (code) => `try { ${code}; trace("none"); } catch (e:Error) { trace(e.errorID); }`;

test.each([
  ["a method, with its arguments converted", `return super["m"](2.5);`, "base2"],
  ["a method as a value", `var f:Function = super[key]; return f(3);`, "base3"],
  ["a getter and a setter", `super["size"] = 4.5; super["size"] += 2; return super["size"];`, "6"],
  ["a field", `super["n"]++; return n + "," + super["n"];`, "2,2"],
  [
    "a name in a namespace",
    `var ns:Namespace = new Namespace(""); return super.ns::m(1) + super.ns::[key](2);`,
    "base1base2",
  ],
  ["nothing of the class's own", `try { super["go"](""); } catch (e:Error) { return e.errorID; }`, "1070"],
])("super with a key reaches %s", async (_, body, printed) => {
  expect(await run(main(`trace(new Heir().go("m"));`, "", heir(body)))).toEqual([printed]);
});

test.each([
  [
    "an object plus a number is its text in Flash's words",
    `var o:* = this, d:Object = Main, sum:* = this; sum += 2; trace(o + 1, 1 + d, this + true, o + null + 1, sum);`,
    "[object Main]1 1[class Main] [object Main]true [object Main]null1 [object Main]2",
  ],
  [
    "a built-in class has its statics by name",
    `var type:* = Array; trace(Array["NUMERIC"], type.DESCENDING, Number["abs"](-2), int["MAX_VALUE"], Number["MAX_VALUE"] > 1, String["fromCharCode"](65));`,
    "16 2 2 2147483647 true A",
  ],
  [
    "a static method that differs from JavaScript's does so by name too",
    `var json:* = JSON, type:* = Date; trace(json.stringify(new Point(1, 2)).indexOf("length") > 0, type.parse("1 2000 Jan UTC"));`,
    "true 946684800000",
  ],
  [
    "and when it is held as a Function",
    `var write:Function = JSON.stringify, read:Function = JSON.parse; trace(write(new Point(1, 2)).indexOf("length") > 0, JSON.stringify.apply(null, [1])); try { read("{"); } catch (e:Error) { trace(e.errorID); }`,
    "true 1|1132",
  ],
  [
    "a loop stores to any place",
    `var o:Object = { a: [] }, i:int = 1, k:String; for each (o.a[i + 1] in [7]); for (at()[i++] in { p: 1, q: 2 }); for ((k) in { r: 1 }); trace(o.a[2], list, k);`,
    "7 ,p,q r",
    "var list:Array = []; function at():Array { return list; }",
  ],
  [
    "a loop with three parts starts with any expression",
    `var i:int, j:int, o:Object = {}; for (i = 1, j = 2; i < 2; i++) trace(i + j); for (i ? j++ : j--; false; ); for (-i + 1; false; ); trace(j);`,
    "3|3",
  ],
  [
    "a literal is tested",
    `if ("a") trace(1); if ("") trace(0); while (null); trace(![], !undefined, 2 ? 3 : 4, "x" || "y", "" || "z", {} && 5); do { break; } while (/a/);`,
    "1|false true 3 x z 5",
  ],
  ["a void call is tested", `if (!f()) trace(f() || 1);`, "1", "function f():void {}"],
  [
    "a setter, a constructor and a void function give nothing back",
    `var o:* = this; n = 1; trace(o.v(), new Made() is Made);`,
    "set|undefined true",
    `function set n(to:int):void { if (to) return trace("set"); else return; } public function v():void { var x:* = 1; return x }`,
    "class Made { function Made() { var x:* = {}; return x; } }",
  ],
  [
    "a class that Molehill has only in part stands for its interface",
    `var out:IDataOutput = new flash.net.Socket(); trace(out != null);`,
    "true",
  ],
  [
    "of two properties with one name the first counts, and both are worked out",
    `var n:int, o:Object = { a: ++n, "a": ++n, 1: "x", "1": "y", b: n }; trace(o.a, o[1], o.b);`,
    "1 x 2",
  ],
  [
    "a function that TypeScript knows is applied to any list",
    `function twice(n:int):int { return 2 * n; } var list:Array = [1, 2]; trace(twice.apply(null, [3]), twice.call(null, "4"), Math.pow.apply(null, list));`,
    "6 8 1",
  ],
  [
    "a value may have changed since it was tested",
    `var v:Vector.<int> = new <int>[0];
    if (this.n == 0) { step(v); if (n == 1) trace("a"); switch (this.n) { case 1: trace("b"); } }
    if (1 == v[0]) { step(v); if (v[0] == 2) trace("c"); }
    for (; n == 2; ) { step(v); if (n == 3) trace("d"); }
    while (n != 4) step(v); step(v); if (n == 5) trace("e");`,
    "a|b|c|d|e",
    "var n:int; function step(v:Vector.<int>):void { n++; v[0]++; }",
  ],
  [
    "an error passes its own message to super()",
    `trace(new Fault(3).errorID, !new Fault(3).message);`,
    "3 true",
    "",
    "class Fault extends Error { function Fault(id:int) { super(message, id); } }",
  ],
  [
    "a class that embeds a file has a staged constructor",
    `trace(new Data().n);`,
    "2",
    "",
    `import flash.utils.ByteArray; class Bytes extends ByteArray { function Bytes() { fill(); } function fill():void {} }
    [Embed(source="a.bin", mimeType="application/octet-stream")]
    class Data extends Bytes { public var n:int = 1; override function fill():void { n++; } }`,
  ],
  [
    "a class gives its own methods to a Flash base",
    `trace(new Answer() is flash.net.Responder);`,
    "true",
    "",
    `import flash.net.Responder;
    class Answer extends Responder { function Answer() { super(this.done, failed); } function done(o:*):void {} function failed(o:*):void {} }`,
  ],
  [
    "a Stage3D call has a wrong constant",
    `var c:flash.display3D.Context3D; if (c) { c.setCulling("bak"); c.setCulling(flash.display3D.Context3DCompareMode.LESS); c.setBlendFactors("one", c ? "zero" : "nought"); } trace(1);`,
    "1",
  ],
  [
    "each branch calls a Flash base in its own way",
    `trace(new Either(0).type, new Either(1).type, new Either(2).type, new Either(2).seen, new Fault(true).errorID, new Fault(false).message);`,
    "zero one 2 2 7 b",
    "",
    `import flash.events.Event;
    class Either extends Event { public var seen:String = "no"; function Either(n:int) {
      var text:String = String(n);
      if (n == 0) super("zero"); else if (n == 1) { super("one", true); seen = "yes"; } else { super(text); seen = type; }
    } }
    class Fault extends Error { function Fault(a:Boolean) { if (a) super("a", 7); else super("b"); } }`,
  ],
  [
    "a class has a name that TypeScript keeps",
    `var n:number = new number(), e:enum = new enum(); trace(n, e, number.count, n is any, getQualifiedClassName(n).split("::")[1], n["m"]());`,
    "[object number] [object enum] 1 true number 1",
    "",
    `interface any {} class enum {} class number implements any { static var count:int = [1].length; public function m():int { return this["own"]; } private var own:int = 1; }`,
  ],
])("%s", async (_, body, printed, members = "", after = "") => {
  expect((await run(main(body, members, after))).join("|")).toBe(printed);
});

test.each([
  [
    "String",
    "toString() toLocaleString() split(this) replace(1,2) localeCompare() hasOwnProperty(1) match(1) lastIndexOf('',-n)",
  ],
  [
    "Array",
    "toString() join() concat() sort() sortOn('a') forEach(null) map(null) filter(null) every(null) removeAt(0)",
  ],
  ["Vector.<int>", "toString() join(this) concat() slice() sort(0) splice(0,n) map(null) filter(null)"],
  ["Date", "toString() toDateString()"],
  ["Error", "toString() getStackTrace() errorID"],
  ["RegExp", "toString() exec('') source"],
  ["Main", "toString() propertyIsEnumerable('a') setPropertyIsEnumerable('a')"],
])("a null %s has no members", async (type, members) => {
  const uses = members.split(" ");
  const printed = await run(main(`var x:${type}, n:int = 1; ${uses.map((use) => errorOf(`x.${use}`)).join("\n")}`));
  expect(uses.filter((_, i) => printed[i] !== "1009")).toEqual([]);
});

test("a class in a package may have a built-in's name", async () => {
  const files = {
    ...main(`var o:* = "5", n:Number = o; trace(n + 1, new own.Number().n, new own.Error() is Error, own.string.n);`),
    "own/Number": "package own { public class Number { public var n:int = 2; } }",
    "own/Error": "package own { public class Error {} }",
    "own/string": "package own { public class string { public static const n:int = 3; } }",
  };
  expect(await run(files)).toEqual(["6 2 false 3"]);
});

test("a compile-time constant keeps or drops an item of a literal", async () => {
  const body = `var o:Object = { CONFIG::on a: 1, CONFIG::off b: 2, c: 3, CONFIG::off d: 4 };
    trace([CONFIG::off 1, CONFIG::on "x", CONFIG::on, CONFIG::off o, CONFIG::on || 1, CONFIG::off {}], o.a, o.b, o.c, o.d);`;
  const defines = new Map(Object.entries({ "CONFIG::on": "true", "CONFIG::off": "false" }));
  expect(await run(main(body), { defines })).toEqual(["x,true,true 1 undefined 3 undefined"]);
});

test("a sum that is used as a number needs no helper", () => {
  expect(portedBody("n = a + 1 + n; n += a;", "var n:Number, a:*;")).not.toContain("add(");
});

test("a branch may not use the instance before its own super()", () => {
  const early = `import flash.events.Event;
    class E extends Event { function E(n:int) { if (n) super("a"); else { trace(type); super("b"); } } }`;
  expect(problems(main("new E(1);", "", early))).toEqual([expect.stringContaining("before super()")]);
});

test("for each needs an in", () => {
  expect(problems(main("for each (var i:int = 0; i < 1; i++);"))).toEqual([expect.stringContaining('expected "in"')]);
});
