import { builtinModules } from "node:module";
import { type InputOptions, type OutputOptions, type RolldownOutput, rolldown } from "rolldown";
import { COMPILER_OPTIONS } from "../porter/compiler-options.ts";
import type { Files } from "./output/index.ts";

type Bundled = RolldownOutput["output"];

/**
 * Bundles what imports Molehill, and writes nothing. It reads no settings from the demo's folder or the working folder.
 * Vite would do the same through Rolldown, but takes twice as long with its loading and its plugins.
 */
export async function bundleInMemory(input: InputOptions, output: OutputOptions): Promise<Bundled> {
  const bundler = await rolldown({
    platform: "browser",
    tsconfig: false,
    // The WebAssembly libraries name Node's modules, in code that a browser never reaches.
    external: builtinModules.flatMap((name) => [name, `node:${name}`]),
    // Rolldown only warns of a package that it cannot find, and leaves the import for the browser to fail on.
    onLog: (_, log, report) => (log.code === "UNRESOLVED_IMPORT" ? report("error", log) : undefined),
    transform: { target: COMPILER_OPTIONS.target, typescript: { onlyRemoveTypeImports: true } },
    ...input,
  });
  try {
    // A `const` or a class at the top level would be checked for having been set, at every use.
    return (await bundler.generate({ topLevelVar: true, comments: !output.minify, ...output })).output;
  } finally {
    await bundler.close();
  }
}

/** The entry is the first. */
export function filesOf(output: Bundled): Files {
  return new Map(output.map((file) => [file.fileName, file.type === "chunk" ? file.code : file.source]));
}

export function modulesIn(output: Bundled): string[] {
  return output.flatMap((file) => (file.type === "chunk" ? file.moduleIds : []));
}
