import { bundle } from "./bundle.ts";
import { type OutputOptions, openDemo, prepare, writeDemo } from "./demo.ts";
import { movieBody, writePage } from "./page.ts";

export async function build(what: string, options: OutputOptions): Promise<void> {
  const start = prepare(openDemo(what, options), options, "build");
  console.error("Bundling…");
  const { script, files, originals } = await bundle(start);
  files.set("index.html", writePage(start.demo.project.name, movieBody(`./${script}`)));
  writeDemo(start, { command: "build", files, originals }, "", options);
  console.log(`Wrote the site to ${options.out}. Any web server can serve it; a browser will not run it from file://.`);
}
