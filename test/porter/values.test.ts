import fc from "fast-check";
import { expect, test } from "vitest";
import { main, problems, run } from "./support.ts";

const traces = async (body, members, after) => (await run(main(body, members, after))).join("|");

test("a Number is truncated and wrapped on every way into an int or a uint", async () => {
  const body = `var n:int = -7 / 2, u:uint = -1, v:Vector.<int> = new <int>[1.9]; v.push(2.9); v[2] = NaN; field = 4294967297;
    trace(n, u, v, field, same(2.5), half(7), same(), next(int.MAX_VALUE));`;
  const members = `var field:int; function same(n:int = 1.5):int { return n; } function half(n:int):int { return n / 2; }
    function next(n:int):int { return n + 1; }`;
  expect(await traces(body, members)).toBe("-3 4294967295 1,2,0 1 2 3 1 -2147483648");
});

test("a function converts its own arguments when its caller cannot know their types", async () => {
  const body = `var f:Function = show, o:* = this; f(2.5, "1.5"); o.whole(-1.5);`;
  const members =
    "function show(n:int, x:Number):void { trace(n, x + 1); } public function whole(n:int):void { trace(n); }";
  expect(await traces(body, members)).toBe("2 2.5|-1");
});

test("a compound assignment converts its result and evaluates its target once", async () => {
  const body = `var i:int = 5, k:int = 0, v:Vector.<int> = new <int>[1, 1]; i *= 0.5; v[k++] += 1.5; self().n /= 1 + 1; i -= 1 - 2;
    trace(i, k, v, n, calls);`;
  const members = "var n:int = 7, calls:int; function self():Main { calls++; return this; }";
  expect(await traces(body, members)).toBe("3 1 2,1 3 1");
});

test("counters wrap", async () => {
  const body = `var u:uint = 0, i:int = int.MAX_VALUE, n:uint = 2, alpha:uint = 255, color:uint = alpha << 24;
    trace(u--, u, ++i, color); while (n--) trace(n);`;
  expect(await traces(body)).toBe("0 4294967295 -2147483648 4278190080|1|0");
});

test("integer expressions give what the same steps give by ActionScript's rules", async () => {
  const operators = ["+", "-", "*", "/", "%", "<<", ">>", ">>>", "&", "|", "^"];
  const operand = fc.oneof(fc.constantFrom("i", "u", "x"), fc.constantFrom("3", "255", "0x80000000", "0.5", "(-2)"));
  const step = fc.tuple(
    fc.constantFrom("i", "u"),
    fc.constantFrom("", ...operators),
    operand,
    fc.constantFrom(...operators),
    operand,
  );
  const steps = fc.sample(step, { seed: 3, numRuns: 400 });
  const start = "i = -123456789; u = 3000000007; x = 77.7;";
  const statements = steps.map(
    ([target, compound, a, operator, b]) => `${start} ${target} ${compound}= ${a} ${operator} ${b};`,
  );
  const expected = statements.map((code) => new Function(`let i, u, x; ${code} return [i | 0, u >>> 0].join(" ");`)());
  expect(
    await run(main(`var i:int, u:uint, x:Number;\n${statements.map((code) => `${code} trace(i, u);`).join("\n")}`)),
  ).toEqual(expected);
});

test("untyped values are converted on their way into typed places", async () => {
  const body = `var parts:Array = "1.5 x".split(" "), f:Number = parts[0], s:String = parts[5], b:Boolean = parts[1], o:Object = parts[9];
    trace(f + 1, s, s == null, b, o, new Point(parts[0], 0).x + 1, "2 3".split(" ")[1] * 2);
    try { var p:Point = parts[0]; } catch (e:TypeError) { trace(e.errorID); }`;
  expect(await traces(body)).toBe("2.5 null true true null 2.5 6|1034");
});

test("an untyped value fits a Vector only if it is one of that element, or null", async () => {
  const body = `var all:Array = [new <int>[1], undefined, new <Point>[], new <Number>[1.5], "text"];
    for (var i:int = 0; i < all.length; i++) {
      var verdict:String = "";
      try { var ints:Vector.<int> = all[i]; verdict += ints === all[i] ? "same" : ints; } catch (e:TypeError) { verdict += e.errorID; }
      try { var any:Vector.<*> = all[i]; verdict += any ? " fits" : " null"; } catch (e:TypeError) { verdict += " " + e.errorID; }
      trace(verdict);
    }`;
  expect(await traces(body)).toBe("same 1034|null null|1034 fits|1034 1034|1034 1034");
});

test("fields and locals start at their type's default", async () => {
  const declarations = (prefix) =>
    `var ${prefix}i:int, ${prefix}n:Number, ${prefix}b:Boolean, ${prefix}a:*, ${prefix}s:String;`;
  const body = `${declarations("")} trace(i, n, b, a, s); trace(_i, _n, _b, _a, _s);`;
  expect(await traces(body, declarations("_"))).toBe("0 NaN false undefined null|0 NaN false undefined null");
});

test("a var belongs to its whole function", async () => {
  const body = `var fs:Array = [];
    for (var i:int = 0; i < 2; i++) { var sum:int; sum += 5; var copy:int = i; fs.push(function():int { return copy; }); }
    if (i) var late:String = "late"; else var never:int;
    switch (i) { case 1: var shared:int = 1; case 2: shared++; }
    var twice:int = 1, other:int = 2; var twice:int;
    trace(i, sum, fs[0](), late, shared, twice, other);`;
  expect(await traces(body)).toBe("2 10 1 late 1 1 2");
});

test("Vectors are filled, copied and converted", async () => {
  const body = `var a:Array = [1.5, "2"], v:Vector.<int> = Vector.<int>(a), w:Vector.<Vector.<Number>>= new Vector.<Vector.<Number>>(1, true);
    v.length = 3; v.length++; v.length += 1; a[0] = 9; var loose = new Vector.<uint>; loose.length = 1; loose[1] = -1;
    trace(v, w[0], w.fixed, v.fixed, new Vector.<Number>(2), Vector.<int>(v) == v, loose, new <int>[].pop());
    trace(new <int>[1, 3].map(function(n:int, ...rest):Number { return n / 2; }));
    try { w.length = 2; } catch (e:RangeError) { trace(e.errorID); }`;
  expect(await traces(body)).toBe("1,2,0,0,0 null true false 0,0 true 0,4294967295 0|0,1|1126");
});

test("as never converts or throws, and is knows primitives and interfaces", async () => {
  const after = "interface I {} interface J extends I {} class A implements J {} class B extends A {}";
  const body = `var two:* = "2", n:Number = two as Number, b:Object = new B(), e:Event = new ErrorEvent("e");
    trace(n, two as Point, two as String, b as I, 3.0 is int, 3.5 is int, -1 is uint, null is Object, two is String);
    trace(b is I, this is I, b is A, e is ErrorEvent, A is Class, trace is Function, new EventDispatcher() is IEventDispatcher);`;
  expect(await traces(body, "", after)).toBe(
    "0 null 2 [object B] true false false false true|true false true true true true true",
  );
});

test("a class called like a function is a cast", async () => {
  const body = `var o:Object = new Point(1, 2);
    trace(Point(o).y, Point(null), int("7.9"), uint(-1), Number("1e1"), String(null), String(this), Boolean("0"), new String(5) + 1);
    try { Matrix(o); } catch (e:TypeError) { trace(e.errorID); }`;
  expect(await traces(body)).toBe("2 null 7 4294967295 10 null [object Main] true 51|1034");
});

test("Object, Class and dynamic classes take any member", async () => {
  const body = `var o:Object = new Object, c:Class = Point, d:D = new D, classes:Dictionary = new Dictionary;
    o.a = 1; o["b"] = 2; d.extra = 3; classes.p = c;
    trace(o.a + o.b, new c(4).x, d.extra, this["n"], new classes["p"](6).x, "n" in this, hasOwnProperty("m"), delete o.a, "a" in o);`;
  expect(await traces(body, "public var n:int = 5; public function m():void {}", "dynamic class D {}")).toBe(
    "3 4 3 5 6 true true true false",
  );
});

test("a Dictionary keys objects by identity and all else by text", async () => {
  const body = `var d:Dictionary = new Dictionary(true), a:Object = {}, b:Object = {}, k:int = 1;
    d[a] = 1; d[b] = 2; d[1] = 3; d[k++] += 1; d[a]++; d["get"] ||= 7; d.get ||= 8; delete d[b];
    trace(d[a], d[b], d["1"], d.get, a in d, b in d, d.hasOwnProperty("1"), k, d[a]++ + d[a]);
    for (var key:* in d) trace(key); for each (var value:int in d) trace(value);`;
  expect(await traces(body)).toBe("2 undefined 4 7 true false true 2 5|[object Object]|1|get|3|4|7");
});

test("a Dictionary or a ByteArray works when held untyped", async () => {
  const body = `var all:Array = [new Dictionary(), new ByteArray()], a:Object = {}, b:Object = {};
    all[0][a] = 1; all[0][b] = 2; all[0].name = 3; all[1][1] = 257;
    trace(all[0][a], all[0]["name"], Dictionary(all[0]).name, all[1][1], all[1].length, delete all[0][a], a in all[0]);`;
  expect(await traces(body)).toBe("1 3 3 1 2 true false");
});

test("indexing a ByteArray grows it and leaves its position", async () => {
  const body =
    "var b:ByteArray = new ByteArray(); b[2] = 0x1ff; b[0] += 3; var past:uint = b[9]; trace(b[0], b[2], b[3], past, b.length, b.position);";
  expect(await traces(body)).toBe("3 255 undefined 0 3 0");
});

test("Arrays sort by flags and by fields", async () => {
  const body = `var a:Array = [10, 9, 1], people:Array = [{ n: "b", age: 2 }, { n: "A", age: 10 }, { n: "c", age: 2 }], loose:* = [3, 20];
    trace(a.concat().sort(), a.sort(Array.NUMERIC | Array.DESCENDING), loose.sort(Array.NUMERIC), new <int>[10, 9].sort(Array.NUMERIC));
    trace(people.sortOn(["age", "n"], [Array.NUMERIC, Array.DESCENDING]).map(function(p:Object, ...r):String { return p.n; }));
    a.insertAt(1, 5); trace(a.removeAt(-1), a);`;
  expect(await traces(body)).toBe("1,10,9 10,9,1 3,20 9,10|c,b,A|1 10,5,9");
});

test("errors have numbers and stack traces", async () => {
  const body = `var p:Point; try { p.x; } catch (e:Error) { trace(e.errorID); }
    var own:Error = new Own(); trace(new Error("m", 5).errorID, own.errorID, own.message, own.getStackTrace().split("\\n")[0], Error("x"));`;
  expect(await traces(body, "", `class Own extends Error { function Own() { super("own", 7); } }`)).toBe(
    "1009|5 7 own Error: own Error: x",
  );
});

test("Dates have properties", async () => {
  const body =
    "var d:Date = new Date(2013, 4, 6); d.date += 30; d.hours++; trace(d.fullYear, d.month, d.date, d.day, d.hours, new Date(5).time);";
  expect(await traces(body)).toBe("2013 5 5 3 1 5");
});

test("Date() without new is the time as text, and is warned of with the parts of a date", async () => {
  expect(await traces("var now:String = Date(); trace(now);")).toMatch(/^\w{3} \w{3} \d+ [\d:]{8} GMT[+-]\d{4} \d{4}$/);
  expect(problems(main("trace(Date(2013, 4));"))).toEqual([expect.stringContaining("Is a new missing?")]);
});

test("regular expressions take ActionScript's flags and groups", async () => {
  const body = String.raw`trace(/a b # note/x.test("ab"), /(?P<word>\w+)/.exec("hi!").word, "a".match(/b/g).length, new RegExp("a . b", "xs").test("a\nb"));`;
  expect(await traces(body)).toBe("true hi 0 true");
});

test("literals mean what they do in ActionScript", async () => {
  const body = `${String.raw`trace(010, "\1\u0041\d", 5..toFixed(1), "abc".charAt(), true + 1, this + "");`}
    var text:String = <agal>\n<![CDATA[a\n\`\${b}\\]]>\n</agal>; trace(text, <a> c </a>.toString());`;
  expect(await traces(body)).toBe(`10 1Ad 5.0 a 2 [object Main]|a\n\`\${b}\\ c`);
});

test("comparisons that TypeScript would call mistakes still work", async () => {
  const body = `var flag:Boolean = false, p:Point = new Point(), sub:Sub;
    if (state == 0) { advance(); if (state == 1) trace("moved"); }
    trace(flag == true, flag != true, 1 == -2, state == "1", p == this, sub == this, p.x != NaN, p.x < null);`;
  expect(
    await traces(
      body,
      "var state:int; function advance():void { state++; }",
      "class Sub extends Main { var more:int; }",
    ),
  ).toBe("moved|false true false true false false true false");
});

test("a store through an untyped value is converted if it reaches a typed field", async () => {
  const body = `var list:Array = [new B(), { count: 1 }], i:int = 0, parts:Array = ["1.5"];
    list[i++].count += 0.5; list[i].count += 0.5; list[0].x = parts[0]; list[0]["small"] = -1;
    trace(list[0].count, list[1].count, list[0].x + 1, list[0].small, i);`;
  const after = "class A { public var count:int = 1, x:Number; } class B extends A { public var small:uint; }";
  expect(await traces(body, "", after)).toBe("1 1.5 2.5 4294967295 1");
});

test("null and undefined behave in typed places as they do in Flash", async () => {
  const body = `var f:Function = [].pop(), v:Vector.<int> = new <int>[1]; delete v[0];
    trace(f === null, v);`;
  expect(await traces(body)).toBe("true 1");
});

test("applying push to a Vector converts each element", async () => {
  expect(await traces(`var v:Vector.<int> = new <int>[]; v.push.apply(null, ["1.5", 2]); trace(v[0] + v[1]);`)).toBe(
    "3",
  );
});

test("objects of different classes are different keys of an Object", async () => {
  expect(await traces("var o:Object = {}; o[this] = 1; o[Main] = 2; for (var key:String in o) trace(key);")).toBe(
    "[object Main]|[class Main]",
  );
});

test("numbers and strings are written and compared as in Flash", async () => {
  const body = String.raw`var x:Number = 255.5; trace(x.toString(16), "B".localeCompare("a"), /^v .*$/.test("v 1\r"), /1$/.test("1\n"));`;
  expect(await traces(body)).toBe("ff -31 true true");
});

test("a loop over an Array finds entries that were given names", async () => {
  expect(await traces(`var a:Array = [1]; a["two"] = 2; for each (var n:int in a) trace(n);`)).toBe("1|2");
});

test("new makes an instance of the class that an expression gives", async () => {
  const body = `var c:* = Point, self:* = this; trace(new (c as Class)(1, 2).y, (new(c as Class)).x);
trace(new (find() as Class)(3).x, new (self as Main).kind(4).x, first(Point).x);`;
  const members = `public var kind:Class = Point; function find():Class { return Point; }
function first(c:Class):* { return new arguments[0](5); }`;
  expect(await traces(body, members)).toBe("2 0|3 4 5");
});

test("a number keeps the brackets of its as", async () => {
  expect(await traces("trace((5 as Number).toFixed(1));")).toBe("5.0");
});

test("two comparisons in a row are not type arguments", async () => {
  const body = `var a:* = 1, b:* = 2; trace(a < b, a > (b - 2)); trace(a < b > (a - 1)); trace([a < b, a >\nb]);`;
  expect(await traces(body)).toBe("true true|true|true,false");
});

test("a zero escape before an escaped digit is not octal", async () => {
  expect(await traces(String.raw`trace("\0\1".length, "\0\1".charAt(1));`)).toBe("2 1");
});

test("an object is compared with undefined or null without being asked for its value", async () => {
  const body = "var a:Array = [this], none:* = null; trace(a[0] == undefined, a[0] == none, a[1] == none);";
  const members = 'public function toString():String { trace("asked"); return ""; }';
  expect(await traces(body, members)).toBe("false false true");
});
