// What a site leaves out, and that its results stay Flash's. Expected values follow from the language's rules.
import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { build } from "vite";
import { beforeAll, expect, test } from "vitest";
import { resolveToSource } from "../../scripts/source-condition.ts";
import { resolveOwnExport } from "../../src/cli/installation.ts";
import { ISOLATED } from "../../src/cli/run/index.ts";
import { trimPlugin } from "../../src/cli/trim/index.ts";
import { molehill } from "../../src/vite/index.ts";
import { writeTree } from "./folders.ts";

/** Each member that could be left out gives a text that starts with `kept`. */
const CLASSES = `
  class Ship {
    public var lives:int = 3;
    private var secret:int = 7;
    public static const NAVY:String = "kept-constant";
    public static function launch():String { return "kept-static"; }
    public function get fuel():String { return "kept-getter"; }
    public function set fuel(to:String):void { trace("kept-setter"); }
    public function drawHull():String { return "kept-hull"; }
    public function fire(shots:int):String { return "kept-fire" + shots; }
    public function report():String { return greet(); }
    protected function greet():String { return "ship"; }
  }
  class Barge extends Ship { override protected function greet():String { return "kept-override"; }
    public function inherited():String { return super["fire"](1.5); } }
  class Ghost { public function drawHull():String { return "kept-ghost"; } }
  dynamic class Bag { public var declared:int = 1; private var hidden:int = 2; public function tie():void {} }
  class Stack extends Array { public var declared:int = 1; }
  dynamic class Echo extends Proxy {
    override flash_proxy function callProperty(name:*, ...args):* { return "echo " + name; }
  }
  class Money {
    public function valueOf():* { return 2; }
    public function toString():String { return "two"; }
    AS3 function spend():String { return "spent"; }
  }
  class Cache {
    private static var table:Object = {};
    public static function put(key:String):int { table[key] = 5; return table[key]; }
    public static function swap(other:Object):void { table = other; }
  }`;

const ALL = "constant fire getter hull setter static";
const DATA = "constant getter setter";

// `name` makes a name that is nowhere in the program's text.
const CASES = [
  ["a typed call keeps its method alone", "trace(ship.drawHull());", "kept-hull", "hull"],
  ["a getter is kept without its setter", "trace(ship.fuel);", "kept-getter", "getter"],
  ["a call on this keeps an override", "trace(new Barge().report());", "kept-override", "override"],
  [
    "a class that is only tested for keeps no methods",
    "trace(any is Ghost, ship.drawHull());",
    "false kept-hull",
    "hull",
  ],
  ["a static is reached through a Class", "var type:Class = Ship; trace(type.launch());", "kept-static", "static"],
  ["an untyped call converts its argument", "trace(any.fire(2.9));", "kept-fire2", "fire"],
  ["a method closure converts its argument", "var f:Function = ship.fire; trace(f(2.9));", "kept-fire2", "fire"],
  ["an untyped store converts its value", "any.lives = 2.9; trace(ship.lives);", "2", ""],
  ["a private variable stays unseen", "try { any.secret; } catch (e:Error) { trace(e.errorID); }", "1069", ""],
  ["a name with a fixed start keeps what it can be", 'trace(any["draw" + name("lluH")]());', "kept-hull", "hull"],
  ["a call by any name keeps everything", 'trace(any[name("erif")](1.5));', "kept-fire1", ALL],
  ["so does a read that is passed on", 'var f:* = any[name("erif")]; trace(f.call(null, 1));', "kept-fire1", ALL],
  ["and one that is applied", 'trace(any[name("erif")].apply(null, [1]));', "kept-fire1", ALL],
  ["a store by any name keeps the accessors", 'any[name("leuf")] = "";', "kept-setter", DATA],
  ["a method that is only tested for is a function", 'trace(any[name("erif")] is Function);', "true", DATA],
  ["a variable that is only added to calls nothing", 'trace(any[name("sevil")] + 1);', "4", DATA],
  ["super finds a method by name", "trace(new Barge().inherited());", "kept-fire1", "fire"],
  ["in finds a method that is left out", 'trace(name("erif") in any, name("tros") in []);', "true true", ""],
  ["for in passes over declared variables", "var b:Bag = new Bag(); b.a = 1; for (var k:* in b) trace(k);", "a", ""],
  ["also in a sealed Array", "for (var k:* in new Stack()) trace(k); trace(0);", "0", ""],
  ["delete spares a method", 'var b:* = new Bag(); trace(delete b[name("eit")]);', "false", ""],
  ["a field that holds only literals has no members", 'trace(Cache.put(name("leuf")));', "5", ""],
  ["unless it is given an instance", 'Cache.swap(ship); Cache.put(name("leuf"));', "kept-setter", DATA],
  ["JSON reads getters", "trace(JSON.parse(JSON.stringify(ship)).lives, JSON.stringify(ship).length);", "3 32", DATA],
  ["a Proxy's overrides are called", "any = new Echo(); trace(any.hello());", "echo hello", ""],
  ["conversions call valueOf and toString", "any = new Money(); trace(any * 2, String(any));", "4 two", ""],
  ["a method in a namespace is found", "any = new Money(); trace(any.AS3::spend());", "spent", ""],
  ["with finds a member", "with (any) trace(fire(2.9));", "kept-fire2", "fire"],
  ["a built-in's method is found by name", 'any = [10, 9]; trace(any.sort(16).join("-"));', "9-10", ""],
  ["a class is found by its name", 'trace(new (getDefinitionByName("flash.geom.Point"))(3, 4).length);', "5", ""],
  ["or by any name", 'trace(new (getDefinitionByName(name("tnioP.moeg.hsalf")))(3, "4").y + 1);', "5", ""],
  ["reflection lists every method", "trace(describeTypeJSON(ship, 0x120).traits.methods.length);", "3", ALL],
] as const;

/** One bundle of all the cases, trimmed for each as if its entry called only that one. */
const results = [];

beforeAll(async () => {
  const folder = realpathSync.native(mkdtempSync(join(tmpdir(), "molehill-trim-")));
  writeTree(folder, {
    "Main.as": `package { import avmplus.*; import flash.geom.Point; import flash.utils.*; public class Main {
      static var ship:Ship, any:*;
      static function name(text:String):String { return text.split("").reverse().join(""); }
      static function linked():* { return new Point(); }
      ${CASES.map(([, body], i) => `public static function case${i}():void { any = ship = new Ship(); ${body} }`).join("\n")}
    } } ${CLASSES}`,
    "entry.js": 'import Main from "./Main.as"; Main.CHOSEN();',
  });
  const trim = trimPlugin();
  function renderChunk(code, ...rest) {
    for (const i of CASES.keys()) results[i] = trim.renderChunk.call(this, code.replace("CHOSEN", `case${i}`), ...rest);
  }
  await build({
    ...ISOLATED,
    ...resolveToSource,
    logLevel: "error",
    plugins: [{ name: "test", enforce: "pre", resolveId: resolveOwnExport, renderChunk }, molehill()],
    build: { write: false, minify: false, modulePreload: false, rolldownOptions: { input: join(folder, "entry.js") } },
  });
  rmSync(folder, { recursive: true });
}, 60_000);

test.each(CASES.map((row, i) => [...row, i]))("%s", (_, _body, printed, kept, i) => {
  const lines = [];
  new Function("console", `"use strict"; ${results[i]}`)({ log: (line) => lines.push(line) });
  expect(lines).toEqual([printed]);
  expect(
    Array.from(results[i].matchAll(/"kept-(\w+)"/g), ([, name]) => name)
      .sort()
      .join(" "),
  ).toBe(kept);
});
