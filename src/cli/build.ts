import { bundle } from "./bundle.ts";
import { type OutputOptions, openDemo, portAndWarn, readLoadedFiles } from "./demo.ts";
import { writeOutput } from "./output.ts";
import { movieBody, titleOf, writePage } from "./page.ts";

export async function build(entry: string, options: OutputOptions): Promise<void> {
  const demo = portAndWarn(openDemo(entry, options));
  const loadedFiles = readLoadedFiles(demo, options);
  console.error("Bundling…");
  const { script, files } = await bundle(demo, options, false);
  const page = writePage(titleOf(entry), movieBody(`./${script}`));
  writeOutput(options.out, new Map([...loadedFiles, ...files, ["index.html", page]]), options.force);
  console.log(`Wrote the site to ${options.out}. Any web server can serve it; a browser will not run it from file://.`);
}
