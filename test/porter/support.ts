import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, dirname, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import * as molehill from "molehill";
import "molehill/amf";
import * as runtime from "molehill/as3";
import * as e4x from "molehill/e4x";
import { transformWithOxc } from "vite";
import { afterAll, expect, vi } from "vitest";
import { COMPILER_OPTIONS } from "../../src/porter/compiler-options.ts";
import { Porter } from "../../src/porter/port.ts";
import { declarations } from "../support/built.ts";

// Vitest leaves what is under node_modules to Node, so ported modules load by the real rules for import cycles.
const temporary = mkdtempSync(join(tmpdir(), "molehill-porter-"));
const programs = join(temporary, "node_modules/programs");
let count = 0;

function write(path, text) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
}

// An embedded file's bytes are its name. They arrive late, as in a browser.
function embedBytes(url, linked) {
  return molehill.embedBytes(`data:,${url.pathname.split("/").at(-1)}`, linked);
}

globalThis.portedLibraries = { index: { ...molehill, embedBytes }, as3: runtime, e4x, amf: {} };
write(join(programs, "package.json"), '{ "type": "module" }');
write(
  join(temporary, "node_modules/molehill/package.json"),
  JSON.stringify({ type: "module", exports: { ".": "./index.js", "./*": "./*.js" } }),
);
for (const [name, library] of Object.entries(globalThis.portedLibraries)) {
  const code = `export const { ${Object.keys(library)} } = globalThis.portedLibraries.${name};`;
  write(join(temporary, `node_modules/molehill/${name}.js`), code);
}

/** Ports files given as `{ "a/B": text }`. The first is the entry. */
export function port(files, { originalNames, ...options } = {}) {
  const sources = new Map(
    Object.entries(files).map(([name, text]) => [
      name,
      { path: `/demo/${name}.as`, outputPath: `${name}.ts`, text, originalNames },
    ]),
  );
  const assets = new Map();
  return new Porter().port({
    entry: [...sources.values()][0],
    linked: [],
    defines: new Map(),
    strict: false,
    describeSearch: () => "src",
    resolveInclude(_, path) {
      const file = sources.get(path.replace(/\.as$/, ""));
      return file ? { file } : { problem: "it was not found" };
    },
    ...options,
    findDefinition: (packageName, name) => sources.get([...packageName.split("."), name].filter(Boolean).join("/")),
    listPackage: (packageName) =>
      [...sources.keys()]
        .filter((path) => dirname(path) === (packageName.replaceAll(".", "/") || "."))
        .map((path) => basename(path)),
    resolveEmbed(_, source) {
      if (source.includes("missing")) return { problem: "it was not found", isAbsent: true };
      if (!assets.has(source)) assets.set(source, { path: `/demo/${source}`, outputPath: `assets/${source}` });
      return { asset: assets.get(source) };
    },
  });
}

/** A root class whose constructor runs `body`. */
export function main(body, members = "", after = "") {
  const imports = "import flash.display.*; import flash.events.*; import flash.geom.*; import flash.utils.*;";
  return {
    Main: `package { ${imports}\npublic class Main {\npublic function Main() {\n${body}\n}\n${members}\n}\n}\n${after}`,
  };
}

/** The TypeScript that statements become. */
export function portedBody(body, members = "") {
  const { modules, diagnostics } = port(main(`/* body */\n${body}\n/* body */`, members));
  expect(diagnostics).toEqual([]);
  return modules[0].code.split("\n/* body */\n")[1];
}

/** Each problem as `line:column message`. */
export function problems(files, options) {
  return port(files, options).diagnostics.map(({ line, column, message }) => `${line}:${column} ${message}`);
}

/** Ports a program, constructs its root class, and gives what it traced. */
export async function run(files, { allowsWarnings = false, ...options } = {}) {
  const { modules, root, diagnostics } = port(files, options);
  expect(diagnostics.filter(({ severity }) => severity === "error" || !allowsWarnings)).toEqual([]);
  const folder = `p${++count}`;
  for (const { outputPath, code } of modules) {
    write(join(temporary, "typed", folder, outputPath), code);
    const compiled = await transformWithOxc(code, outputPath, { tsconfig: { compilerOptions: COMPILER_OPTIONS } });
    write(join(programs, folder, outputPath.replace(/ts$/, "js")), compiled.code.replaceAll('.ts";', '.js";'));
  }
  const log = vi.spyOn(console, "log").mockImplementation(() => {});
  try {
    const entry = await import(pathToFileURL(join(programs, folder, root.outputPath.replace(/ts$/, "js"))).href);
    await molehill.embedsLoaded();
    new entry[root.exportName]();
    return log.mock.calls.map(([line]) => line);
  } finally {
    log.mockRestore();
  }
}

/** What tsc says of everything that this test file has run. */
function typeErrors() {
  const paths = {
    molehill: [join(declarations(), "src/index.d.ts")],
    "molehill/*": [join(declarations(), "src/*/index.d.ts")],
  };
  write(join(temporary, "typed/tsconfig.json"), JSON.stringify({ compilerOptions: { ...COMPILER_OPTIONS, paths } }));
  const tsc = [resolve("node_modules/typescript/bin/tsc"), "--pretty", "false"];
  const { stdout, stderr } = spawnSync(process.execPath, tsc, { cwd: join(temporary, "typed"), encoding: "utf8" });
  return (stdout + stderr).split("\n").filter((line) => /^\S/.test(line));
}

afterAll(() => {
  const errors = count > 0 ? typeErrors() : [];
  rmSync(temporary, { recursive: true });
  expect(errors).toEqual([]);
}, 120_000);
