import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test, vi } from "vitest";
import { bundle } from "../../src/cli/bundle.ts";
import { bundleInMemory } from "../../src/cli/bundler.ts";
import { openDemo, prepare } from "../../src/cli/demo.ts";
import { Script } from "../../src/cli/trim/Script.ts";
import { bgr } from "../atf/jpeg-xr-images.ts";
import { AtfFormat, writeAtf } from "../atf/write-atf.ts";
import { molehill } from "./command.ts";
import { DEMO, ENTRY, PATIENTLY, serve, visit } from "./demo.ts";
import { folderWith, readTree } from "./folders.ts";

const start = (tree, entry) => prepare(openDemo(join(folderWith(tree), entry), {}), {}, "build");

test("a small demo's bundle holds none of the parts that it does not use", async () => {
  // The trimmer is given the bundle's modules, before it cuts any.
  const callAt = vi.spyOn(Script.prototype, "callAt");
  await bundle(start(DEMO, ENTRY));
  const [{ modules }] = callAt.mock.contexts;
  callAt.mockRestore();
  const holds = (part) => modules.some(({ own }) => `${own}.ts`.startsWith(part));
  const optional = [
    "src/e4x",
    "src/pixelbender",
    "src/inspector",
    "src/atf/packed",
    "src/as3/describe.ts",
    "src/flash/utils/amf",
    "src/flash/display/art",
    "src/flash/display/MovieClip.ts",
    "src/flash/display/Loader.ts",
    "src/flash/text/engine",
    "src/flash/text/TextField.ts",
    "src/flash/filters/BlurFilter.ts",
    "src/flash/media/Sound.ts",
    "src/flash/filesystem/File.ts",
    "src/flash/data",
    "src/flash/globalization",
    "agal/interpreter",
  ];
  expect(optional.filter((part) => !existsSync(part))).toEqual([]);
  expect(["src/flash/display3D/Context3D.ts", ...optional].filter(holds)).toEqual(["src/flash/display3D/Context3D.ts"]);
});

test("a package that is not installed fails the bundle", async () => {
  const input = join(folderWith({ "main.js": 'import "not-installed";' }), "main.js");
  await expect(bundleInMemory({ input }, {})).rejects.toThrow(/not-installed/);
});

describe("the decoders of packed textures", () => {
  const uploading = (file) => ({
    [file]: writeAtf({ format: AtfFormat.RGB, width: 8, records: () => [bgr] }),
    "Main.as": `package { import flash.display.*; public class Main extends Sprite {
      [Embed(source="${file}", mimeType="application/octet-stream")] var Wall:Class;
      public function Main() {
        stage.stage3Ds[0].addEventListener("context3DCreate", function (event:*):void { trace(new XML("<a>rea&#100;y</a>")); });
        stage.stage3Ds[0].requestContext3D();
      }
      public function upload():String {
        stage.stage3Ds[0].context3D.createTexture(8, 8, "bgra", false).uploadCompressedTextureFromByteArray(new Wall(), 0);
        return "uploaded";
      } } }`,
  });

  test("are in the script of a site that has an ATF file", async () => {
    const { script, files } = await bundle(start(uploading("wall.ATF"), "Main.as"));
    expect(files.get(script)).toContain("jxrlib");
    // The rest of it is trimmed, and has no decoder of HTML's entities.
    expect(String(files.get(script)).match(/perlinNoise|decodeTree/)).toBeNull();
  });

  test("are fetched by any other site when it first needs them, or at its start under a strict policy", async () => {
    const folder = folderWith(uploading("wall.dat"));
    molehill(folder, "build", ".", "--out", "site");
    expect(readTree(join(folder, "site"))["LICENSES.md"]).toMatch(/## fflate .*## jpegxr /s);
    const { page, log } = await visit(await serve(join(folder, "site")));
    await expect.poll(() => log, PATIENTLY).toEqual(["ready"]);
    const fetches = () =>
      page.evaluate(() => performance.getEntriesByType("resource").filter(({ name }) => /decoders/.test(name)).length);
    expect(await fetches()).toBe(0);
    expect(await page.evaluate("[movie.root.upload(), movie.root.upload()]")).toEqual(["uploaded", "uploaded"]);
    await expect.poll(fetches, PATIENTLY).toBe(1);

    // A page that may not evaluate text has them from the start. The timer is for Playwright, whose own calls may.
    const policy = `<meta http-equiv="Content-Security-Policy" content="script-src 'self' 'wasm-unsafe-eval'">`;
    const index = join(folder, "site", "index.html");
    writeFileSync(index, readFileSync(index, "utf8").replace("<head>", `<head>${policy}`));
    await page.reload();
    await expect.poll(() => log, PATIENTLY).toEqual(["ready", "ready"]);
    await page.evaluate("void setTimeout(() => console.log(movie.root.upload()))");
    await expect.poll(() => log, PATIENTLY).toEqual(["ready", "ready", "uploaded"]);
  });
});
