import { get } from "node:http";
import { join } from "node:path";
import { expect, test } from "vitest";
import { molehillRun, molehillRunHeard } from "./command.ts";
import { colorsAt, DEMO, DEMO_FOLDER, ENTRY, MAIN, ORANGE, PATIENTLY, TRACES, visit } from "./demo.ts";
import { folderWith, readTree, writeTree } from "./folders.ts";

test("run plays a demo, and each save shows in the open page, errors as text", async () => {
  const folder = folderWith(DEMO);
  const before = readTree(folder);
  const { page, log } = await visit(await molehillRun(folder, ENTRY));
  const pageText = () => page.innerText("body").catch(() => "");
  await expect.poll(() => log.toSorted(), PATIENTLY).toEqual(TRACES.toSorted());
  expect(await colorsAt(page, [0, 0])).toEqual([ORANGE]);
  expect(readTree(folder)).toEqual(before);

  writeTree(folder, { [`${DEMO_FOLDER}/bin/levels/1.txt`]: "two" });
  await expect.poll(() => log, PATIENTLY).toContain("loaded two");

  writeTree(folder, { [ENTRY]: MAIN.replace("context.present();", 'var later:Later = new Later("</pre><b>");') });
  await expect.poll(pageText, PATIENTLY).toMatch(/Main\.as:26:\d+.*Later.*<\/pre><b>/s);

  const later = (body: string) => ({
    [`${DEMO_FOLDER}/src/game/Later.as`]: `package game { public class Later { ${body} } }`,
  });
  writeTree(folder, later('public function Later(text:String) { throw new Error("in a frame " + text); }'));
  await expect.poll(pageText, PATIENTLY).toContain("in a frame </pre><b>");

  writeTree(folder, { [`${DEMO_FOLDER}/art/颜色 #1.png`]: "not an image" });
  await expect.poll(pageText, PATIENTLY).toMatch(/Cannot embed .* as an image/);
}, 180_000);

test("run listens on loopback and serves nothing hidden or outside the demo's project folder", async () => {
  const folder = folderWith({
    ...DEMO,
    [`${DEMO_FOLDER}/link.txt`]: { link: "../private.txt" },
    [`${DEMO_FOLDER}/env.txt`]: { link: ".env" },
  });
  const { hostname, port } = new URL(await molehillRun(folder, ENTRY));
  const status = (path: string, headers = {}) =>
    new Promise((resolve) =>
      get({ hostname, port, path, headers }, (response) => resolve(response.resume().statusCode)),
    );

  expect(hostname).toBe("127.0.0.1");
  expect(await status("/Levels/1.txt?fresh")).toBe(200);
  expect(await status("/Levels/1.txt", { host: "elsewhere.example" })).toBe(403);
  const secret = encodeURI(join(folder, "private.txt"));
  for (const path of [
    "/../private.txt",
    "/..%2fprivate.txt",
    "/..%5cprivate.txt",
    "/link.txt",
    "/.env",
    "/env.txt",
    secret,
    `/@fs${secret}`,
    "/%",
    "/%00",
  ]) {
    expect(await status(path), path).toBe(404);
  }
});

test("seven tabs play at once, and only a file that the movie uses restarts them", async () => {
  const main = (word: string) =>
    `package { import flash.display.*; public class Main extends Sprite { function Main() { trace("${word}"); } } }`;
  const folder = folderWith({ "src/Main.as": main("first"), "src/Unused.as": "" });
  const url = await molehillRun(folder, ".");
  const { page, log } = await visit(`${url}blank`);
  // Frames share a page's connections just as tabs do, and start faster.
  await page.setContent(`<iframe src="${url}"></iframe>`.repeat(7));
  const count = (word: string) => log.filter((line) => line === word).length;
  await expect.poll(() => count("first"), PATIENTLY).toBeGreaterThanOrEqual(7);

  const source = async () => (await fetch(url)).text();
  const before = await source();
  writeTree(folder, { "src/notes.txt": "new", "notes.txt": "new", "src/Unused.as": "edited" });
  await new Promise((resolve) => setTimeout(resolve, 500));
  expect(await source()).toBe(before);

  writeTree(folder, { "src/Main.as": main("second") });
  await expect.poll(() => count("second"), PATIENTLY).toBeGreaterThanOrEqual(7);
}, 180_000);

test("a skipped draw and a misspelt opcode are explained on the page and in the terminal", async () => {
  const slips = `context.drawTriangles(context.createIndexBuffer(3));
    new AGALMiniAssembler().assemble2(context, 1, "mov op, va0", "mvo oc, fc0");`;
  const main = MAIN.replace("context.present();", slips).replace("import", "import com.adobe.utils.*; import");
  const { url, stderr } = await molehillRunHeard(folderWith({ ...DEMO, [ENTRY]: main }), ENTRY);
  const { page } = await visit(url);
  const explained = /Skipped a draw.*Call setProgram.*26 \| context\.drawTriangles.*mvo.*Main\.as:27/s;
  await expect.poll(() => page.innerText("#reports"), PATIENTLY).toMatch(explained);
  await expect.poll(stderr, PATIENTLY).toMatch(explained);
  expect(await page.innerText("#player")).toMatch(/#3615.*The assembler said: .*mvo/s);
  const fromElsewhere = { method: "POST", headers: { origin: "http://localhost:1" }, body: "forged" };
  expect((await fetch(`${url}.report`, fromElsewhere)).status).toBe(403);
});

test("an error names its ActionScript line and calls, on the page and in the terminal", async () => {
  const folder = folderWith({
    "Main.as": `package { import flash.display.*; import kit.*; public class Main extends Sprite {\r
      public function Main() { addEventListener("enterFrame", tick); }\r
      private function tick(event:*):void { Tool.move(null); } } }`,
    "kit/Tool.as": `package kit { import flash.display.*; public class Tool {
      public static function move(nothing:Sprite):void {
        nothing.x = 5; // <b>
      } } }`,
  });
  const { url, stderr } = await molehillRunHeard(folder, ".");
  const { page } = await visit(url);
  const placed =
    /TypeError.*\n +3 \| nothing\.x = 5; \/\/ <b>\n +at .*move \(kit.Tool\.as:3\)\n +at .*tick \(Main\.as:3\)/;
  await expect.poll(() => page.innerText("#reports"), PATIENTLY).toMatch(placed);
  expect(stderr()).toMatch(placed);
});
