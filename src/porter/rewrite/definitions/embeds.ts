import { posix } from "node:path";
import type { Asset } from "../../project/types.ts";
import type { Definition } from "../../syntax/ast.ts";
import type { Context } from "../Context.ts";
import { relativeSpecifier } from "../imports/import-lines.ts";

/**
 * An expression for the class that a definition's `[Embed]` tag stands for, if it has one. The call gives a class at
 * once and starts to load its file. It is made as its module loads, and `mount` waits for the files, so `new` on such
 * a class is synchronous. One that stands in code which runs later goes to the top of the file.
 */
export function embeddedClass(
  context: Context,
  definition: Definition,
  runsLater: boolean = false,
): string | undefined {
  const { module, imports, findings } = context;
  const embed = findings.embeds.get(definition);
  if (!embed) return undefined;
  const { asset, loader, entries } = embed;
  const url = `new URL(${JSON.stringify(relativeSpecifier(module.source.outputPath, asset.outputPath))}, import.meta.url)`;
  const callee = imports.use({ from: "molehill", name: loader }, "value");
  const call = `${callee}(${url}${loader === "embedFont" ? fontArguments(entries) : ""})`;
  if (!runsLater) return call;
  const name = imports.reserve(identifierFor(asset));
  context.fileDeclarations.push(`const ${name} = ${call};`);
  return name;
}

function fontArguments(entries: ReadonlyMap<string, string>): string {
  const name = JSON.stringify(entries.get("fontName") ?? entries.get("fontFamily") ?? "");
  const bold = /bold|heavy/i.test(entries.get("fontWeight") ?? "");
  const italic = /italic|oblique/i.test(entries.get("fontStyle") ?? "");
  // Flex 4 made this the default, but text fields then showed nothing, so whoever left it out used an older compiler.
  const isCFF = /true/i.test(entries.get("embedAsCFF") ?? "");
  const style = Object.entries({ bold, italic, isCFF }).filter(([, isSet]) => isSet);
  return style.length > 0 ? `, ${name}, { ${style.map(([key]) => `${key}: true`).join(", ")} }` : `, ${name}`;
}

/** `brick_wall.png` gives `brickWallPng`. */
function identifierFor({ outputPath }: Asset): string {
  const words: string[] = posix.basename(outputPath).match(/[A-Za-z0-9]+/g) ?? [];
  if (words.length < 2 || /^\d/.test(words[0] ?? "")) words.unshift("file");
  return words.map((word, i) => (i === 0 ? word[0].toLowerCase() : word[0].toUpperCase()) + word.slice(1)).join("");
}
