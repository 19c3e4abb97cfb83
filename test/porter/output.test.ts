import { SourceMap } from "node:module";
import { expect, test } from "vitest";
import { main, port, portedBody, run } from "./support.ts";

const SPINNER = `package demo
{
  import flash.display.Sprite;
  import flash.events.*;
  import flash.geom.Matrix3D;

  [SWF(width="640", frameRate = "60", backgroundColor="#00FF80", colour="red")]
  public class Spinner extends Sprite
  {
    private var model:Matrix3D; // set later
    private static const STEP:Number = 1.5;

    /** Starts it. */
    public function Spinner()
    {
      addEventListener(Event.ENTER_FRAME, draw)
    }

    protected function draw(e:Event) : void
    {
      for (var i:int = 0; i < 3; i++) x += STEP;
      for (var i:int = 0; i < 3; i++) { var half:int = i / 2; y = half; }
    }
  }
}`;

test("each statement keeps its line, comments and blank lines, less the package's indentation", () => {
  expect(
    port({ "demo/Spinner": SPINNER }).modules[0].code,
  ).toBe(`import { Event, type Matrix3D, Sprite } from "molehill";
import { bind, declareClass, type int } from "molehill/as3";

// [SWF(width="640", frameRate = "60", backgroundColor="#00FF80", colour="red")]
export class Spinner extends Sprite
{
  static readonly SWF = { width: 640, frameRate: 60, backgroundColor: 0x00ff80 };
  private model: Matrix3D = null; // set later
  private static readonly STEP: number = 1.5;

  /** Starts it. */
  constructor()
  {
    super();
    this.addEventListener(Event.ENTER_FRAME, bind(this, this.draw));
  }

  protected draw(_e: Event): void
  {
    for (let i: int = 0; i < 3; i++) this.x += Spinner.STEP;
    for (let i: int = 0; i < 3; i++) { const half: int = (i / 2) | 0; this.y = half; }
  }
}

declareClass(Spinner, "demo::Spinner", {
  members: { protected: { draw: "(flash.events::Event)void" } },
  hidden: ["model"], hiddenStatics: ["STEP"],
});
`);
});

test.each([
  ["CRLF", "\r\n"],
  ["a lone CR", "\r"],
])("%s gives the same code as LF", (_, lineEnd) => {
  const code = (text) => port({ "demo/Spinner": text }).modules[0].code;
  expect(code(SPINNER.replaceAll("\n", lineEnd))).toBe(code(SPINNER));
});

/** The file, line and column, counted from 0, that the source map gives for a piece of the ported code. */
function originOf({ code, map }, piece) {
  const lines = code.slice(0, code.indexOf(piece)).split("\n");
  const entry = new SourceMap(JSON.parse(map().toString())).findEntry(lines.length - 1, lines.at(-1).length);
  return [entry.originalSource, entry.originalLine, entry.originalColumn];
}

test("the source map leads from a call to its place in the ActionScript", () => {
  const [ported] = port({ "demo/Spinner": SPINNER }).modules;
  expect(originOf(ported, "addEventListener")).toEqual(["/demo/demo/Spinner.as", 15, 6]);
});

test("the source map leads into an included file, and out again", () => {
  const [ported] = port({ ...main('include "part.as"\n  trace("after");'), part: '\n\n trace("inside");' }).modules;
  expect(originOf(ported, 'trace("inside")')).toEqual(["/demo/part.as", 2, 1]);
  expect(originOf(ported, 'trace("after")')).toEqual(["/demo/Main.as", 4, 2]);
});

test("a long import is wrapped in the file's own indentation, and a comment among the imports stays", () => {
  const names =
    "Bitmap BitmapData DisplayObject Graphics InteractiveObject Loader LoaderInfo MovieClip Shape SimpleButton Stage".split(
      " ",
    );
  const fields = names.map((name) => `\t\tvar a${name}:${name};\n`).join("");
  const Main = `package {\n\t// Shapes.\n\timport flash.display.*;\n\n\tpublic class Main {\n${fields}\t}\n}`;
  const { code } = port({ Main }).modules[0];
  expect(code).toContain(`import type {\n${names.map((name) => `\t${name},\n`).join("")}} from "molehill";\n`);
  expect(code).toContain('";\n\n// Shapes.\n\nexport class Main {\n\taBitmap: Bitmap = null;\n');
});

test("the text of XML keeps its indentation", async () => {
  const Main = `package {
    public class Main {
      public function Main() {
        var text:String = <a><![CDATA[1
        2]]></a>;
        trace(escape(text));
      }
    }
  }`;
  expect((await run({ Main }))[0]).toMatch(/^1%0A(%20){8}2$/);
});

test("nothing is added where the types show that it is not needed", () => {
  const members = "var v:Vector.<Number>, n:int, u:uint, m:Matrix3D, b:BitmapData;";
  const statements = [
    "n = v.length - 1;",
    "u = n & 0xff;",
    "n = 4 * 3;",
    "v[n++] = 1;",
    "v[n] *= 0.5;",
    "v.length = 0;",
    "m.copyRawDataFrom(v, n / 2);",
    "b.draw(b);",
  ].join("\n");
  expect(portedBody(statements, members).replaceAll("this.", "")).toBe(statements);
  expect(portedBody("m.copyRawDataFrom(Vector.<Number>([1, n]));", members)).toBe(
    "this.m.copyRawDataFrom([1, this.n]);",
  );
});

test.each([
  ["counts up to an int", "for (let i: int = 0; i < this.n; i++) {}", "for (var i:int = 0; i < n; i++) {}"],
  ["counts down to a constant", "for (let i: int = this.n; i >= 0; i--) {}", "for (var i:int = n; i >= 0; i--) {}"],
  ["strides up from 0", "for (let i: int = 0; i <= this.n; i += 3) {}", "for (var i:int = 0; i <= n; i += 3) {}"],
  [
    "counts a uint down past 0",
    "for (let i: uint = 3; i >= 0; i = (i - 1) >>> 0) {}",
    "for (var i:uint = 3; i >= 0; i--) {}",
  ],
  [
    "changes its counter",
    "for (let i: int = 0; i < 9; i = (i + 1) | 0) i = this.n;",
    "for (var i:int = 0; i < 9; i++) i = n;",
  ],
  ["counts with a field", "for (; this.n < 9; this.n = (this.n + 1) | 0) {}", "for (; n < 9; n++) {}"],
])("a loop that %s is %s", (_, ported, source) => {
  expect(portedBody(source, "var n:int;")).toBe(ported);
});

test("[SWF] on a base class of the root counts", () => {
  const Base = `package { [SWF(height="10", backgroundColor="0xff")] public class Base {} }`;
  const { modules } = port({ Main: "package { public class Main extends Base {} }", Base });
  expect(modules[1].code).toContain("SWF = { height: 10, backgroundColor: 0x0000ff }");
});

test("each kind of embedded file is loaded by its own loader, as its module loads", () => {
  const members = `[Embed(source="a b.PNG")] var A:Class; [Embed(source="s.mp3")] static var S:Class;
    [Embed(source="f.ttf", fontFamily='x"y', fontWeight="bold")] var F:String;`;
  const { modules, assets } = port(main("", members));
  expect(assets).toHaveLength(3);
  expect(modules[0].code.match(/embed\w+\(new.*?\);/g)).toEqual([
    'embedImage(new URL("./assets/a b.PNG", import.meta.url)), "Main_A");',
    'embedFont(new URL("./assets/f.ttf", import.meta.url), "x\\"y", { bold: true }), "Main_F");',
    'embedSound(new URL("./assets/s.mp3", import.meta.url)), "Main_S");',
  ]);
});

test("Adobe's assemblers are ours even if the demo has copies, and a repaired PerspectiveMatrix3D is the demo's", () => {
  const body =
    "import com.adobe.utils.*; new AGALMiniAssembler(true); new AGALMacroAssembler(); new PerspectiveMatrix3D();";
  const copy = (name) => ({ [`com/adobe/utils/${name}`]: `package com.adobe.utils { public class ${name} {} }` });
  const [alone] = port({ ...main(body), ...copy("AGALMiniAssembler") }).modules;
  expect(alone.code).toContain('import { AGALMiniAssembler, PerspectiveMatrix3D } from "molehill";');
  expect(alone.code).toContain('import { AGALMacroAssembler } from "molehill/macro";');
  const { modules } = port({ ...main(body), ...copy("PerspectiveMatrix3D") });
  expect(modules.map(({ outputPath }) => outputPath)).toEqual(["Main.ts", "com/adobe/utils/PerspectiveMatrix3D.ts"]);
});

test("a demo that uploads a compressed texture gets the decoders", () => {
  const body =
    "import flash.display3D.textures.Texture; var t:Texture; t.uploadCompressedTextureFromByteArray(null, 0);";
  expect(port(main(body)).modules[0].code).toContain('import "molehill/atf";');
});

test("only a demo that may use LZMA gets its decoder", () => {
  const code = (argument) => port(main(`new ByteArray().uncompress(${argument});`)).modules[0].code;
  const withDecoder = ["", "CompressionAlgorithm.ZLIB", '"lzma"'].filter((argument) =>
    code(argument).includes("molehill/atf"),
  );
  expect(withDecoder).toEqual(['"lzma"']);
});

test("comments and metadata stay text", async () => {
  const body = `// \u2028 trace("comment");\n//# sourceMappingURL=/secret\n// @ts-expect-error\ntrace("\u2029".charCodeAt(0));`;
  const files = main(body, `[Note("*/ static { throw 1; } /*")] var a:int;`);
  expect(await run(files)).toEqual(["8233"]);
  expect(port(files).modules[0].code).not.toContain("sourceMappingURL=");
});

test("a namespace's URL does not become a comment", async () => {
  const members = `namespace a = "http://a//# sourceMappingURL=/secret"; var n:int = 1; namespace b = 'b/*'; /* c */`;
  const files = main("trace(n);", members);
  expect(await run(files)).toEqual(["1"]);
  expect(port(files).modules[0].code).not.toMatch(/^[^"]*secret/m);
});

test("an image with a scaleGrid is sliced", () => {
  const grid = 'scaleGridTop="1", scaleGridBottom="3", scaleGridLeft=2, scaleGridRight="4"';
  const { modules } = port(main("", `[Embed(source="skin.png", ${grid})] var skin:Class;`));
  expect(modules[0].code).toMatch(/embedSlicedImage\(.*, \{ left: 2, top: 1, right: 4, bottom: 3 \}\)/);
});

test("an embedded file's name does not hide its loader", () => {
  const { modules } = port(main("", '[Embed(source="Embed.image", mimeType="image/png")] var picture:Class;'));
  expect(modules[0].code).not.toContain("const embedImage ");
});

test.each([
  ['width="100%", height="100%"', "fillsWindow: true"],
  ['width="800", height="600", widthPercent="100"', "width: 800, height: 600, fillsWindow: true"],
])("[SWF(%s)] fills the window", (entries, settings) => {
  const { modules } = port({ Main: `package { [SWF(${entries})] public class Main {} }` });
  expect(modules[0].code).toContain(`SWF = { ${settings} }`);
});

test.each([
  ["numbers that are read", "[27, -28, 0.5]", "trace(a[0] + a[1], a.indexOf(27), a.length);", "number[]", "-1 0 3"],
  ["strings that grow", '["x"]', 'a.push("y"); a[0] = "z"; trace(a.join("-"), a[1] == "y");', "string[]", "z-y true"],
  ["two kinds", '[1, "x"]', "trace(a);", "Untyped[]", "1,x"],
  ["numbers that get a string", "[1]", 'a.push("x"); trace(a);', "Untyped[]", "1,x"],
  ["numbers of which one is replaced", "[1]", "a[0] = true; trace(a);", "Untyped[]", "true"],
  ["numbers that are replaced", "[1]", 'a = ["x"]; trace(a);', "Untyped[]", "x"],
  ["numbers that are compared with text", "[1]", 'trace(a[0] == "1");', "Untyped[]", "true"],
  ["strings that are multiplied", '["2"]', "trace(a[0] * 2);", "Untyped[]", "4"],
])("an Array of %s is annotated to fit", async (_, list, body, annotation, printed) => {
  for (const files of [main(`var a:Array = ${list}; ${body}`), main(body, `private var a:Array = ${list};`)]) {
    expect(port(files).modules[0].code).toContain(` a: ${annotation} = `);
    expect(await run(files)).toEqual([printed]);
  }
});

test("a constant for an embedded file is named after it, in camel case", () => {
  const field = '[Embed(source="SIMPLE_VERTEX.asm", mimeType="application/octet-stream")] var Code:Class;';
  expect(port(main("", field)).modules[0].code).toContain("\nconst simpleVertexAsm = nameClass(embedBytes(");
});
