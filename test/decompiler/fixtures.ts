import { readFileSync } from "node:fs";
import { openCompiled } from "../../src/decompiler/index.ts";
import { BUILT_INS } from "../../src/porter/model/builtins.ts";
import { FLASH_TYPES } from "../../src/porter/model/generated/flash-types.ts";

export const fixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url));

/** The text of each file, by a name such as `a/B`. */
export function decompileAll(bytes) {
  const texts = {};
  const warnings = [];
  const { files, originalNames } = openCompiled(bytes, "movie.swf", { ...BUILT_INS, ...FLASH_TYPES });
  for (const file of files) {
    const result = file.decompile();
    texts[[...file.packageName.split("."), file.name].filter(Boolean).join("/")] = result.text;
    warnings.push(...result.warnings);
  }
  return { texts, warnings, originalNames };
}
