import type { SourceClass } from "../model/declare-class.ts";
import type { Context } from "./Context.ts";

/** The static field that `[SWF]` becomes on the root class, where `mount` looks for it. */
export function movieSettings({ module }: Context, { node }: SourceClass): string {
  const tag = node.metadata?.findLast(({ name }) => name === "SWF");
  if (!tag || module.source !== module.program.project.entry || !module.isInPackage(node)) return "";
  const settings = new Map<string, string>();
  for (const { key, value } of tag.entries) {
    const text = value.trim();
    if (key === "backgroundColor") {
      const color = Number(text.replace(/^#|^(?=[\da-f]{6}$)(?=.*[a-f])/i, "0x"));
      if (Number.isInteger(color)) settings.set(key, `0x${(color & 0xffffff).toString(16).padStart(6, "0")}`);
    } else if ((key === "width" || key === "height" || key === "frameRate") && Number(text) > 0) {
      settings.set(key, String(Number(text)));
    }
  }
  return `static readonly SWF = { ${[...settings].map(([key, value]) => `${key}: ${value}`).join(", ")} };`;
}
