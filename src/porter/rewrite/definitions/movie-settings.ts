import type { ClassInfo } from "../../model/ClassInfo.ts";
import type { Program } from "../../model/Program.ts";
import { movieFacts } from "../../project/movie.ts";
import type { Metadata } from "../../syntax/ast.ts";
import type { Context } from "../Context.ts";

const settingsTag = ({ node }: ClassInfo): Metadata | undefined =>
  node?.metadata?.findLast(({ name }) => name === "SWF");

/** The root class, or the nearest of its bases that has an `[SWF]` tag. */
export function classWithSettings(program: Program): ClassInfo | undefined {
  const [root] = program.load(program.project.entry).exports.values();
  return root?.kind === "class" ? root.lineage.find(settingsTag) : undefined;
}

/** The static field that the tag becomes. */
export function movieSettings({ module: { program } }: Context, info: ClassInfo): string {
  const tag = settingsTag(info);
  if (!tag || classWithSettings(program) !== info) return "";
  const facts = movieFacts(Object.fromEntries(tag.entries.map(({ key, value }) => [key, value])));
  const settings = Object.entries(facts).map(
    ([key, value]) => `${key}: ${key === "backgroundColor" ? `0x${value.toString(16).padStart(6, "0")}` : value}`,
  );
  return `static readonly SWF = { ${settings.join(", ")} };`;
}
