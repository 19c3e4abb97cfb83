import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { listing } from "../porter/project/paths.ts";
import { type OutputOptions, openDemo, prepare, writeDemo } from "./demo.ts";
import { scaffold } from "./scaffold.ts";

export function port(what: string, options: OutputOptions): void {
  const start = prepare(openDemo(what, options), options, "port");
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
  return `Vite's dev server and Vitest do not work under a folder with # in its name. In that folder, ${run("npm run build", "npm run preview")}`;
}
