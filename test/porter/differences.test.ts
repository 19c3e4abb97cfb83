// Places where JavaScript, left to itself, would mean something else.
import { expect, test } from "vitest";
import { main, port, portedBody, problems, run } from "./support.ts";

const traces = async (body, members, after) => (await run(main(body, members, after))).join("|");

// The virtual machine joins text only if one side is a String that is not null. Otherwise it adds, and the store converts.
test("a null String plus a number is a sum, which is stored as text", async () => {
  const body = `var log:String, none:String, loose:String, a:Array = [1, 2], sum:String = none + 2 * 3;
    log += 1; log += 2; loose += a[0]; loose += a[1]; trace(log, loose, sum.length, sum + 1, none + "a");`;
  expect(await traces(body)).toBe("12 12 1 61 nulla");
});

test("a uint that has gone below 0 comes back", async () => {
  const body = `var a:uint = 0, b:uint = [].indexOf(1), zero:int = 0, c:uint = zero - 1; a--; a++; b++; c += 2; trace(a, b, c);`;
  expect(await traces(body)).toBe("0 0 1");
});

test("a Vector's elements wrap", async () => {
  const body = `var u:Vector.<uint> = new <uint>[0xffffffff], i:Vector.<int> = new <int>[int.MAX_VALUE], k:int = 0;
    trace(u[k++]++, u[0], k); i[0] += 1; trace(i);`;
  expect(await traces(body)).toBe("4294967295 0 1|-2147483648");
});

test("a small step wraps in a hash, and wherever a full-width value is passed on", async () => {
  const body = `var h:int = 1, zero:uint = 0, bytes:ByteArray = new ByteArray(), crc:uint = ~zero, opaque:uint = 255;
    for (var i:int = 0; i < 30; i++) h = h * 2 + 1;
    h++; crc += 1; bytes.writeInt(-1); bytes.position = 0;
    var read:uint = bytes.readUnsignedInt(), copy:uint = white(opaque); read++; copy++;
    trace(h, crc, read, copy, next(int.MAX_VALUE), new Generator(0xffffffff).next());`;
  const members = `function next(n:int):int { return ++n; } function white(a:uint):uint { return a << 24 | 0xffffff; }`;
  const after = `class Generator { var seed:uint; function Generator(s:uint) { seed = s; } function next():uint { return ++seed; } }`;
  expect(await traces(body, members, after)).toBe("-2147483648 0 0 0 -2147483648 0");
});

test("text that cannot be null stays plain", () => {
  const body = `s = "v" + i; s += t;`;
  expect(portedBody(body, "var i:int, s:String, t:String;").replaceAll("this.", "")).toBe(body);
});

test("a store through an untyped value converts for Flash's own fields, and wraps a uint", async () => {
  const body = `var list:Array = [new Vector3D(), new A(), {}], parts:Array = "1 2".split(" ");
    list[0].x = parts[0]; list[2].x = parts[0]; list[1].lives -= 1; list[1].size += "5";
    trace(list[0].x + 2, list[2].x + 2, list[1].lives, list[1].size + 1);`;
  expect(await traces(body, "", "class A { public var lives:uint, size:Number = 1; }")).toBe("3 12 4294967295 16");
});

test("a method or a setter of an untyped value converts what it is given", async () => {
  const after = `class A { public function show(x:Number, s:String, b:Boolean):void { trace(x + 1, s + 1, b); }
    public function set size(x:Number):void { trace(x + 1); } }`;
  expect(await traces(`var list:Array = [new A()]; list[0].show("1", 1, 5); list[0].size = "2";`, "", after)).toBe(
    "2 11 true|3",
  );
});

test("a full-width value is followed through a setter", async () => {
  const members = "var n:int; function set seed(value:int):void { n = value; }";
  expect(await traces("seed = int.MAX_VALUE; n++; trace(n);", members)).toBe("-2147483648");
});

test("forEach and its like visit holes", async () => {
  const body = `var a:Array = new Array(3);
    trace(a.map(function(x:*, i:int, all:Array):int { return i; }), a.some(function(x:*, ...r):Boolean { return !x; }));
    a.forEach(function(x:*, i:int, all:Array):void { all[i] = 7; }); trace(a);`;
  expect(await traces(body)).toBe("0,1,2 true|7,7,7");
});

test("a Vector's splice counts a negative number from the end", async () => {
  const body = `var v:Vector.<int> = new <int>[1, 2, 3, 4, 5, 6], n:int = 1;
    trace(v.splice(2, -3), v.splice(-1, -4).length, v.splice(0, n, 7.5), v);`;
  expect(await traces(body)).toBe("3 0 1 7,2,4,5,6");
});

test("an explicit undefined is converted, and does not take a typed parameter's default", async () => {
  const members = `function show(n:int = 5, s:String = "x", b:Boolean = true, x:Number = 1):void { trace(n, s, b, x); }`;
  expect(await traces("var u:*; show(u, u, u, u); show();", members)).toBe("0 null false NaN|5 x true 1");
});

test("an int that an assignment passes on is warned of", () => {
  const files = main("var n:Number, i:int; n = i = 1.5;");
  expect(problems(files)).toEqual([expect.stringMatching(/^4:26 This passes on the value as the int holds it/)]);
  expect(port(files).modules).toHaveLength(1);
});

test("an argument of super() that needs the instance is worked out in order, or refused", async () => {
  const base = "class A { function A(n:int) { trace(n); } }";
  const derived =
    "class B extends A { var n:int = 3; function B() { super(twice()); } function twice():int { return n * 2; } }";
  expect(await traces("new B();", "", `${base} ${derived}`)).toBe("6");
  const flash = "class C extends Point { function C() { super(two()); } function two():int { return 2; } }";
  expect(problems(main("new C();", "", flash))).toEqual([
    expect.stringMatching(/^9:46 This uses the instance before super/),
  ]);
});

test("a compound assignment finds its row once, even if the index then moves on", async () => {
  const body = `var rows:Vector.<Vector.<int>> = new <Vector.<int>>[new <int>[10], new <int>[20]], i:int = 0;
    rows[i][i++] += 1.5; trace(rows[0][0], rows[1][0], i);`;
  expect(await traces(body)).toBe("11 20 1");
});

test("an import that is a statement's whole body is refused rather than given another meaning", () => {
  expect(problems(main("if (false) import flash.geom.*; trace(1);"))).toEqual([
    expect.stringMatching(/An import cannot be/),
  ]);
});
