import { spawnSync } from "node:child_process";
import {
  accessSync,
  constants,
  cpSync,
  existsSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { parseTarGzip } from "nanotar";
import { afterAll, beforeAll, expect, test } from "vitest";
import manifest from "../../package.json" with { type: "json" };
import { startRun } from "../cli/command.ts";
import { colorsAt, DEMO, ENTRY, ORANGE, PATIENTLY, serve, TRACES, visit } from "../cli/demo.ts";
import { folderWith, writeTree } from "../cli/folders.ts";

const CHECKOUT = fileURLToPath(new URL("../..", import.meta.url));
const MODULES = join(CHECKOUT, "node_modules");

const scratch = realpathSync(mkdtempSync(join(tmpdir(), "molehill-package-")));
const user = join(scratch, "user");
const bin = join(user, "node_modules/molehill", manifest.bin.molehill);

function sh(cwd: string, command: string) {
  const env = { ...process.env, PATH: `${join(MODULES, ".bin")}${delimiter}${process.env.PATH}` };
  const { status, stdout, stderr } = spawnSync(command, { cwd, env, shell: true, encoding: "utf8" });
  expect(status, `${command}\n${stdout}${stderr}`).toBe(0);
  return stdout;
}

/** What `npm install` does, without a network: the package gets the dependencies that it declares, and no others. */
async function install(folder: string, tarball: string) {
  const files = await parseTarGzip(readFileSync(tarball));
  const tree = files.map(({ name, data }) => [name.replace("package", "molehill"), data ?? ""]);
  const links = Object.keys(manifest.dependencies).map((name) => [name, { link: join(MODULES, name) }]);
  writeTree(join(folder, "node_modules"), Object.fromEntries([...tree, ...links]));
}

// The package is built afresh from a copy, so that the checkout's own dist, which may be old, plays no part.
beforeAll(async () => {
  const copy = join(scratch, "checkout");
  for (const name of readdirSync(CHECKOUT)) {
    if (/^(src|agal|scripts|ports|site)$|\.(json|ts|md)$|^LICENSE$/.test(name)) {
      cpSync(join(CHECKOUT, name), join(copy, name), { recursive: true });
    }
  }
  writeTree(copy, { node_modules: { link: MODULES } });
  sh(copy, "npm pack");
  await install(user, join(copy, `molehill-${manifest.version}.tgz`));
  writeTree(user, { "package.json": '{ "type": "module" }' });
}, 300_000);

afterAll(() => rmSync(scratch, { recursive: true }));

const specifiers = Object.entries(manifest.exports)
  .filter(([, entry]) => typeof entry === "object" && "default" in entry)
  .map(([path]) => path.replace(".", "molehill"));

test("a build leaves the command executable, for those who have linked the clone", () => {
  expect(() => accessSync(join(scratch, "checkout", manifest.bin.molehill), constants.X_OK)).not.toThrow();
});

test("every export loads in plain Node", () => {
  writeTree(user, {
    "all.js": `${specifiers.map((specifier) => `import "${specifier}";`).join("\n")}
      import { Vector3D } from "molehill";
      import { evaluate } from "molehill/agal";
      console.log(JSON.stringify([new Vector3D(3, 4).length, evaluate("fragment", "add oc, v0, v0", { v0: [1, 2, 3, 4] }).oc]));`,
  });
  expect(JSON.parse(sh(user, "node all.js"))).toEqual([5, [2, 4, 6, 8]]);
});

test.each([
  ["bundler", "preserve"],
  ["nodenext", "nodenext"],
])("every export has sound types under %s resolution, as have .as and .agal imports", (moduleResolution, module) => {
  const compilerOptions = { module, moduleResolution, strict: true, noEmit: true, types: ["molehill/client"] };
  // Vite's own declarations need Node's types and its optional peers, so only those of the rest are checked in full.
  writeTree(user, {
    "tsconfig.json": JSON.stringify({ compilerOptions, files: ["types.ts"] }),
    "types.ts": `${specifiers.map((name, index) => (name === "molehill/vite" ? "" : `export * as m${index} from "${name}";`)).join("\n")}
      import { type Context3D, Matrix3D } from "molehill";
      import Main, { Other } from "./Main.as";
      import bytecode, { source } from "./a.agal";
      declare const context: Context3D;
      context.createProgram().upload(bytecode, bytecode);
      context.setDepthTest(true, "less");
      // @ts-expect-error
      context.setDepthTest(true, 1);
      // @ts-expect-error
      new Matrix3D().append(source);`,
    "plugin.ts": `import molehill from "molehill/vite";
      molehill({ encoding: "gbk" });
      // @ts-expect-error
      molehill({ sourcePaths: "lib" });`,
  });
  sh(user, "tsc");
  sh(
    user,
    `tsc --ignoreConfig --noEmit --skipLibCheck --module ${module} --moduleResolution ${moduleResolution} plugin.ts`,
  );
});

test("the examples of docs/porting.md and docs/getting-started.md work", async () => {
  const manual = readFileSync(join(CHECKOUT, "docs/porting.md"), "utf8");
  const [commands, actionScript, typeScript, config, vitest] = [...manual.matchAll(/```\w+\n(.*?)```/gs)].map(
    ([, code]) => code,
  );
  writeTree(user, {
    "node_modules/vitest": { link: join(MODULES, "vitest") },
    "src/Spinner.as": actionScript,
    "twice.agal": "add oc, v0, v0",
    "vite.config.js": config,
    "spinner.test.js": vitest,
  });
  const guide = readFileSync(join(CHECKOUT, "docs/getting-started.md"), "utf8");
  const [, scene] = /^molehill port (\S+) --out \.\.\/mirror$/m.exec(guide);
  const [, testFile, testCode] = /```ts (\S+)\n(.*?)```/s.exec(guide);
  sh(user, `node "${bin}" port ../checkout/${scene} --out mirror`);
  writeTree(join(user, "mirror"), { [testFile]: testCode });
  // The third is the one that `port` writes.
  expect(JSON.parse(sh(user, "vitest run --reporter json").replace(/^[^{]*/, ""))).toMatchObject({ numPassedTests: 3 });

  const [run, ...writing] = commands.trim().replace(/ *#.*/g, "").split("\n");
  for (const command of writing) sh(user, command.replace("molehill", `node "${bin}"`));
  expect(readFileSync(join(user, "app/src/Spinner.ts"), "utf8").trimEnd()).toBe(typeScript.trimEnd());

  for (const url of [await serve(join(user, "site")), await startRun([bin, ...run.split(" ").slice(1)], user)]) {
    const { page } = await visit(url);
    await page.waitForFunction("window.movie?.root.angle > 0");
  }
}, 180_000);

test("a ported project brings its copy of Molehill, passes tsc, builds and plays", async () => {
  const folder = folderWith(DEMO);
  const app = join(folder, "新 app #1");
  const port = `node "${bin}" port "${ENTRY}" --out "新 app #1"`;
  sh(folder, port);
  expect(readFileSync(join(app, "src/game/Main.ts"), "utf8")).toContain("\nexport class Main extends Sprite {\n");

  const { dependencies } = JSON.parse(readFileSync(join(app, "package.json"), "utf8"));
  await install(app, join(app, dependencies.molehill.replace("file:", "")));
  writeTree(app, {
    "node_modules/vitest": { link: join(MODULES, "vitest") },
    "src/shader.ts": 'export { source } from "./plain.agal";',
    "src/plain.agal": "mov oc, v0",
  });
  sh(app, "npm run build");
  expect(readFileSync(join(app, "dist/LICENSES.md"), "utf8")).toMatch(/## fflate .*## molehill .*Permission/s);
  const { page, log } = await visit(await serve(join(app, "dist")));
  await expect.poll(() => log.toSorted(), PATIENTLY).toEqual(TRACES.toSorted());
  expect(await colorsAt(page, [0, 0])).toEqual([ORANGE]);

  sh(folder, port);
  expect(existsSync(join(app, "dist/index.html"))).toBe(true);

  // Vitest does not work under a folder with # in its name.
  const moved = join(folder, "app");
  renameSync(app, moved);
  expect(sh(moved, "npm test")).toContain("1 passed");
  sh(moved, "npm run format");
  expect(readFileSync(join(moved, "src/game/Channels.ts"), "utf8")).toContain("number {\n    return");
}, 180_000);
