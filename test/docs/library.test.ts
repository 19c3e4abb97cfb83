import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { build } from "vite";
import { expect, test } from "vitest";
import { resolveToSource } from "../../scripts/source-condition.ts";
import { colorsAt, PATIENTLY, serve, visit } from "../cli/demo.ts";
import { folderWith } from "../cli/folders.ts";

const manual = readFileSync("docs/library.md", "utf8");
const examples = Object.fromEntries([...manual.matchAll(/^```ts (\S+)\n(.*?)^```/gms)].map(([, ...named]) => named));

const [, trianglePage] = /^```html index\.html\n(.*?)^```/ms.exec(manual);

const project = (files) =>
  folderWith({
    ...examples,
    "package.json": '{ "type": "module" }',
    "node_modules/molehill": { link: resolve() },
    ...files,
  });

async function play(example) {
  const root = project({ "index.html": trianglePage.replace("triangle.ts", example) });
  await build({ ...resolveToSource, root, base: "./", configFile: false, logLevel: "silent" });
  return (await visit(await serve(join(root, "dist")))).page;
}

test("the examples pass tsc under strict, and slips do not", () => {
  const compilerOptions = { noEmit: true, emitDeclarationOnly: false, lib: ["es2023", "dom"], rootDir: "/" };
  const files = [...Object.keys(examples), resolve("test/docs/slips.ts")];
  const config = { extends: resolve("tsconfig.base.json"), compilerOptions, files };
  const root = project({ "tsconfig.json": JSON.stringify(config) });
  const { stdout, status } = spawnSync(process.execPath, [resolve("node_modules/typescript/bin/tsc"), "-p", root]);
  expect([Object.keys(examples), String(stdout), status]).toEqual([["triangle.ts", "movie.ts"], "", 0]);
});

test("the triangle is grey at its centroid, on black", async () => {
  const page = await play("triangle.ts");
  const near = (value) => expect.closeTo(value, -0.7);
  const colors = () => colorsAt(page, [5, 5], [200, 200]);
  await expect.poll(colors, PATIENTLY).toEqual([
    [0, 0, 0],
    [near(85), near(85), near(85)],
  ]);
});

test("the movie is a fifth red after 200 ms", async () => {
  const page = await play("movie.ts");
  await expect.poll(() => colorsAt(page, [200, 150]), PATIENTLY).toEqual([[51, 0, 255]]);
});

/** As GitHub names a page's headings. */
const anchorsOf = (page) =>
  [...readFileSync(page, "utf8").matchAll(/^#+ (.*)$/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );

test("every link in the manual leads to a file, and to a heading in it", () => {
  for (const page of [
    "README.md",
    "CHANGELOG.md",
    ...readdirSync("docs").flatMap((name) => (name.endsWith(".md") ? `docs/${name}` : [])),
  ]) {
    for (const [, file, anchor] of readFileSync(page, "utf8").matchAll(/\]\((?!http)([^)#]*)#?([^)]*)\)/g)) {
      const target = file ? join(dirname(page), file) : page;
      expect(existsSync(target), `${page}: ${target}`).toBe(true);
      if (anchor) expect(anchorsOf(target), page).toContain(anchor);
    }
  }
});
