import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { molehill } from "./command.ts";
import { colorsAt, DEMO, DEMO_FOLDER, ENTRY, MAIN, ORANGE, PATIENTLY, serve, TRACES, visit } from "./demo.ts";
import { folderWith, readTree, writeTree } from "./folders.ts";

test("a built site plays at the page's top left from any folder of a server, and the demo is left as it was", async () => {
  const folder = folderWith(DEMO);
  const before = readTree(join(folder, DEMO_FOLDER));
  expect(molehill(join(folder, DEMO_FOLDER), "build", "src/game/Main.as", "--out", "../网站 #2")).toMatchObject({
    status: 0,
  });
  expect(readTree(join(folder, DEMO_FOLDER))).toEqual(before);

  expect(readTree(join(folder, "网站 #2"))["LICENSES.md"]).toMatch(/## molehill .*Permission.*## fflate .*Permission/s);

  const { page, log } = await visit(await serve(join(folder, "网站 #2")));
  await expect.poll(() => log.toSorted(), PATIENTLY).toEqual(TRACES.toSorted());
  expect(await colorsAt(page, [0, 0], [63, 47], [64, 48])).toEqual([ORANGE, ORANGE, [0, 0, 255]]);
});

test("options set the size, frame rate and colour", async () => {
  const folder = folderWith(DEMO);
  const options = ["--width", "120", "--height", "90", "--frame-rate", "29.5", "--background", "#00ff00"];
  molehill(folder, "build", ENTRY, "--out", "site", ...options);
  const { page, log } = await visit(await serve(join(folder, "site")));
  await expect.poll(() => log, PATIENTLY).toContain("drawn 120 90 29.5");
  expect(await colorsAt(page, [119, 89])).toEqual([[0, 255, 0]]);
});

test.each([
  [[], "drawn"],
  [["--strict"], "#3607"],
])("with %j, a leftover vertex buffer ends in %s", async (options, outcome) => {
  const draw = `context.enableErrorChecking = true;
    context.setProgram(new AGALMiniAssembler().assemble2(context, 1, "mov op, va0", "mov oc, fc0"));
    var vertices:* = context.createVertexBuffer(1, 4), indices:* = context.createIndexBuffer(3);
    vertices.uploadFromVector([0, 0, 0, 1], 0, 1);
    indices.uploadFromVector([0, 0, 0], 0, 3);
    context.setVertexBufferAt(0, vertices);
    context.setVertexBufferAt(1, vertices);
    context.drawTriangles(indices);`;
  const main = MAIN.replace("context.present();", draw).replace("import", "import com.adobe.utils.*; import");
  const folder = folderWith({ ...DEMO, [ENTRY]: main });
  molehill(folder, "build", ENTRY, "--out", "site", ...options);
  const { log } = await visit(await serve(join(folder, "site")));
  await expect.poll(() => log.join(), PATIENTLY).toContain(outcome);
});

test.each(["build", "port"])("%s reports all of a demo's problems, exits with 1 and writes nothing", (command) => {
  const folder = folderWith({
    "demo/Main.as": `package {
      public class Main {
        [Embed(source="../private.txt", mimeType="application/octet-stream")] var Stolen:Class;
        var missing:Missing;
      }
    }`,
    "private.txt": "",
  });
  const { status, stderr } = molehill(folder, command, "demo/Main.as", "--out", "out");
  expect(status).toBe(1);
  expect(stderr).toMatch(/Main\.as:3:\d+.*--root/);
  expect(stderr).toMatch(/Main\.as:4:21.*Missing/);
  expect(stderr).not.toMatch(/^\s+at /m);
  expect(existsSync(join(folder, "out"))).toBe(false);
});

test.each([
  [["--help"], 0, /run.*build.*port.*agal.*Exit codes/s],
  [["run", "Missing.as"], 1, /Missing\.as: there is no such file/],
  [["port", ".", "--out", "app"], 1, /no root class was found/],
  [["build", "Main.as"], 2, /--out/],
  [["run", "Main.as", "--width", "wide"], 2, /whole number from 1 to 16384/],
  [["run", "Main.as", "--background", "red"], 2, /six hexadecimal digits/],
])("molehill %j exits with %i", (args, code, message) => {
  const { status, stdout, stderr } = molehill(folderWith(), ...args);
  expect(stdout + stderr).toMatch(message);
  expect(status).toBe(code);
});

test.each([
  ["Base", false],
  ["Object", true],
])("a root class that extends %s is warned of: %s", (base, isWarned) => {
  const folder = folderWith({
    "Main.as": `package { public class Main extends ${base} {} }`,
    "Base.as": "package { import flash.display.*; public class Base extends MovieClip {} }",
  });
  const { status, stderr } = molehill(folder, "port", "Main.as", "--out", "app");
  expect([status, stderr.includes("Main.as: warning: This does not extend Sprite")]).toEqual([0, isWarned]);
});

test("a root class whose constructor needs arguments is warned of", () => {
  const folder = folderWith({
    "Main.as": "package { import flash.display.*; public class Main extends Sprite { function Main(s:Stage) {} } }",
  });
  expect(molehill(folder, "port", "Main.as", "--out", "app").stderr).toContain("constructor that needs arguments");
});

const sprite = (body: string) => `package { import flash.display.*; import flash.events.*; import flash.net.*;
  public class Main extends Sprite { static var enemies:Array = []; public function Main() { ${body} } } }`;

test("a root that fails on the stage is made off it, with statics as new", async () => {
  const folder = folderWith({
    "Main.as": sprite("enemies.push(1, 2, 3); if (stage) parent.parent.x = 1; trace(enemies.length);"),
  });
  molehill(folder, "build", ".", "--out", "site");
  const { log } = await visit(await serve(join(folder, "site")));
  await expect.poll(() => log, PATIENTLY).toEqual(["3"]);
});

test("a site that is built among the files that it loads follows their originals, and removes none", () => {
  const folder = folderWith({
    "src/Main.as": sprite('new URLRequest("level.txt"); new URLRequest("sky.txt");'),
    "bin/level.txt": "level",
    "bin/extra.txt": "extra",
    "assets/sky.txt": "day",
  });
  molehill(folder, "build", ".", "--public", "bin", "--out", "bin", "--force");
  writeTree(folder, { "src/Main.as": sprite('new URLRequest("sky.txt");'), "assets/sky.txt": "night" });
  expect(molehill(folder, "build", ".", "--out", "bin").status).toBe(0);
  const site = readTree(join(folder, "bin"));
  expect(site).toMatchObject({ "level.txt": "level", "extra.txt": "extra", "sky.txt": "night" });
  expect(Object.keys(site).filter((path) => /movie-.*js$/.test(path))).toHaveLength(1);
});

test("a preloader reaches its last frame, and then makes the root class", async () => {
  const folder = folderWith({
    "src/game/Game.as": `package game { import flash.display.*; [SWF(width="320", height="200")] [Frame(factoryClass="Wait")]
      public class Game extends Sprite { public function Game() { trace("made", stage); } } }`,
    "src/Wait.as": `package { import flash.display.*; import flash.utils.*; public class Wait extends MovieClip {
      public function Wait() { addEventListener("enterFrame", check); }
      private function check(event:*):void {
        if (currentFrame < 2) return;
        removeEventListener("enterFrame", check);
        trace(totalFrames, currentLabel, stage.stageWidth);
        addChild(new (getDefinitionByName("game.Game") as Class)());
      } } }`,
  });
  molehill(folder, "build", ".", "--out", "site");
  const { log } = await visit(await serve(join(folder, "site")));
  await expect.poll(() => log, PATIENTLY).toEqual(["2 game_Game 320", "made null"]);
});

test("embedded files keep their bytes, whatever their names", async () => {
  const names = ["a'b #1 %41 é.bin", "`{x}$.bin", "网 站.dat", "no-extension"];
  const embeds = names.map(
    (name, i) => `[Embed(source="${name}", mimeType="application/octet-stream")] var File${i}:Class;`,
  );
  const folder = folderWith({
    ...Object.fromEntries(names.map((name) => [name, name])),
    "Main.as": `package { import flash.display.*; public class Main extends Sprite { ${embeds.join("\n")}
      public function Main() { ${names.map((_, i) => `trace(new File${i}());`).join(" ")} } } }`,
  });
  molehill(folder, "build", "Main.as", "--out", "site");
  const { log } = await visit(await serve(join(folder, "site")));
  await expect.poll(() => log, PATIENTLY).toEqual(names);
});
