import { join } from "node:path";
import { assemble } from "molehill/agal";
import { type MolehillOptions, molehill } from "molehill/vite";
import { build, createServer, type InlineConfig, type Rolldown } from "vite";
import { expect, onTestFinished, test } from "vitest";
import { colorsAt, DEMO, DEMO_FOLDER, MAIN, ORANGE, PATIENTLY, visit } from "../cli/demo.ts";
import { folderWith, type Tree, writeTree } from "../cli/folders.ts";
import { builtClone, installedCopy } from "../support/built.ts";

/** A Vite project in `app`, with Molehill installed. */
function project(tree: Tree, options?: (folder: string) => MolehillOptions) {
  const folder = folderWith({ "app/node_modules/molehill": { link: installedCopy() }, ...tree });
  const config: InlineConfig = {
    root: join(folder, "app"),
    configFile: false,
    logLevel: "silent",
    plugins: [molehill(options?.(folder))],
    server: { host: "127.0.0.1", port: 0 },
  };
  return { folder, config };
}

async function startServer(config: InlineConfig) {
  const server = await createServer(config);
  onTestFinished(() => server.close());
  return server;
}

/** Imports `app/main.js` in Node, as Vitest would. */
async function importInNode(tree: Tree, options?: (folder: string) => MolehillOptions) {
  return (await startServer(project(tree, options).config)).ssrLoadModule("/main.js");
}

async function bundle(tree: Tree) {
  const { config } = project({ "app/index.html": '<script type="module" src="./main.js"></script>', ...tree });
  return ((await build({ ...config, build: { write: false, sourcemap: true } })) as Rolldown.RolldownOutput).output;
}

test("an ActionScript class outside the Vite project is imported by name or as the default", async () => {
  const { Named, Default } = await importInNode(
    {
      "app/main.js": 'export { Half as Named, default as Default } from "../old/maths/Half.as";',
      "old/maths/Half.as": `package maths { import lib.Two; import flash.geom.Point;
        public class Half { public static function of(n:int):int { return new Point(n, 0).length / Two.VALUE; } } }`,
      "libs/lib/Two.as": "package lib { public class Two { public static const VALUE:int = 2; } }",
    },
    (folder) => ({ sourcePaths: [join(folder, "libs")] }),
  );
  expect(Named.of(7)).toBe(3);
  expect(Default).toBe(Named);
});

test("a class that two imports share is one class", async () => {
  const counter = (name: string) =>
    `package { public class ${name} { public static function next():int { return ++Shared.count; } } }`;
  const { A, B, Shared } = await importInNode({
    "app/main.js": 'export { A } from "./A.as"; export { B } from "./B.as"; export { Shared } from "./Shared.as";',
    "app/A.as": counter("A"),
    "app/B.as": counter("B"),
    "app/Shared.as": "package { public class Shared { public static var count:int; } }",
  });
  expect([A.next(), B.next(), Shared.count]).toEqual([1, 2, 2]);
});

test("classes in an import cycle load whichever is imported first", async () => {
  const { Sub, Base } = await importInNode({
    "app/main.js": 'export { Sub } from "./Sub.as"; export { Base } from "./Base.as";',
    "app/Base.as": "package { public class Base { public function make():Base { return new Sub(); } } }",
    "app/Sub.as": "package { public class Sub extends Base {} }",
  });
  expect(new Base().make()).toBeInstanceOf(Sub);
});

test("embedded bytes can be read in Node", async () => {
  const { Level } = await importInNode({
    "app/main.js": 'export { Level } from "./Level.as";',
    "app/Level.as": `package { public class Level {
      [Embed(source="1.txt", mimeType="application/octet-stream")] public static var Text:Class; } }`,
    "app/1.txt": "a\r\nb",
  });
  expect(String(new Level.Text())).toBe("a\r\nb");
});

test("a shader is imported as bytecode and as text, and ?raw is left to Vite", async () => {
  const shader = "m44 op, va0, vc0 // </script>\r\n";
  const module = await importInNode({
    "app/main.js": 'export { default, source } from "./a.agal"; export { default as raw } from "./a.agal?raw";',
    "app/a.agal": shader,
  });
  expect({ ...module }).toEqual({ default: assemble("vertex", shader), source: shader, raw: shader });
});

test.each([
  ["bad.fragment.agal", "mov oc, fc0\nmov oc, fc99", /bad\.fragment\.agal:2:9/],
  ["Bad.as", "package {\npublic class Bad { var a:Missing; } }", /Bad\.as:2:26.*Missing/],
])("an error in %s fails the build, with its place", async (name, text, message) => {
  await expect(bundle({ "app/main.js": `import "./${name}";`, [`app/${name}`]: text })).rejects.toThrow(message);
});

test("a build's source map leads back to the ActionScript", async () => {
  const text = 'package { public class Hello { public function Hello() { trace("hello"); } } }';
  const [chunk] = await bundle({ "app/main.js": 'import Hello from "./Hello.as"; new Hello();', "app/Hello.as": text });
  const index = chunk.map?.sources.indexOf("../../Hello.as") as number;
  expect(chunk.map?.sourcesContent?.[index]).toBe(text);
});

test("the dev server plays a demo, and reloads it when any of its classes is saved", async () => {
  const demo = Object.entries(DEMO).map(([path, contents]) => [path.replace(DEMO_FOLDER, "demo"), contents]);
  const { folder, config } = project({
    ...Object.fromEntries(demo),
    "demo/src/game/Main.as": MAIN.replace(/loader\.load.*/, ""),
    "app/index.html":
      '<!doctype html><body style="margin: 0"><div></div><script type="module" src="./main.js"></script>',
    "app/main.js": `import { mount } from "molehill"; import Main from "../demo/src/game/Main.as";
      mount(Main, document.querySelector("div"));`,
  });
  const server = await (await startServer(config)).listen();
  const { page } = await visit(server.resolvedUrls?.local[0] as string);
  await expect.poll(() => colorsAt(page, [0, 0]), PATIENTLY).toEqual([ORANGE]);

  const channels = (body: string) => ({
    "demo/src/game/Channels.as": `package game { public class Channels { public static function at(c:uint, s:int):Number { ${body} } } }`,
  });
  writeTree(folder, channels("return missing(;"));
  await page
    .getByText(/Channels\.as:1:\d+.*expected an expression/)
    .first()
    .waitFor(PATIENTLY);
  writeTree(folder, channels("return 0;"));
  await expect.poll(() => colorsAt(page, [0, 0]), PATIENTLY).toEqual([[0, 0, 0]]);
}, 180_000);

test("each ?fresh import has statics of its own, in all that it imports but a linked package", async () => {
  const server = await startServer(
    project({
      "app/node_modules/molehill": { link: builtClone() },
      "app/main.js": 'export { Game } from "./Game.as"; export { Namespace } from "molehill/as3";',
      "app/Game.as": "package { public class Game { public function play():int { return ++Score.points; } } }",
      "app/Score.as": "package { public class Score { public static var points:int; } }",
    }).config,
  );
  const [first, second] = [
    await server.ssrLoadModule("/main.js?fresh=1"),
    await server.ssrLoadModule("/main.js?fresh=2"),
  ];
  expect([first, first, second].map(({ Game }) => new Game().play())).toEqual([1, 2, 1]);
  expect([first.Namespace.name, first.Namespace === second.Namespace]).toEqual(["Namespace", true]);
});

test("after a save, only the classes that are ported differently are loaded again, with or without hot updates", async () => {
  const half = (type: string) =>
    `package { public class Half { public static function of(n:int):${type} { return n / 2; } } }`;
  const { folder, config } = project({
    "app/Game.as": "package { public class Game { var other:Other; public static var score:int = Half.of(3); } }",
    "app/Other.as": "package { public class Other {} }",
    "app/Half.as": half("int"),
  });
  const loaded: string[] = [];
  const spy = { name: "spy", transform: (_, id) => void loaded.push(...(/\w+(?=\.as\.js$)/.exec(id) ?? [])) };
  const server = await startServer({ ...config, plugins: [config.plugins, spy], server: { hmr: false, watch: null } });
  const score = async () => (await server.ssrLoadModule("/Game.as")).Game.score;
  const save = async (text: string) => {
    writeTree(folder, { "app/Half.as": text });
    loaded.length = 0;
    await server.environments.client.pluginContainer.watchChange(join(folder, "app/Half.as"), { event: "update" });
  };
  expect(await score()).toBe(1);
  await save("(");
  await expect(score()).rejects.toThrow(/Half\.as:1:2/);
  await save(half("Number"));
  expect([await score(), loaded.sort()]).toEqual([1, ["Game", "Half"]]);
});
