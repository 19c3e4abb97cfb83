import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { COMPILER_OPTIONS } from "../porter/compiler-options.ts";
import { hash } from "../porter/project/output-record.ts";
import { listing } from "../porter/project/paths.ts";
import { type OutputOptions, openDemo, prepare, writeDemo } from "./demo.ts";
import { LICENSES_FILE, manifest, packSelf } from "./installation.ts";
import type { Files } from "./output/index.ts";
import { movieBody, writePage } from "./page.ts";
import { START_MODULE, type Start, writeStartModule } from "./start-module.ts";

const VITE_CONFIG = `import molehill from "molehill/vite";
import { defineConfig } from "vite";

export default defineConfig({
  plugins: [molehill()],
  base: "./",
  // A missing file must be an IOErrorEvent, not index.html.
  appType: "mpa",
  build: {
    // Inlining would change the bytes of some embedded files.
    assetsInlineLimit: 0,
    // The notices that the licences of the bundled libraries ask for.
    license: { fileName: "${LICENSES_FILE}" },
    // getQualifiedClassName and toString show class names.
    rolldownOptions: { output: { keepNames: true } },
  },
});
`;

export function port(what: string, options: OutputOptions): void {
  const start = prepare(openDemo(what, options), options);
  const { modules, assets } = start.demo.program;
  const files = scaffold(start);
  for (const { outputPath, code } of modules) files.set(`src/${outputPath}`, code);
  for (const { outputPath, path, bytes } of assets) files.set(`src/${outputPath}`, bytes ?? readFileSync(path));
  const originals = new Map(assets.map(({ outputPath, path }) => [`src/${outputPath}`, path]));
  writeDemo(start, { command: "port", files, originals }, "public/", options);

  const count = modules.filter(({ source }) => source).length;
  console.log(
    `Ported ${count} ${count === 1 ? "file" : "files"} to ${options.out}. ${nextSteps(resolve(options.out))}`,
  );
}

function nextSteps(folder: string): string {
  const run = (...commands: string[]): string => `run:${listing(["npm install", ...commands])}`;
  if (folder.includes("?"))
    return `Vite does not work under a folder with ? in its name. Move the project, then ${run("npm run dev")}`;
  if (!folder.includes("#")) return `In that folder, ${run("npm run dev")}`;
  return `Vite's dev server does not work under a folder with # in its name. In that folder, ${run("npm run build", "npm run preview")}`;
}

/** Everything in the project but the demo's own code and files. */
function scaffold(start: Start): Files {
  const { demo } = start;
  const title = demo.project.name;
  const { root } = demo.program;
  const molehill = packSelf();
  // The hash makes npm install a newer copy, which it would otherwise take for the one in its lock file.
  const tarball = `vendor/molehill-${manifest.version}-${hash(molehill).slice(0, 8)}.tgz`;
  const packageJson = {
    name:
      title
        .toLowerCase()
        .match(/[a-z0-9]+/g)
        ?.join("-")
        .replace(/^molehill$/, "") || "movie",
    private: true,
    type: "module",
    scripts: { dev: "vite", build: "tsc && vite build", preview: "vite preview" },
    dependencies: { molehill: `file:${tarball}` },
    devDependencies: { typescript: manifest.devDependencies.typescript, vite: manifest.dependencies.vite },
  };
  return new Map<string, string | Uint8Array>([
    [".gitignore", "node_modules/\ndist/\n"],
    ["package.json", toJson(packageJson)],
    ["tsconfig.json", toJson({ compilerOptions: COMPILER_OPTIONS, include: ["src"] })],
    ["vite.config.ts", VITE_CONFIG],
    ["index.html", writePage(title, movieBody(`./src/${START_MODULE}.ts`))],
    [`src/${START_MODULE}.ts`, writeStartModule(root.exportName, `./${root.outputPath}`, start)],
    [tarball, molehill],
  ]);
}

function toJson(value: object): string {
  return `${JSON.stringify(value, null, 2)}\n`;
}
