import { describe, expect, test } from "vitest";
import { openCompiled } from "../../src/decompiler/index.ts";
import { quote } from "../../src/decompiler/names.ts";
import { main, run } from "../porter/support.ts";
import { assemble } from "./assemble.ts";
import { decompileAll, fixture } from "./fixtures.ts";

/** Worked out from fixtures/src/Cases.as. */
const TRACED = [
  "for: 25",
  "do while: 4",
  "labels: 4+6",
  "for in: ab only",
  "switch: zero,one few,few,few,many",
  "conditions: 0,0.5,1,empty,x",
  "updates: 2,11/20/29,2,6",
  "catch: range r,other s,fine",
  "finally: finally/caught finally/returned",
  "closures: 1,6,6,120",
  "with: 31",
  "xml: b&10 2",
  "classes: 9,secret,true,square rectangle,8",
  "static code: 10",
  "conversions: 7,4294967289,true",
  "arguments: 3",
];

test.each(["release.swf", "debug.swc"])("%s does what its source says", async (name) => {
  const { texts, warnings } = decompileAll(fixture(name));
  expect(warnings).toEqual([]);
  const { Main } = main("for each (var line:String in Cases.all()) trace(line);");
  const { Main: _, ...library } = texts;
  expect(await run({ Main, ...library })).toEqual(TRACED);
});

describe("the text", () => {
  const debug = decompileAll(fixture("debug.swc")).texts;
  const release = decompileAll(fixture("release.swf")).texts;

  test.each([
    ["for", "for (var i:int = 0; i < limit; i++) {"],
    ["do while", "} while (number > 0);"],
    ["for each, with a label", "block1: for each (var a:int in values) {"],
    ["a for in that never goes round", "for (var name:String in object) { return name; }"],
    ["switch, with cases that fall through", 'case 1: text += "one "; case 2: case PRIMES[1]: text += "few"; break;'],
    ["&& and ?:", "return x > 0 && x < 1 ? x : x <= 0 ? 0 : 1;"],
    ["||", 'return text || "empty";'],
    ["++ and += in one statement", "list[i++] += 1;"],
    ["++ on a property", "var before:Number = square.side++;"],
    ["catch", "} catch (error:RangeError) {"],
    ["finally", '} finally { log.push("finally"); }'],
    ["a declared function", "function next(step:int = 1):int {"],
    ["a function expression that has a name", "var factorial:Function = function again(n:int):int {"],
    ["an XML filter", 'xml.item.(@size > 2 && @name != "").@name'],
    ["a field's initializer", "private static const PRIMES:Vector.<int> = new <int>[2, 3, 5];"],
    ["a namespace", "Square(shape).inner::secret()"],
  ])("has %s", (_, code) => expect(debug.Cases.replace(/\s+/g, " ")).toContain(code));

  test("keeps metadata and a file's private class", () => {
    expect(debug["shapes/Square"]).toContain('[Event(name="grown")]');
    expect(debug["shapes/Square"]).toMatch(/^class Size \{/m);
  });

  test("names variables after their types, where the file has no names", () => {
    expect(release.Cases).toContain("var square:Square = new Square(2);");
    expect(release.Cases).toContain("var array:Array = [];");
  });

  test("gives the document class the movie's settings and timeline", () => {
    expect(release.Main).toContain('[SWF(width="320", height="200", frameRate="25", backgroundColor="#ffffff")]');
    expect(release.Main).toContain('[Embed(source="movie.swf", symbol="Main")]');
  });
});

test("a library lists what its packages define", () => {
  const library = openCompiled(fixture("debug.swc"), "debug.swc");
  expect(library.packages.sort()).toEqual(["", "shapes"]);
  expect(library.listPackage("shapes").sort()).toEqual(["Rectangle2D", "Shape2D", "Square", "inner", "twice"]);
  expect(library.find("shapes", "Size")).toBeUndefined();
  expect(library.documentClass).toBeUndefined();
});

const returning = (...code) => ({ code: [...code, ["returnvalue"]] });

function called(methods, calls) {
  const { texts, originalNames } = decompileAll(assemble(methods));
  return run({ ...main(calls), ...texts }, { originalNames });
}

test("a method that cannot be read is a warning, and throws only if it is called", async () => {
  const methods = { broken: returning(["add"]), sound: returning(["pushbyte", 7]) };
  const message = "Code.broken cannot be decompiled: it takes from an empty stack";
  expect(decompileAll(assemble(methods)).warnings).toEqual([message]);
  const calls = "trace(Code.sound(0)); try { Code.broken(0); } catch (error:Error) { trace(error.message); }";
  expect(await called(methods, calls)).toEqual(["7", message]);
});

test("a walk over keys that is no `for in` still visits each", async () => {
  const code = [
    ...[
      ["pushbyte", 0],
      ["setlocal", 2],
      ["pushstring", ""],
      "next",
      ["label"],
      ["hasnext2", 1, 2],
      ["iffalse", "end"],
    ],
    ...[
      ["getlocal", 1],
      ["getlocal", 2],
      ["nextname"],
      ["add"],
      ["getlocal", 1],
      ["getlocal", 2],
      ["nextvalue"],
      ["add"],
    ],
    ...[["jump", "next"], "end"],
  ];
  expect(await called({ walk: returning(...code) }, 'trace(Code.walk(["a", "b"]));')).toEqual(["0a1b"]);
});

test("a child of XML that is named like a method is not taken for a function", async () => {
  const child = [
    ["findpropstrict", "XML"],
    ["getlocal", 1],
    ["callproperty", "XML", 1],
    ["getproperty", "name"],
  ];
  const methods = { twice: returning(...child, ["dup"], ["convert_s"], ["swap"], ["convert_s"], ["add"]) };
  expect(await called(methods, 'trace(Code.twice("<a><name>x</name></a>"));')).toEqual(["xx"]);
});

test("code that would nest too deeply becomes one loop around a switch", async () => {
  const test = (at) => [
    ["getlocal", 1],
    ["pushshort", at],
    ["ifle", `after${at}`],
    ["inclocal_i", 2],
  ];
  const levels = Array.from({ length: 300 }, (_, at) => at);
  const code = [
    ["pushbyte", 0],
    ["setlocal", 2],
    ...levels.flatMap(test),
    ...levels.reverse().flatMap((at) => [["inclocal_i", 2], `after${at}`]),
  ];
  const methods = { count: returning(...code, ["getlocal", 2]) };
  expect(await called(methods, "trace(Code.count(0), Code.count(7), Code.count(999));")).toEqual(["0 14 600"]);
});

test("domain memory instructions become calls of the intrinsics", () => {
  const code = [["getlocal", 1], ["pushbyte", 8], ["si16"], ["pushbyte", 8], ["li16"], ["sxi16"]];
  const { Code } = decompileAll(assemble({ wrap: returning(...code) })).texts;
  expect(Code).toContain("import avm2.intrinsics.memory.li16;");
  expect(Code.replace(/\s+/g, " ")).toContain("si16(value, 8); return sxi16(li16(8));");
});

describe("names and strings stay data", () => {
  const TRICK = '"); trace("escaped"); //\n\u2028 */ \\';

  test("a member with an odd name is renamed wherever it is used", async () => {
    const call = (name) => [["getlocal", 0], ["pushnull"], ["callproperty", name, 1]];
    const methods = {
      [TRICK]: returning(["pushbyte", 1]),
      if: returning(["pushbyte", 2]),
      _if: returning(["pushbyte", 4]),
      sum: returning(...call(TRICK), ...call("if"), ["add"], ...call("_if"), ["add"]),
    };
    expect(await called(methods, "trace(Code.sum(0));")).toEqual(["7"]);
  });

  test("a number in an object literal stays its key, though a member is called that", async () => {
    const methods = { 1: returning(["pushnull"]), make: returning(["pushbyte", 1], ["pushbyte", 7], ["newobject", 1]) };
    expect(await called(methods, "trace(Code.make(0)[1]);")).toEqual(["7"]);
  });

  describe.each(["a-b", "default", "1a", TRICK])("though a member called %j is renamed,", (name) => {
    const methods = {
      [name]: returning(["pushbyte", 3]),
      make: returning(["pushstring", name], ["pushbyte", 7], ["newobject", 1]),
      twice: returning(["getlocal", 1], ["getproperty", name], ["pushbyte", 2], ["multiply"]),
      store: returning(["getlocal", 1], ["pushbyte", 5], ["setproperty", name], ["getlocal", 1]),
      invoke: returning(["getlocal", 1], ["pushnull"], ["callproperty", name, 1]),
    };
    const key = `var key:String = ${quote(name)};`;

    test("data keeps that key", async () => {
      const calls = `${key} var data:Object = {}; data[key] = 4;
        trace(Code.make(0)[key], Code.twice(data), Code.store({})[key]);`;
      expect(await called(methods, calls)).toEqual(["7 8 5"]);
    });

    test("untyped code and a string still find the member", async () => {
      expect(await called(methods, `${key} trace(Code.invoke(Code), Code[key](0), key in Code);`)).toEqual([
        "3 3 true",
      ]);
    });
  });

  test("a key of data that looks like a renamed member is not taken for it", async () => {
    const methods = { "a-b": returning(["pushnull"]), get: returning(["getlocal", 1], ["getproperty", "a_b"]) };
    expect(await called(methods, 'trace(Code.get({ "a-b": 1, a_b: 2 }));')).toEqual(["2"]);
  });

  test("a string, and a key that no class declares, keep every character", async () => {
    const methods = { get: returning(["getlocal", 1], ["getproperty", TRICK]), key: returning(["pushstring", TRICK]) };
    const calls = "var data:Object = {}; data[Code.key(0)] = 5; trace(Code.get(data), Code.key(0).length);";
    expect(await called(methods, calls)).toEqual([`5 ${TRICK.length}`]);
  });

  test.each([
    ["a path", "../../x", "/etc/..\\y"],
    ["a keyword", "class", "if.for"],
    ["nothing", "", "a..b"],
    ["too long for a file", "x".repeat(300), "é".repeat(150)],
  ])("a class and package named as %s get identifiers", (_, className, packageName) => {
    const [file] = openCompiled(assemble({}, { className, packageName }), "odd.swf").files;
    for (const part of [...file.packageName.split("."), file.name]) expect(part).toMatch(/^[A-Za-z_]\w{0,60}$/);
    expect(file.decompile().text).toContain(`package ${file.packageName} {\n  public class ${file.name} {}`);
  });
});
