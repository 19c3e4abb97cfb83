import { bundle } from "./bundle.ts";
import { type OutputOptions, openDemo, portAndWarn, writeDemo } from "./demo.ts";
import { movieBody, titleOf, writePage } from "./page.ts";

export async function build(what: string, options: OutputOptions): Promise<void> {
  const demo = portAndWarn(openDemo(what, options));
  console.error("Bundling…");
  const { script, files, originals } = await bundle(demo, options, false);
  files.set("index.html", writePage(titleOf(demo.project), movieBody(`./${script}`)));
  writeDemo(demo, { command: "build", files, originals }, "", options);
  console.log(`Wrote the site to ${options.out}. Any web server can serve it; a browser will not run it from file://.`);
}
