import type { ClassInfo } from "../../model/ClassInfo.ts";
import { movieFacts } from "../../project/movie.ts";
import type { Metadata } from "../../syntax/ast.ts";
import type { Context } from "../Context.ts";

const settingsTag = ({ node }: ClassInfo): Metadata | undefined =>
  node?.metadata?.findLast(({ name }) => name === "SWF");

/** The static field that `[SWF]` becomes, on the root class or the nearest of its bases that has the tag. */
export function movieSettings({ module: { program } }: Context, info: ClassInfo): string {
  const [root] = program.load(program.project.entry).exports.values();
  const tag = settingsTag(info);
  if (!tag || root?.kind !== "class" || root.lineage.find(settingsTag) !== info) return "";
  const facts = movieFacts(Object.fromEntries(tag.entries.map(({ key, value }) => [key, value])));
  const settings = Object.entries(facts).map(
    ([key, value]) => `${key}: ${key === "backgroundColor" ? `0x${value.toString(16).padStart(6, "0")}` : value}`,
  );
  return `static readonly SWF = { ${settings.join(", ")} };`;
}
