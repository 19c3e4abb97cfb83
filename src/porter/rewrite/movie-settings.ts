import type { ClassInfo } from "../model/ClassInfo.ts";
import type { Metadata } from "../syntax/ast.ts";
import type { Context } from "./Context.ts";

const settingsTag = ({ node }: ClassInfo): Metadata | undefined =>
  node?.metadata?.findLast(({ name }) => name === "SWF");

/** The static field that `[SWF]` becomes, on the root class or the nearest of its bases that has the tag. */
export function movieSettings({ module: { program } }: Context, info: ClassInfo): string {
  const [root] = program.load(program.project.entry).exports.values();
  const tag = settingsTag(info);
  if (!tag || root?.kind !== "class" || root.lineage.find(settingsTag) !== info) return "";
  const settings = new Map<string, string>();
  for (const { key, value } of tag.entries) {
    const text = value.trim();
    if (key === "backgroundColor") {
      const color = Number(text.replace(/^#|^(?=[\da-f]{6}$)(?=.*[a-f])/i, "0x"));
      if (Number.isInteger(color)) settings.set(key, `0x${(color & 0xffffff).toString(16).padStart(6, "0")}`);
    } else if ((key === "width" || key === "height" || key === "frameRate") && Number(text) > 0) {
      settings.set(key, String(Math.min(Number(text), key === "frameRate" ? 1000 : 16384)));
    }
  }
  return `static readonly SWF = { ${[...settings].map(([key, value]) => `${key}: ${value}`).join(", ")} };`;
}
