// What untyped code sees and stores. Expected values follow from the language's rules.
import { expect, test } from "vitest";
import { main, portedBody, run } from "./support.ts";

const CLASSES = `
  class Ship {
    public var lives:uint, score:int, speed:Number = 0, label:String, on:Boolean, tag:Object;
    public const MAX:int = 3;
    private var secret:int = 7;
    protected var guarded:int = 8;
    public function Ship(score:int = 0) { this.score = score; }
    public function get fuel():int { return 5; }
    public function set size(to:int):void { trace("size", to); }
    public function move(by:int, why:String = "none"):String { return by + why; }
    private function hide():void {}
    public function own(name:String):* { var self:Object = this; return self[name]; }
  }
  class Barge extends Ship { override public function set size(to:int):void { trace("barge", to); } }
  dynamic class Bag { public var declared:int = 1; private var secret:int = 7; public function kept():int { return secret; } }
  class Base { private function go():String { return "base"; } public function viaBase(n:String):String { return this[n](); } }
  class Sub extends Base { private function go():String { return "sub"; } public function viaSub(n:String):String { return this[n](); } }
  class Statics { public static const name:String = "n"; public static var count:int = 2; }
  class MoreStatics extends Statics {}
  interface IRound {} interface IBall extends IRound {} class Ball implements IBall {} class BigBall extends Ball {}
  dynamic class Stack extends Array { public static var made:int; public function Stack() { made++; } }
  dynamic class Echo extends Proxy {
    public var real:int = 1;
    override flash_proxy function getProperty(name:*):* { return "got " + name; }
    override flash_proxy function setProperty(name:*, value:*):void { trace("set", name, value); }
    override flash_proxy function callProperty(name:*, ...args):* { return name + "(" + args + ")"; }
    override flash_proxy function hasProperty(name:*):Boolean { return name == "yes"; }
    override flash_proxy function deleteProperty(name:*):Boolean { trace("delete", name); return true; }
    override flash_proxy function nextNameIndex(index:int):int { return index < 2 ? index + 1 : 0; }
    override flash_proxy function nextName(index:int):String { return "k" + index; }
    override flash_proxy function nextValue(index:int):* { return index * 10; }
  }`;
const MEMBERS = `
  function keys(of:*):String { var all:Array = []; for (var key:String in of) all.push(key); return all.sort().join(); }
  function optional(event:Event = null):void {} function pair(a:int, b:Number = 1, ...rest):String { return a + "," + b; }
  function ease(t:int, b:Number, c:String, d:Boolean):String { return [t, b + 1, c + 1, d].join(); }
  static function half(n:int):Number { return n / 2; }`;
const traces = async (body) => (await run(main(`var o:* = new Ship(); ${body}`, MEMBERS, CLASSES))).join("|");

test.each([
  ["a store by a computed name converts to int", `var n:String = "score"; o[n] = 33.3; trace(o.score);`, "33"],
  [
    "a store converts to Number, String and Boolean",
    `o.speed = "5"; o.label = 1; o.on = 2; trace(o.speed + 1, o.label + 1, o.on);`,
    "6 11 true",
  ],
  [
    "an object used as a key finds a declared member by its text",
    `var key:* = ["score"]; o[key] = 2.5; trace(o[key], o[["move"]](1), key in o, o.hasOwnProperty(key), Statics[["count"]]);`,
    "2 1none true true 2",
  ],
  ["a key in brackets is worked out", "o = { (1 + 2): 'a', (o): 'b' }; trace(keys(o));", "3,[object Ship]"],
  ["a store of undefined gives null", "o.label = o.tag = undefined; trace(o.label, o.tag);", "null null"],
  ["a step wraps a uint", "o.lives--; trace(o.lives);", "4294967295"],
  ["a compound store converts its result", "o.score += 1.5; o.score *= 2.6; trace(o.score);", "2"],
  [
    "a store by name reaches each class's own setter",
    `for each (o in [new Ship(), new Barge(), new Ship()]) o["size"] = 1;`,
    "size 1|barge 1|size 1",
  ],
  ["a setter's value is converted", "o.size = 2.9;", "size 2"],
  ["a store converts into a class of Flash's", `o = new Point(); o.x = "1"; trace(o.x + 1);`, "2"],
  ["a call converts its arguments", "trace(o.move(1.9), o.move('2', 3));", "1none 23"],
  ["a call converts for a method of Flash's", `o = new Vector3D(); o.setTo("1", "2", 0); trace(o.x + o.y);`, "3"],
  [
    "new on a Class value converts",
    `var C:Class = Ship, P:Class = Point; trace(new C(2.5).score, new P("1", "2").x + 1);`,
    "2 2",
  ],
  [
    "a Class value may be a built-in's",
    "var S:Class = String, I:Class = int; trace(new S(1) + 1, I(2.5), typeof S);",
    "11 2 object",
  ],
  ["calling a Class value is a cast", "var C:Class = Ship; trace(C(o) === o);", "true"],
  [
    "a store converts into a Vector",
    `o = new <int>[0]; o[0] = 1.5; o.push("2"); o.length = 3; trace(o, o[1] + 1);`,
    "1,2,0 3",
  ],
  [
    "in and hasOwnProperty see only what is public",
    `trace("move" in o, "secret" in o, o.hasOwnProperty("fuel"), o.hasOwnProperty("hide"));`,
    "true false true false",
  ],
  ["a class's own code sees its private members by name", `trace(o.own("secret"), o.own("guarded"));`, "7 8"],
  [
    "each class finds its own private method by name",
    `trace(new Sub().viaSub("go"), new Sub().viaBase("go"));`,
    "sub base",
  ],
  [
    "a new property may have a private one's name",
    "o = new Bag(); trace(o.secret); o.secret = 2; trace(o.secret * 2, o.kept());",
    "undefined|4 7",
  ],
  [
    "JavaScript's members are free as an Array's keys",
    `o = []; trace(o["keys"], o.fill); o.fill = 1; o["__proto__"] = 2; trace(keys(o));`,
    "undefined undefined|__proto__,fill",
  ],
  [
    "and as a Dictionary's",
    "o = new Dictionary(); o.keys = 1; o.get = 2; trace(o.keys, o.set, keys(o));",
    "1 undefined get,keys",
  ],
  [
    "a class is a key by its text",
    "o = {}; o[IRound] = 1; o[IBall] = 2; trace(keys(o));",
    "[class IBall],[class IRound]",
  ],
  [
    "statics are not inherited",
    "o = Statics; trace(o.name, o.count); o = MoreStatics; trace(o.name, o.count);",
    "n 2|undefined undefined",
  ],
  [
    "a Date has its properties",
    `o = [new Date(9), new Date(2)]; trace(o[0].time - o[1].time, o.sortOn("time", Array.NUMERIC)[0].time);`,
    "7 2",
  ],
  [
    "a built-in's method is bound when read",
    "var list:Array = [], add:Function = list.push; add(1); list.push.apply(null, [2]); trace(list);",
    "1,2",
  ],
  [
    "a Vector's push converts when held as a Function",
    "var v:Vector.<int> = new <int>[], add:Function = v.push; add(1.5); trace(v);",
    "1",
  ],
  [
    "a method closure converts its arguments",
    "var f:Function = pair, g:Function = half, h:Function = ease; trace(f(1.5, '2'), g(3.9), h(1.5, '2', 3, 4));",
    "1,2 1.5 1,3,31,true",
  ],
  [
    "length counts optional parameters",
    "trace(optional.length, pair.length, o.move.length, (function(a:int = 0):void {}).length);",
    "1 2 2 1",
  ],
  [
    "an undefined that is passed is no default",
    "function f(a:* = 1):* { return a; } trace(f(undefined), f());",
    "undefined 1",
  ],
  [
    "arguments is one Array",
    "function f():* { arguments.push(2); return arguments; } trace((f as Function).call(null));",
    "2",
  ],
  [
    "for in lists what was added to a dynamic instance",
    "o = new Bag(); o.a = 1; var clip:MovieClip = new MovieClip(); clip.b = 1; trace(keys(o), keys(clip));",
    "a b",
  ],
  ["for in lists nothing of a sealed instance", `trace("[" + keys(o) + keys(new Point()) + "]");`, "[]"],
  [
    "for each visits negative and named keys",
    "var a:Array = [1], n:int; a[-1] = 2; a.x = 4; a[9] = 8; for each (var v:int in a) n += v; trace(n);",
    "15",
  ],
  [
    "for each passes over what was deleted on the way",
    "var a:Array = [1, 2, 3]; for each (var v:int in a) { trace(v); delete a[1]; }",
    "1|3",
  ],
  ["for in may store to an element", "var a:Array = []; for (a[a.length] in { k: 1 }) {} trace(a);", "k"],
  [
    "a property can be hidden from for in",
    `o = { a: 1, b: 2 }; o.setPropertyIsEnumerable("a", false); trace(keys(o), o.a);`,
    "b 1",
  ],
  [
    "a built-in's prototype takes new methods",
    `Array.prototype.last = function():* { return this[this.length - 1]; }; o = [1, 2]; trace(o.last()); delete Array.prototype.last;`,
    "2",
  ],
  [
    "a function makes objects with its prototype",
    "function Old(n:int):void { this.n = n; } Old.prototype.twice = function():int { return this.n * 2; }; trace(new Old(4).twice());",
    "8",
  ],
  [
    "a Proxy gets what it does not declare",
    `o = new Echo(); trace(o.a, o.real, o.f(1, 2), "yes" in o, o[3]); o.b = 2; delete o.c;`,
    "got a 1 f(1,2) true got 3|set b 2|delete c",
  ],
  [
    "a Proxy lists its own names and values",
    "o = new Echo(); trace(keys(o)); for each (var v:* in o) trace(v);",
    "k1,k2|10|20",
  ],
  [
    "an interface is a Class value",
    "var T:Class = IRound; trace(new BigBall() is T, o is T, new Sprite() is IEventDispatcher);",
    "true false true",
  ],
  [
    "a Vector is no Array, and knows its elements",
    "o = new <int>[]; trace(o is Array, o is Vector.<int>, o is Vector.<uint>, [] is Vector.<int>, new <Ship>[] is Vector.<*>);",
    "false true false false true",
  ],
  [
    "a Vector's methods give Vectors",
    "var v:Vector.<int> = new <int>[1]; o = [v.concat(), v.slice(), v.splice(0, 1)]; for each (var w:* in o) trace(w is Vector.<int>);",
    "true|true|true",
  ],
  ["an Array's concat keeps a Vector whole", "trace([1].concat(new <int>[2, 3], [4]).length);", "3"],
  [
    "an Array's subclass gives plain Arrays",
    "var s:Stack = new Stack(), made:int = Stack.made; s.push(1, 2); trace(s.slice(1) is Stack, Stack.made - made);",
    "false 0",
  ],
  ["only true passes a filter", "trace([1, 2].filter(function(n:*, ...rest):* { return n == 2 || 1; }));", "2"],
  [
    "JSON has an instance's public variables and getters",
    "o = JSON.parse(JSON.stringify(o)); trace(keys(o));",
    "MAX,fuel,label,lives,on,score,speed,tag",
  ],
  [
    "objects become text as in Flash",
    `trace(o + "", [o, Ship].join(), String(half));`,
    "[object Ship] [object Ship],[class Ship] function Function() {}",
  ],
  [
    "classes have their full names",
    "trace(getQualifiedClassName(new Sprite()), getQualifiedClassName(new <Number>[]), getQualifiedSuperclassName(Sprite));",
    "flash.display::Sprite __AS3__.vec::Vector.<Number> flash.display::DisplayObjectContainer",
  ],
  ["Object(null) is an object", "o = null; trace(Object(o).x);", "undefined"],
])("%s", async (_, body, printed) => expect(await traces(body)).toBe(printed));

test.each([
  [1006, "a missing method is called", "o = {}; o.update();"],
  [1009, "null has a member read", "var p:Point = null; p.x;"],
  [1034, "a value has the wrong class", "var p:Point = o;"],
  [1037, "a method is assigned to", "o.move = null;"],
  [1056, "a sealed instance is given a property", "o.wings = 2;"],
  [1056, "a private member is stored to from outside", "o.secret = 2;"],
  [1063, "a method closure gets too few arguments", "var f:Function = pair; f();"],
  [1063, "a method closure gets too many", "var f:Function = optional; f(null, 1);"],
  [1069, "a sealed instance lacks a member", "trace(o.wings * 2);"],
  [1069, "a private member is read from outside", "o.secret;"],
  [1074, "a constant is stored to", "o.MAX = 1;"],
  [1077, "a lone setter is read", "o.size;"],
  [1125, "a Vector is read past its end", "var v:Vector.<int> = new <int>[1]; v[1];"],
  [1125, "a Vector is written with a gap", "var v:Vector.<int> = new <int>[1]; v[2] = 1;"],
  [1126, "a fixed Vector grows", "new Vector.<int>(1, true).push(1);"],
  [1126, "a fixed Vector is emptied", "new Vector.<int>(1, true).length = 0;"],
  [1132, "JSON is bad", `JSON.parse("{");`],
])("#%i is thrown when %s", async (id, _, body) => {
  expect(await traces(`try { ${body} } catch (error:Error) { trace(error.errorID); }`)).toBe(String(id));
});

test("a catch for Errors lets a String pass", async () => {
  expect(
    await traces(`try { try { throw "s"; } catch (e:Error) { trace("inner"); } } catch (s:String) { trace(s); }`),
  ).toBe("s");
});

test("a number read from an untyped value stays plain, and the rest is a helper's", () => {
  expect(portedBody("var n:Number = o.a.x * 2; o.f(o.y);", "var o:*;").replaceAll("this.", "")).toBe(
    'const n: number = o.a.x * 2; callProperty(o, "f", [getProperty(o, "y")]);',
  );
});
