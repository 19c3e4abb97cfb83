import { posix } from "node:path";
import type { Embed } from "../../check/embeds.ts";
import type { SourceClass } from "../../model/declare-class.ts";
import { className } from "../../plan/names.ts";
import type { Definition } from "../../syntax/ast.ts";
import type { Context } from "../Context.ts";
import { relativeSpecifier } from "../imports/import-lines.ts";

/**
 * An expression for the class that a variable's `[Embed]` tag stands for, if it has one. The call gives a class at
 * once and starts to load its file. It is made as its module loads, and `mount` waits for the files, so `new` on such
 * a class is synchronous. One that stands in code which runs later goes to the top of the file.
 */
export function embeddedClass(
  context: Context,
  definition: Definition,
  className: string,
  runsLater: boolean = false,
): string | undefined {
  const embed = context.findings.embeds.get(definition);
  if (!embed) return undefined;
  // Engines key their caches by such a class's name.
  const call = `${context.helper("nameClass")}(${embeddingCall(context, embed)}, ${JSON.stringify(className)})`;
  if (!runsLater) return call;
  const file = "asset" in embed ? embed.asset.outputPath : "missing" in embed ? embed.missing : `${embed.name} symbol`;
  const name = context.imports.reserve(identifierFor(file));
  context.fileDeclarations.push(`const ${name} = ${call};`);
  return name;
}

/** The statements, to follow a class, by which its instances start as a file or a symbol. */
export function linkClass(context: Context, info: SourceClass): string[] {
  const embed = context.findings.embeds.get(info.node);
  const defers = context.plan.constructions.buildsChildren.has(info);
  return [
    ...(embed ? [`${embeddingCall(context, embed, className(info))};`] : []),
    ...(defers ? [`${fromMolehill(context, "deferChildren")}(${className(info)});`] : []),
  ];
}

export function fromMolehill({ imports }: Context, name: string): string {
  return imports.use({ from: "molehill", name }, "value");
}

function embeddingCall(context: Context, embed: Embed, linked?: string): string {
  const { module, imports } = context;
  const specifierOf = (path: string): string => relativeSpecifier(module.source.outputPath, path);
  for (const needed of embed.needs) if (needed !== module) imports.effects.add(needed);
  if ("missing" in embed) {
    return `${fromMolehill(context, "embedMissing")}(${JSON.stringify(embed.missing)}${linked ? `, ${linked}` : ""})`;
  }
  if ("asset" in embed) {
    const url = `new URL(${JSON.stringify(specifierOf(embed.asset.outputPath))}, import.meta.url)`;
    const args = linked ? [...embed.args, linked] : embed.args.filter((argument) => argument !== "{}");
    return `${fromMolehill(context, embed.loader)}(${[url, ...args].join(", ")})`;
  }
  const art = imports.use({ from: specifierOf(embed.file.outputPath), name: "art" }, "value");
  const base = (): string => imports.useClass(module.program.library.classNamed(embed.base), "value");
  return `${art}.link(${linked ?? `class EmbeddedSymbol extends ${base()} {}`}, ${JSON.stringify(embed.name)})`;
}

/** `brick_wall.png` and `BRICK_WALL.PNG` give `brickWallPng`. */
function identifierFor(path: string): string {
  const words: string[] = posix.basename(path).match(/[A-Z]?[a-z0-9]+|[A-Z][A-Z0-9]*(?![a-z])/g) ?? [];
  if (words.length < 2 || /^\d/.test(words[0] ?? "")) words.unshift("file");
  return words
    .map((word, i) => (i === 0 ? word[0].toLowerCase() : word[0].toUpperCase()) + word.slice(1).toLowerCase())
    .join("");
}
