import { expect, test } from "vitest";
import { main, run } from "./support.ts";

const traces = async (body, members, after) => (await run(main(body, members, after))).join("|");

test("for each and for in take any collection, or null, and leave their variable behind", async () => {
  const body = `var none:Vector.<int>, holes:Array = [], n:int; holes[2] = "1.5";
    for each (n in none) trace("never");
    for each (n in holes) trace(n);
    for each (var x:Number in new <int>[4, 5]) {}
    for (var key:String in { a: 1, 2: 2 }) trace(key + 1);
    for each (field in { a: "v" }) ;
    for (var own:String in new Point()) trace("never");
    trace(n, x, field);`;
  expect(await traces(body, "var field:String;")).toBe("1|21|a1|1 5 v");
});

test("catch clauses are chosen by type, and the rest passes through", async () => {
  const members = `function attempt(value:*):void {
    try { throw value; }
    catch (e:RangeError) { trace("range"); }
    catch (e:Error) { trace(e.message); }
    finally { trace("finally"); } }`;
  const body = `attempt(new RangeError()); attempt(new ArgumentError("argument"));
    try { attempt("text"); } catch (e:String) { trace(e); } catch (e:*) { trace("never"); }`;
  expect(await traces(body, members)).toBe("range|finally|argument|finally|finally|text");
});

test("semicolons and the brackets of new may be left out", async () => {
  const body = `var p:Point = new Point
    var n:int = 1
    Vector.<int>([1]).length
    if (n) n++
    else n--
    do n++ while (n < 4)
    var s:String; s ||= "set"; s &&= s + "!"
    trace(p, n, s, numbers(), a, b)`;
  const members = `var a:int = 1\n[Bindable]\nvar b:int = 2\nfunction numbers():Vector.<int> { return Vector.<int>(\n[1,\n2]\n) }`;
  expect(await traces(body, members)).toBe("(x=0, y=0) 4 set! 1,2 1 2");
});

test("labels carry over", async () => {
  const body = "outer: for (var i:int = 0; i < 3; i++) for (;;) { if (i == 2) break outer; trace(i); continue outer; }";
  expect(await traces(body)).toBe("0|1");
});

test("a default is used only when the argument is absent, and interfaces may declare one", async () => {
  const after = `interface I { function f(n:int = 3, ...rest):String; function get size():int }
    class A implements I { public function f(n:int = 3, ...rest):String { return n + ":" + rest.length; } public function get size():int { return 1; } }`;
  expect(
    await traces("var i:I = new A(), nothing:*; trace(i.f(), i.f(nothing), i.f(1, 2, 3), i.size);", "", after),
  ).toBe("3:0 0:0 1:2 1");
});

test("overriding half of an accessor keeps the other half", async () => {
  const after = `class A { protected var v:int; public function get n():int { return v; } public function set n(to:int):void { v = to; } }
    class G extends A { override public function get n():int { return super.n + 1; } }
    class S extends G { override public function set n(to:int):void { super.n = to * 10; } }`;
  expect(await traces("var g:G = new G(), s:S = new S(); g.n = 1.5; s.n = 2; trace(g.n, s.n);", "", after)).toBe(
    "2 21",
  );
});

test("comments and line breaks inside rewritten code are kept apart from it", async () => {
  const body = `var d:Dictionary /* a */ = new Dictionary(), // b
      n:int // c
      = 7;
    d[ // d
      n ] = // e
      n / 2; n *= // f
      0.5; trace(d[7], n, (d // g
      as Point), [2, 1] // h
      .sort());`;
  expect(await traces(body)).toBe("3.5 3 null 1,2");
});

test("two cases of a switch may declare the same variable", async () => {
  const body = "switch (int(2)) { case 1: var n:int = 1; trace(n); break; case 2: var n:int = 2; trace(n); }";
  expect(await traces(body)).toBe("2");
});

test("a bracket may stand right against a keyword", async () => {
  const members = `function a(o:*):Point { return(o as Point); } function b(o:*):Number { return(o); }
    function c(o:Object):void { for(var key:String in(o))if(!key);else(new Dictionary)[key]=[2,1].sort(); }`;
  expect(await traces(`trace(a(1), b("1") + 1); c({ k: 1 });`, members)).toBe("null 2");
});

test("a class that is passed as a value converts its constructor's arguments", async () => {
  expect(await traces("var c:Class = A; new c(1.5);", "", "class A { function A(n:int) { trace(n); } }")).toBe("1");
});

test("with looks in its object first", async () => {
  const body = `var p:Point = new Point(), x:int = 9, z:int;
    with (p) { x = 3; offset(0, 4); z = length + n; with (Math) y = max(x, 7); }
    trace(p, x, z);`;
  expect(await traces(body, "var n:int = 1;")).toBe("(x=3, y=7) 9 6");
});

test("a zero-width space is a space, except in a string", async () => {
  expect(await traces('var\u200bn:int = "\u200b".charCodeAt(0);\u200b trace(n);')).toBe("8203");
});

test("a long chain of calls is not deep nesting", async () => {
  expect(await traces(`trace(new Point(1)${".clone()".repeat(450)}.x);`)).toBe("1");
});

test("new takes its class from an element whose index looks like metadata", async () => {
  expect(await run(main("var kinds:Array = [Point], i:int = 0; trace(new kinds[i]);"))).toEqual(["(x=0, y=0)"]);
});
