// What engines and games do in passing. Expected values follow from the language's rules, and every port passes tsc.
import { Sprite } from "molehill";
import { declareClass } from "molehill/as3";
import { expect, test } from "vitest";
import { main, run } from "./support.ts";

const STATE = "var state:int; function next():Boolean { return ++state > 0; }";

test.each([
  [
    "in needs no space after a loop variable's type",
    `for (var k:*in { a: 1 }) trace(k); for each (var v:Vector.<int>in[new <int>[2]]) trace(v);`,
    "a|2",
  ],
  [
    "a tag with a member after it is still no code",
    `trace(speed);`,
    "3",
    `[Inspectable(defaultValue = "3").phase]
    public var speed:int = 3;`,
  ],
  [
    "a function of Flash's converts an untyped argument",
    `var o:* = <a type="Main"/>; trace(getDefinitionByName(o.@type));`,
    "[class Main]",
  ],
  [
    "a Vector converts the number that it is asked to find",
    `var colours:Vector.<uint> = new <uint>[0xff000001], low:int = 1, o:* = "4278190081"; trace(colours.indexOf(0xff << 24 | low), colours.indexOf(o));`,
    "0 0",
  ],
  [
    "a closure's arguments are counted where a catch waits",
    `var f:Function = function(n:int, m:int = 2):void { trace(n); }, o:Object = { g: named };
    function named(s:String):void {}
    try { f(); } catch (e:ArgumentError) { f(e.errorID); } try { o.g("a", "b"); } catch (e:Error) { trace(e.errorID, f.length); }`,
    "1063|1063 2",
  ],
  [
    "a closure with no typed parameter takes any number",
    `var f:Function = function(a):void { trace(a); }; try { f(); f(1, 2); } catch (e:Error) {}`,
    "undefined|1",
  ],
  [
    "a method that reads arguments takes more than it lists",
    `var f:Function = count, o:* = this; trace(f(1, 2), o.count(1, 2, 3), count(1, 2), f.length);`,
    "2 3 2 1",
    "public function count(first:int):int { return arguments.length; }",
  ],
  [
    "a function that returns nothing gives its type's default",
    `trace(n(0) + 1, s(0), s(2), x(0), x(1));`,
    "1 null null NaN 1",
    `function n(i:int):int { if (i) return 1 }
    function s(i:int):String { switch (i) { case 0: return; case 1: return "a"; case 2: break; default: return "b"; } }
    function x(i:int):Number { try { while (i) return 1; } catch (e:Error) { return 2; } }`,
  ],
  ["a step after the value gives a fraction as it was", `var o:Object = { x: 0.1 }; trace(o.x++, o.x);`, "0.1 1.1"],
  [
    "an interface may add a setter to the getter of its base",
    `var i:IWrite = new Box(); i.n = 4; i.n++; trace(i.n);`,
    "5",
    "",
    `interface IRead { function get n():int; } interface IWrite extends IRead { function set n(to:int):void; }
    class Box implements IWrite { var _n:int; public function get n():int { return _n; } public function set n(to:int):void { _n = to; } }`,
  ],
  [
    "a subclass may use the names that its base has only in JavaScript",
    `var t:Table = new Table(), d:Dictionary = t; d[1] = 2; trace(d[1], t.get(1), t.keys, new List().find(3), new Fault().stack);`,
    "2 3 k 3 1",
    "",
    `import flash.utils.Dictionary; dynamic class List extends Array { public function find(n:int):int { return n; } }
    dynamic class Table extends Dictionary { public var keys:String = "k"; public function get(k:int):int { return Dictionary(this)[k] + 1; } }
    class Fault extends Error { public var stack:Array = [1]; }`,
  ],
  [
    "the prototype of a subclass takes new properties",
    `trace(Sub.prototype.hi); Sub.prototype.hi = function():int { return this.n; }; trace(Object(new Sub()).hi());`,
    "undefined|3",
    "",
    "class Base { public var n:int = 3; } class Sub extends Base {}",
  ],
  [
    "toJSON may be put on Date's prototype",
    `Date.prototype.toJSON = function(key:String):* { return this.time; }; trace(JSON.stringify([new Date(5)])); delete Date.prototype.toJSON;`,
    "[5]",
  ],
  [
    "a Proxy is asked for its text",
    `trace(new Says(), "a" + new Says());`,
    "toString atoString",
    "",
    `import flash.utils.*; class Says extends Proxy { override flash_proxy function callProperty(name:*, ...rest):* { return String(name); } }`,
  ],
  [
    "the variable of for each has its own type, not the Vector's",
    `for each (var d:DisplayObject in new <Sprite>[new Sprite()]) { d = new Shape(); trace(d); }`,
    "[object Shape]",
  ],
  [
    "a place of an untyped value may be a loop's variable",
    `var o:Object = {}; for (o.key in { a: 1 }) trace(o.key);`,
    "a",
  ],
  ["a state may change from 0 to a negative number", `if (state == 0) { next(); trace(state == -1); }`, "false", STATE],
  [
    "a class may call its protected method where it is known to be a subclass",
    `if (this is Sub) update(); else new Sub();`,
    "sub",
    "protected function update():void {}",
    `class Sub extends Main { var more:int; override protected function update():void { trace("sub"); } }`,
  ],
  [
    "a state may change after an early return",
    `if (state != 0) return; next(); if (state == 1) trace("one");`,
    "one",
    STATE,
  ],
  [
    "a state may change in a loop, a chain and a choice",
    `while (state == 0) { next(); trace(state == 1); } trace(state == 1 && next() && state == 2, state == 2 ? next() && state == 3 : 0);
    if (state != 3) trace("no"); else if (next()) trace(state == 4);`,
    "true|true true|true",
    STATE,
  ],
  [
    "a Boolean may be switched on",
    `var on:Boolean = false; switch (on) { case true: break; case false: trace("off"); }`,
    "off",
  ],
  ["classes may be named in a list so that they are linked", `Point, Shape; trace(1);`, "1"],
  [
    "a function in a field gets its object as this, in a try too",
    `try { trace(this.hook() == this); } catch (e:Error) {}`,
    "true",
    "private var hook:Function = function():* { return this; };",
  ],
  [
    "a step reads a public getter and writes a private setter",
    `n++; n += 0.5; trace(n);`,
    "1.5",
    "var _n:Number = 0; public function get n():Number { return _n; } private function set n(to:Number):void { _n = to; }",
  ],
  ["call and apply need no arguments", `var f:Function = function():void { trace(1); }; f.call(); f.apply();`, "1|1"],
  ["a catch clause may declare its variable again", `try { throw 1; } catch (e:*) { var e:* = 2; } trace("on");`, "on"],
  [
    "a method of a null Array is #1009",
    `var a:Array; try { a.concat(); } catch (e:TypeError) { trace(e.errorID); } try { a.forEach(trace); } catch (e:TypeError) { trace(e.errorID); }`,
    "1009|1009",
  ],
  [
    "a list of strings may be used as numbers, and the other way round",
    `var s:Array = ["1"], t:Array = ["1"], n:Array = [1], x:Number = 2; x *= s[0]; trace(x, new <int>[4, 5][t[0]], parseInt(n[0]));`,
    "2 5 1",
  ],
  [
    "an element of a new Vector of Booleans is false",
    `var seen:Vector.<Boolean> = new Vector.<Boolean>(2), no:Boolean = false, first:Boolean = seen[0]; seen[1] = no; trace(first, seen[0] == no, seen[0] != seen[1]);`,
    "false true false",
  ],
  [
    "a constructor may set its fields, and work with them, before super()",
    `var t:Beat = new Beat(120); trace(t.delay, t.bpm, t.ticks, t.name);`,
    "500 120 2 beat",
    "",
    `import flash.utils.Timer; class Beat extends Timer { public var bpm:int = 1, ticks:int, name:String = "beat";
    function Beat(to:int) { this.bpm = to; var delay:Number = 60000 / bpm; ticks++; super(delay, ticks); ticks++; } }`,
  ],
  [
    "a function that a base's getter gives is called in a try",
    `trace(new Sub().hook());`,
    "2",
    "",
    `class Base { public function get hook():Function { return function():int { return 1; }; } }
    class Sub extends Base { override public function get hook():Function { var n:int; try { n = super.hook(); } catch (e:Error) {} return function():int { return n + 1; }; } }`,
  ],
])("%s", async (_, body, printed, members = "", after = "") => {
  expect((await run(main(body, members, after))).join("|")).toBe(printed);
});

test("a dispatcher's text has its ActionScript name, whatever a minifier calls the class", () => {
  class a extends Sprite {}
  declareClass(a, "game::Hero");
  expect(String(new a())).toBe("[object Hero]");
});
