import { join } from "node:path";
import MagicString from "magic-string";
import { SwfError } from "../../swf/SwfError.ts";
import type { Problems } from "../diagnostics.ts";
import type { Program } from "../model/Program.ts";
import type { PortedModule } from "../port.ts";
import { displayPath } from "../project/paths.ts";
import type { Asset } from "../project/types.ts";
import type { Movies } from "./movies.ts";

/** All that embedding adds to a program's output. What is wrong with a SWF as a whole is added to `problems`. */
export function writeEmbedded(
  { embeddings }: Program,
  movies: Movies,
  problems: Problems,
): { modules: PortedModule[]; assets: Asset[] } {
  const { artFiles, assets } = embeddings;
  const warn = (message: string): void => problems.add({ start: 0 }, { severity: "warning", message });
  const added = movies.write();
  const all = new Map(assets);
  movies.warnings.forEach(warn);
  for (const file of artFiles.values()) {
    try {
      const written = file.write();
      if (!written) continue;
      added.push(written.module);
      for (const asset of written.assets) all.set(asset.outputPath, asset);
      for (const warning of written.warnings) warn(`In ${displayPath(file.path)}, ${warning}.`);
    } catch (error) {
      if (!(error instanceof SwfError)) throw error;
      problems.add({ start: 0 }, `Cannot embed ${displayPath(file.path)}: ${error.message}.`);
    }
  }
  const modules = added.map(({ from, outputPath, code }) => ({
    source: { path: join(from, outputPath), outputPath, text: "", compiledFrom: from },
    outputPath,
    code,
    map: () => new MagicString(code).generateMap({ source: outputPath, includeContent: true }),
  }));
  return { modules, assets: [...all.values()] };
}
