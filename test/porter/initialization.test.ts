import { expect, test } from "vitest";
import { main, port, problems, run } from "./support.ts";

const traces = async (body, members, after) => (await run(main(body, members, after))).join("|");

test("super() is implicit, and allowed without a base class", async () => {
  const after = `class A { function A():void { super(); trace("a"); } } class B extends A { function B() { trace("b"); } }`;
  expect(await traces("new B();", "", after)).toBe("a|b");
});

test("an override that a base constructor calls sees the subclass's fields, and what it stores stays", async () => {
  const after = `class A { function A(n:int = 1) { init(n); } protected function init(n:int):void {} }
    class B extends A {}
    class C extends B { var given:int = 5, stored:int; override protected function init(n:int):void { stored = given + n; } }
    class D extends C { function D() { trace("d", stored); } }`;
  expect(await traces("trace(new C().stored); new D();", "", after)).toBe("6|d 6");
});

test("field initialisers run before the base constructor where both count with a static", async () => {
  const after = `class A { static var next:int; var first:int; function A() { first = next++; } }
    class B extends A { var second:int = next++; }`;
  expect(await traces("var b:B = new B(); trace(b.second, b.first);", "", after)).toBe("0 1");
});

test("code before super() may use the instance", async () => {
  const after = `import flash.events.Event;
    class A { var size:int = 1; function A(n:int) { trace("a", n, size); } }
    class B extends A { var own:int; function B(n:int) { own = n; size = 2; super(own * 2); trace("b"); } }
    class E extends Event { var data:int; function E(type:String, n:int) { data = n;\n super(type, true); } }`;
  expect(await traces(`new B(3); var e:E = new E("t", 4); trace(e.type, e.bubbles, e.data);`, "", after)).toBe(
    "a 6 2|b|t true 4",
  );
});

test("code before super() may use the instance below a class that hands a parameter on to Flash's", async () => {
  const after = `import flash.geom.Point;
    class A extends Point { function A(x:Number = 7) { super(x, 2); } }
    class B extends A { function B(n:int) { trace(n); } }
    class C extends B { var own:int; function C() { own = 3; super(this.own); } }`;
  expect(await traces("trace(new C(), new A(1), new A());", "", after)).toBe("3|(x=7, y=2) (x=1, y=2) (x=7, y=2)");
});

test("fields that are set first do not limit what is passed to a Flash class", async () => {
  const after = `import flash.events.Event;
    class E extends Event { var n:int; function E(n:int, ...parts) { this.n = n; super(parts.join("-")); } }`;
  expect(await traces('var e:E = new E(1, "a", "b"); trace(e.type, e.n);', "", after)).toBe("a-b 1");
});

test("an EventDispatcher may name itself as its target", async () => {
  const after = `import flash.events.*;
    class A extends EventDispatcher { var n:int; function A() { n = 1; super(this); } }
    class B extends EventDispatcher { function B(self:B) { super(this); trace(self == this); } }
    class C extends B { function C() { super(this); } }
    class D extends EventDispatcher { function D() { super(this); } }`;
  const body = `for each (var each:* in [new A(), new C(), new D()]) {
    each.addEventListener("x", function (event:*):void { trace(event.target); });
    each.dispatchEvent(new Event("x")); }`;
  expect(await traces(body, "", after)).toBe("true|[object A]|[object C]|[object D]");
});

test("an event that passes its own bubbles and cancelable to super() passes false", async () => {
  const after = `import flash.events.Event;
    class A extends Event { function A(type:String, b:Boolean, c:Boolean) { super(type, b, c); } }
    class B extends A { function B(bubbles:Boolean) { super("b", bubbles, cancelable); } }
    class C extends Event { var n:int; function C() { n = 1; super("c", bubbles, cancelable); } }`;
  const body = "for each (var e:* in [new B(true), new C()]) trace(e.type, e.bubbles, e.cancelable);";
  expect(await traces(body, "", after)).toBe("b true false|c false false");
});

test("using the instance to work out a Flash class's arguments is reported", () => {
  const Main = `package { import flash.events.Event; public class Main extends Event {
var kind:String; function Main() { kind = toString(); super(kind); } } }`;
  expect(problems({ Main })).toEqual([expect.stringMatching(/^2:36 This uses the instance before super\(\)/)]);
});

test("a field that only copies a parameter may be passed to super()", async () => {
  const after = `import flash.geom.Point; class P extends Point { var n:int; function P(to:Number) { n = to; super(n, 2); } }`;
  expect(await traces("var p:P = new P(1.5); trace(p, p.n);", "", after)).toBe("(x=1, y=2) 1");
});

test("an ordinary subclass keeps its ordinary constructor", () => {
  const after = `import flash.events.*;
    class A extends EventDispatcher { function A() { addEventListener("x", heard); } protected function heard(e:Event):void {} }
    class B extends A { var n:int = 1; override protected function heard(e:Event):void { n++; } }`;
  expect(port(main("new B();", "", after)).modules[0].code).not.toContain("FIELDS_ONLY");
});

test("an initialiser sees the defaults and constants of later fields", async () => {
  const members = `var twice:int = SIZE * 2, made:int = make();\nconst SIZE:int = 4;\nvar stored:int;
    function make():int { stored += 3; return 1; } static var early:int = LATE + 1; static const LATE:int = 5;`;
  expect(await traces("trace(twice, made, stored, early);", members)).toBe("8 1 3 6");
});

test("statics are set up in order when their class is first used, after the base class's", async () => {
  const lines = await run({
    ...main(`trace("main"); trace(B.size(), B.b); B.b = 2; trace(B.b); new C(); new C();`),
    note: "package { public function note(text:String):int { trace(text); return 1; } }",
    A: `package { public class A { static var a:int = note("a"); } }`,
    B: `package { public class B extends A { static const table:Array = []; static var b:int = note("b" + late);
      { table.push(b); } static var late:int = note("late"); static function size():int { return table.length; } } }`,
    C: `package { public class C { trace("c"); } }`,
  });
  expect(lines.join("|")).toBe("main|a|b0|late|1 1|2|c");
});

test("a class's statements run after its initialisers, and before those of the next class", async () => {
  const after = `class Suit { { trace(CLUB.id, HEART.id); count = 9; }
      static var count:int; static const CLUB:Suit = new Suit(), HEART:Suit = new Suit(); var id:int = ++count; }
    class Deck { static var size:int = Suit.count; }`;
  expect(await traces("trace(Deck.size);", "", after)).toBe("1 2|9");
});

test("a static initialiser may read what the program has set by then", async () => {
  const lines = await run({
    ...main("width = 640; trace(Layout.half);", "public static var width:int;"),
    Layout: "package { public class Layout { public static const half:int = Main.width / 2; } }",
  });
  expect(lines).toEqual(["320"]);
});

const SHAPES = {
  Shape2: `package { public class Shape2 {
    [Embed(source="shape.bin", mimeType="application/octet-stream")] static const Data:Class;
    public static const ALL:Array = [new Round(), new Square()];
    public static const TEXT:String = new Data().toString();
    public function Shape2() { if (Object(this).constructor == Shape2) trace(ALL, TEXT); } } }`,
  Round: "package { public class Round extends Shape2 { function Round() { if (!Square) trace('never'); } } }",
  Square: "package { public class Square extends Shape2 {} }",
};

test("a base class may use its subclasses, whichever class is imported first", async () => {
  const expected = ["[object Round],[object Square] shape.bin"];
  expect(await run(SHAPES)).toEqual(expected);
  expect(await run({ ...main("new Square(); new Shape2();"), ...SHAPES })).toEqual(expected);
});

test("embedded files are ready for field initialisers, and each new is a fresh copy", async () => {
  const lines = await run({
    ...main(
      "bytes.readByte(); trace(bytes.position, new Data().position, bytes, new Model());",
      `[Embed (source = "a.obj", mimeType = "application/octet-stream")]\nprivate var Data:Class;\nvar bytes:ByteArray = new Data();`,
    ),
    Model: `package { import flash.utils.ByteArray;
      [Embed("b.obj", mimeType="application/octet-stream")] public class Model extends ByteArray {} }`,
  });
  expect(lines).toEqual(["1 0 a.obj b.obj"]);
});

const ASSETS = {
  Assets: `package { public class Assets {
    [Embed(source="a.txt", mimeType="application/octet-stream")] public static const Text:Class; } }`,
};

test.each([
  ["a static initialiser", main("trace(text);", "static const text:String = String(new Assets.Text());")],
  ["code after the package", main("trace(text);", "", "const text:String = String(new Assets.Text());")],
  [
    "code that waits for a class below it",
    main(
      "trace(text);",
      "",
      "const text:String = new Reader().text; class Reader { var text:String = new Assets.Text(); }",
    ),
  ],
])("an embedded file is ready for %s", async (_, files) => {
  expect(await run({ ...files, ...ASSETS })).toEqual(["a.txt"]);
});

test("classes with embedded files have no top-level await, which Safari can import half run", () => {
  for (const { code } of port({ ...main("new Assets.Text();"), ...ASSETS }).modules)
    expect(code).not.toContain("await");
});

test("statics that wait for their first use may be null or empty, and still type-check", async () => {
  const members = `static const made:Point = make(), none:Point = null, list:Array = [];
    static const object:Object = { a: null }; static function make():Point { trace("made"); return new Point(); }`;
  expect(await run(main("trace(none, list.length, object.a);", members))).toEqual(["made", "null 0 null"]);
});

const BASES = `import flash.display.*; import flash.events.*;
  class Copier { public static function copy(from:Object, to:Object):void { for (var key:String in from) to[key] = from[key]; } }
  class Actor extends Bitmap { function Actor(art:BitmapData, smooth:Boolean = true) { super(art, "auto", smooth); start(); } function start():void {} }
  class Unit extends Actor { function Unit(size:int) { super(new BitmapData(size, size)); } }`;

test.each([
  ["by a computed name", `function A() { var key:String = "n"; this[key] = 3; }`, ""],
  ["by a name that it does not declare", `function A() { this["init"](); }`, "public function init():void { n = 3; }"],
  ["through a function that copies settings", `function A() { Copier.copy({ n: 3 }, this); }`, ""],
  ["through a cast", "function A() { if (this is B) B(this).n = 3; }", ""],
  [
    "through a static that holds the instance",
    "static var last:A; function A() { last = this; go(); } static function go():void { last.init(); } function init():void {}",
    "override function init():void { n = 3; }",
  ],
])("what a base constructor stores %s stays", async (_, base, more) => {
  const after = `${BASES} class A { ${base} } class B extends A { public var n:int; ${more} }`;
  expect(await traces("trace(new B().n);", "", after)).toBe("3");
});

test("arguments reach a class of Flash's, once, through constructors that see a subclass's fields", async () => {
  const after = `${BASES} class Tank extends Unit { var hp:int = 7; function Tank(scale:int) { super(scale * 2); trace(hp, smoothing); }
    override function start():void { hp += bitmapData.width; } }`;
  expect(await traces("new Tank(2); trace(new Unit(3).width, new Actor(null, false).smoothing);", "", after)).toBe(
    "11 true|3 false",
  );
});

test("an Error gets its number through a constructor that sees a subclass's fields", async () => {
  const after = `class A extends Error { function A(text:* = "none", id:int = 0) { super(text, id); note(); } function note():void {} }
    class B extends A { var n:int = 1; function B(id:int) { super("b", id); } override function note():void { n++; } }`;
  expect(await traces("var b:B = new B(5); trace(b.message, b.errorID, b.n, new A().message);", "", after)).toBe(
    "b 5 2 none",
  );
});

test("an initialiser finds the default of a later field that is worked out, and the value of a constant one", async () => {
  const members = `var a:int = b + 1, half:Number = SIZE / 2, none:Point = p, s:int = LATE;
    const b:int = four(), SIZE:int = Main.LATE * 2, p:Point = new Point(); static const LATE:int = 3;
    function four():int { return 4; }`;
  expect(await traces("trace(a, b, half, none == null, s);", members)).toBe("1 4 3 true 3");
});

test("each embedded file's class has the name that the compiler gave it", async () => {
  const embed = (name) =>
    `[Embed(source="${name}.bin", mimeType="application/octet-stream")] static const ${name}:Class;`;
  const body = `trace(getQualifiedClassName(A), new B() is A, B, getDefinitionByName("Main_A") == A);`;
  expect(await run(main(body, embed("A") + embed("B")))).toEqual(["Main_A false [class Main_B] true"]);
});

test("a store to a Flash base before super() runs after it, with a warning", async () => {
  const after = `class B extends Bitmap { function B(data:BitmapData) { name = "b"; super(data); } }`;
  const files = main("var b:B = new B(new BitmapData(2, 2)); trace(b.name, b.width);", "", after);
  expect(problems(files)).toEqual([expect.stringMatching(/now runs after super/)]);
  expect(await run(files, { allowsWarnings: true })).toEqual(["b 2"]);
});

test("an empty Vector of objects pops null", async () => {
  expect(await traces("var p:Point = new <Point>[].pop(); trace(p);")).toBe("null");
});

test.each(['Keys["LEFT"]', "Keys.LEFT"])("%s finds what the class's static code adds to it", async (read) => {
  const Keys = 'package { public class Keys { { Keys["LEFT"] = 37; } } }';
  expect(await run({ ...main(`trace(${read});`), Keys }, { allowsWarnings: true })).toEqual(["37"]);
});
