import { readFileSync } from "node:fs";
import { join } from "node:path";
import { encode } from "fast-png";
import { zipSync, zlibSync } from "fflate";
import { expect, test } from "vitest";
import { fingerprintOf } from "../../src/art/format.ts";
import { portDemo } from "../../src/porter/project/demo.ts";
import { openProject } from "../../src/porter/project/index.ts";
import { molehill } from "../cli/command.ts";
import { colorsAt, PATIENTLY, serve, visit } from "../cli/demo.ts";
import { folderWith, readTree } from "../cli/folders.ts";
import {
  binary,
  box,
  boxSteps,
  button,
  classes,
  clip,
  emptyClass,
  field,
  font,
  frames,
  lossless,
  matrix,
  place,
  shape,
  staticText,
  swf,
  tag,
  u16,
  u32,
} from "./write-swf.ts";

const [RED, GREEN, BLUE, WHITE] = [
  [255, 0, 0],
  [0, 255, 0],
  [0, 0, 255],
  [255, 255, 255],
];
const MOVIE_CLIP = ["flash.display", "MovieClip"];

const ART = swf([
  box(1, RED, 20),
  box(2, GREEN, 20),
  box(3, BLUE, 10, 20),
  lossless(36, 4, 5, 1, 1, [255, ...BLUE]),
  shape(5, [0, 0, 20, 20], [[0x43, u16(4), matrix({ a: 400, d: 400 })]], [], boxSteps(0, 0, 20, 20)),
  font(6, "Squares", "AB"),
  staticText(7, 6, 20, RED, [1]),
  field(8, 6, 20, GREEN, "A"),
  button(9, [1 | 8, 1, {}], [2, 2, {}]),
  // A tenth of a second of silence, as 8-bit samples at 11025 Hz.
  tag(14, u16(12), 0b0011_01_0_0, u32(1103), Buffer.alloc(1103, 128)),
  clip(10, [place(1, 1), tag(15, u16(12), 0)]),
  clip(11, [
    place(1, 3, { masksTo: 2 }),
    place(2, 1),
    place(3, 5, { at: { x: 20 } }),
    place(4, 7, { at: { x: 40 } }),
    place(5, 9, { at: { x: 60 }, name: "ok" }),
    place(6, 10, { at: { x: 80 }, name: "badge", color: [0, 0, 0, 1, 0, 0, 255, 0] }),
    place(7, 8, { at: { x: 100 }, name: "score" }),
  ]),
  classes({ Panel: 11, Badge: 10, Dot: 4, Beep: 12, Unused: 2 }),
]);

const LIBRARY = swf([
  box(1),
  clip(2, [place(1, 1)]),
  clip(3, [place(1, 2, { name: "gem" })]),
  emptyClass("kit", "Gem", MOVIE_CLIP),
  emptyClass("kit", "Crown", MOVIE_CLIP),
  classes({ "kit.Gem": 2, "kit.Crown": 3 }),
]);

const LEVEL = swf([
  box(1, GREEN, 20),
  emptyClass("one", "Level", MOVIE_CLIP),
  classes({ "one.Level": 0 }),
  frames([place(1, 1, { at: { y: 60 } })]),
]);

/** Its class has the name of LEVEL's, and another base. */
const BONUS = swf([emptyClass("one", "Level", ["flash.display", "Sprite"]), classes({ "one.Level": 0 }), frames([])]);

const IMPORTS =
  "import flash.display.*; import flash.events.*; import flash.net.*; import flash.text.*; import flash.utils.*; import kit.*;";
const source = (text) => `package { ${IMPORTS} ${text} }`;

const GAME = {
  "src/art.swf": ART,
  "src/dot.png": encode({ width: 1, height: 1, channels: 3, data: Uint8Array.from(GREEN) }),
  "src/words.xml": "<words><word>hello</word></words>",
  "libs/kit.swc": zipSync({ "library.swf": LIBRARY }),
  "bin/level.swf": LEVEL,
  // A SWF may have any name, and other data after it.
  "bin/bonus.skin": Buffer.concat([Buffer.from(BONUS), Buffer.from("bones")]),
  "src/Screen.as": source(`public class Screen extends Sprite {
    public var ok:SimpleButton;
    public function Screen() { trace("base has", ok); } }`),
  "src/Panel.as": source(`[Embed(source="art.swf", symbol="Panel")] public class Panel extends Screen {
    public var badge:Badge; public var score:TextField; public var guests:Array = []; }`),
  "src/Badge.as": source(`[Embed(source="art.swf", symbol="Badge")] public class Badge extends Sprite {
    public function Badge() { Panel(parent).guests.push(name); } }`),
  "src/Dot.as": source(
    `[Embed(source="dot.png")] public class Dot extends BitmapData { public function Dot() { super(0, 0); } }`,
  ),
  "src/Main.as": source(`[SWF(width="200", height="100")] public class Main extends Sprite {
    [Embed(source="art.swf", symbol="Dot")] private static const Picture:Class;
    [Embed(source="art.swf", fontName="Squares")] private var Squares:Class;
    [Embed(source="art.swf", symbol="Beep")] private var Beep:Class;
    [Embed(source="words.xml")] private var Words:Class;
    public function Main() {
      var panel:Panel = new Panel();
      addChild(panel);
      trace(panel.guests, panel.badge, panel.score.text, panel.score.x, panel.score.textWidth, new Squares().fontName);
      trace(new Picture().bitmapData.getPixel(0, 0), new Dot().getPixel(0, 0), Words.data.word, Math.round(new Beep().length));
      trace(getQualifiedClassName(new Crown().getChildByName("gem")));
      var texture:BitmapData = new BitmapData(120, 20, false);
      texture.draw(panel);
      addChild(new Bitmap(texture)).y = 30;
      var loader:Loader = new Loader();
      loader.contentLoaderInfo.addEventListener(Event.COMPLETE, function (event:Event):void {
        trace(loader.content, loader.content.loaderInfo.parameters.lives, loader.contentLoaderInfo.applicationDomain.hasDefinition("one.Level"));
        var bonus:Loader = new Loader();
        bonus.contentLoaderInfo.addEventListener(Event.COMPLETE, function (event:Event):void {
          for each (var each:Loader in [loader, bonus]) {
            var type:* = each.contentLoaderInfo.applicationDomain.getDefinition("one::Level");
            trace(each.content is MovieClip, loader.content is type, bonus.content is type);
          }
        });
        bonus.load(new URLRequest("bonus.skin"));
      });
      loader.load(new URLRequest("level.swf?lives=3"));
      addChild(loader);
    } }`),
};

test("a built game shows its symbols, draws them to a bitmap, and loads a SWF of its own", async () => {
  const folder = folderWith(GAME);
  expect(molehill(folder, "build", "src/Main.as", "--out", "site")).toMatchObject({ status: 0 });
  const { page, log } = await visit(await serve(join(folder, "site")));
  await expect
    .poll(() => log, PATIENTLY)
    .toEqual([
      "base has [object SimpleButton]",
      "badge [object Badge] A 98 15 Squares",
      "255 65280 hello 100",
      "kit::Gem",
      "[object Level] 3 true",
      "true true false",
      "false false true",
    ]);

  // Masked in and out, a bitmap fill, a glyph and the space beside it, a button, a tint, and a field's glyph.
  const row = [5, 15, 30, 45, 55, 70, 90, 105];
  const colors = [RED, WHITE, BLUE, RED, WHITE, RED, BLUE, GREEN];
  const points = [...row.map((x) => [x, 12]), ...row.map((x) => [x, 42]), [10, 70]];
  await expect.poll(() => colorsAt(page, ...points), PATIENTLY).toEqual([...colors, ...colors, GREEN]);
  await page.mouse.move(70, 10);
  await expect.poll(() => colorsAt(page, [70, 12]), PATIENTLY).toEqual([GREEN]);

  const scripts = Object.entries(readTree(join(folder, "site"))).filter(([name]) => name.endsWith(".js"));
  expect(scripts.filter(([, code]) => code.includes("SwfError")).map(([name]) => name)).toEqual([]);
});

function port(tree, entry = "src/Main.as") {
  const { program, warnings } = portDemo(openProject({ entry: join(folderWith(tree), entry) }));
  return { ...program, warnings, files: program.assets.map(({ outputPath }) => outputPath).sort() };
}

const embedding = (entries) => ({ "src/Main.as": source(`public class Main { [Embed(${entries})] var A:Class; }`) });

test("only the symbols that are used are written, under a version", () => {
  const { assets, files } = port({ ...embedding('source="art.swf", symbol="Badge"'), "src/art.swf": ART });
  const { version, symbols } = JSON.parse(String(assets[0].bytes));
  expect([files, version, Object.keys(symbols)]).toEqual([
    ["art.swf.art/12.wav", "art.swf.art/art.json"],
    1,
    ["1", "10", "12"],
  ]);
});

test.each([
  ["plain", Buffer.from(LEVEL)],
  ["zlib", Buffer.from([67, ...LEVEL.slice(1, 8), ...zlibSync(Uint8Array.from(LEVEL.slice(8)))])],
  ["LZMA", readFileSync(new URL("../decompiler/fixtures/release.swf", import.meta.url))],
])("an embedded %s SWF of any name is known by its bytes without the data after it", (_, movie) => {
  const { modules } = port({
    ...embedding('source="hero.skin", mimeType="application/octet-stream"'),
    "src/hero.skin": Buffer.concat([movie, Buffer.from("bones")]),
  });
  const list = modules.find(({ outputPath }) => outputPath === "loaded-movies.ts");
  expect(list?.code).toContain(`embedMovie("${fingerprintOf(movie)}"`);
});

test("a SWF that is named only by a level within a library is ported", () => {
  const library = swf([
    box(1),
    binary(2, '<level art="hero.swf"/>'),
    emptyClass("kit", "Level", ["flash.utils", "ByteArray"]),
    classes({ "kit.Level": 2 }),
  ]);
  const { modules } = port({
    "src/Main.as": source("public class Main { var a:* = new Level(), b:* = new Loader(), c:* = new URLRequest(a); }"),
    "libs/kit.swc": zipSync({ "library.swf": library }),
    "bin/hero.swf": LEVEL,
  });
  expect(modules.map(({ outputPath }) => outputPath)).toContain("one/Level.ts");
});

test("a SWF that only embedded files needs no art", () => {
  const code = [emptyClass("", "Main", MOVIE_CLIP), emptyClass("", "Data", ["flash.utils", "ByteArray"])];
  const { modules, files } = port(
    { "a.swf": swf([binary(1, "x"), code, classes({ Main: 0, Data: 1 }), frames([])]) },
    "a.swf",
  );
  expect([files, modules.filter(({ code }) => code.includes("embedArt"))]).toEqual([
    [expect.stringMatching(/\/1\.bin$/)],
    [],
  ]);
});

test("a movie with no document class plays as a MovieClip", () => {
  const { isPlayable, files } = port({ "a.swf": swf([box(1), frames([place(1, 1)])]) }, "a.swf");
  expect([isPlayable, files]).toEqual([true, [expect.stringMatching(/art\.json$/)]]);
});

test("a SWF within a SWF is ported for a Loader", () => {
  const code = [emptyClass("", "Main", MOVIE_CLIP), emptyClass("", "Data", ["flash.utils", "ByteArray"])];
  const { modules } = port(
    { "a.swf": swf([binary(1, LEVEL), code, classes({ Main: 0, Data: 1 }), frames([])]) },
    "a.swf",
  );
  expect(modules.map(({ outputPath }) => outputPath)).toEqual(
    expect.arrayContaining(["one/Level.ts", "loaded-movies.ts"]),
  );
});

test("a symbol's name stays text", () => {
  const name = '"); alert(1); ("';
  const code = [emptyClass("", "Main", MOVIE_CLIP), emptyClass("../..", name, MOVIE_CLIP)];
  const tags = [
    box(1),
    clip(2, [place(1, 1)]),
    code,
    classes({ Main: 0, [`../...${name}`]: 2 }),
    frames([place(1, 2)]),
  ];
  const { modules, files } = port({ "a.swf": swf(tags) }, "a.swf");
  const all = modules.map((module) => module.code).join("\n");
  expect(all).toContain(`, ${JSON.stringify(`../...${name}`)});`);
  expect(all.replace(/"(\\.|[^"\\\n])*"/g, "")).not.toContain("alert(");
  expect([...files, ...modules.map(({ outputPath }) => outputPath)].join()).not.toContain("..");
});

test.each([
  ["a symbol that is not there", ART, /art\.swf: it has no symbol called "Logo"\. It has "Panel", "Badge"/],
  ["a cut-off file", ART.subarray(0, 99), /art\.swf: the file is cut off/],
  ["a corrupt symbol", swf([tag(32, u16(5), 0xff), classes({ Logo: 5 })]), /art\.swf: symbol 5 is cut off/],
])("%s is an error that names the file", (_, file, message) => {
  expect(() => port({ ...embedding('source="art.swf", symbol="Logo"'), "src/art.swf": file })).toThrow(message);
});

test("a SWF that cannot be read is only a warning if it is just loaded", () => {
  const main = source('public class Main { function f():void { new Loader().load(new URLRequest("old.swf")); } }');
  const { warnings } = port({ "src/Main.as": main, "bin/old.swf": ART.subarray(0, 99) });
  expect(warnings).toEqual([
    expect.stringMatching(/A Loader will not be able to play .*old\.swf: the file is cut off/),
  ]);
});

test("two loaded SWFs that go into the host's domain share a class, with a warning", () => {
  const main = source(`import flash.system.*; public class Main {
    var a:* = new Loader(), urls:* = [new URLRequest("a.swf"), "b.swf"];
    var context:* = new LoaderContext(false, ApplicationDomain.currentDomain); }`);
  const { warnings } = port({ "src/Main.as": main, "bin/a.swf": LEVEL, "bin/b.swf": LEVEL });
  expect(warnings).toEqual([expect.stringMatching(/b\.swf will run the code of .*a\.swf .* such as Level/)]);
});
