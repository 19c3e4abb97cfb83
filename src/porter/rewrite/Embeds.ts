import { posix } from "node:path";
import { UNSUPPORTED } from "../model/advice.ts";
import { embedTag } from "../plan/embeds.ts";
import type { Asset } from "../project/types.ts";
import type { Metadata } from "../syntax/ast.ts";
import type { Context } from "./Context.ts";
import { relativeSpecifier } from "./import-lines.ts";

const LOADERS: readonly [RegExp, string][] = [
  [/^application\/octet-stream$/, "embedBytes"],
  [/^image\/(png|jpe?g|gif)$|^\.(png|jpe?g|gif)$/, "embedImage"],
  [/^audio\/mpeg$|^\.mp3$/, "embedSound"],
  [/^application\/x-font|^\.(ttf|otf)$/, "embedFont"],
];

/**
 * The program's `[Embed]` files. Each tag becomes a call that gives a class at once and starts to load its file. The
 * call is made as its module loads, and `mount` waits for the files, so `new` on such a class is synchronous.
 */
export class Embeds {
  readonly assets: Set<Asset> = new Set();

  /** Gives an expression for the class that a definition's `[Embed]` tag stands for, if it has one. */
  use(context: Context, definition: { metadata?: Metadata[] }, isPerInstance: boolean = false): string | undefined {
    const tag = embedTag(definition);
    const added = tag && this.#add(context, tag);
    if (!added || !isPerInstance) return added?.call;
    const name = context.imports.reserve(identifierFor(added.asset));
    context.declarations.push(`const ${name} = ${added.call};`);
    return name;
  }

  #add({ module, imports }: Context, tag: Metadata): { call: string; asset: Asset } | undefined {
    const entries = new Map(tag.entries.map(({ key, value }) => [key || "source", value]));
    const source = entries.get("source");
    // A symbol whose name could not be a class's is a font.
    const isFontSymbol = entries.has("symbol") && (entries.has("fontName") || / /.test(entries.get("symbol") ?? ""));
    if (isFontSymbol || (source === undefined && entries.has("systemFont"))) {
      module.problems.add(
        tag.start,
        "Only a font file can be embedded; the browser's font of that name is used.",
        "warning",
      );
      return undefined;
    }
    const extension = posix.extname(source ?? "").toLowerCase();
    const kind = entries.get("mimeType")?.toLowerCase() ?? extension;
    const loader = LOADERS.find(([pattern]) => pattern.test(kind))?.[1];
    const refusal = source === undefined ? "[Embed] needs a source." : whyNot(extension, loader, entries.has("symbol"));
    const found = refusal ? undefined : module.program.project.resolveEmbed(module.source, source as string);
    if (!found || "problem" in found) {
      module.report(tag, refusal ?? `Cannot embed this file: ${found?.problem}.`);
      return undefined;
    }

    const { asset, guess } = found;
    if (guess) module.problems.add(tag.start, `A guess: ${guess}.`, "warning");
    this.assets.add(asset);
    const specifier = relativeSpecifier(module.source.outputPath, asset.outputPath);
    const url = `new URL(${JSON.stringify(specifier)}, import.meta.url)`;
    const callee = imports.use({ from: "molehill", name: loader as string }, "value");
    return { asset, call: `${callee}(${url}${loader === "embedFont" ? fontArguments(entries) : ""})` };
  }
}

function whyNot(extension: string, loader: string | undefined, isSymbol: boolean): string | undefined {
  if (isSymbol || (extension === ".swf" && !loader)) {
    return "A SWF or a Flash IDE symbol cannot be embedded. Export it as an image, or draw it in code.";
  }
  if (loader) return undefined;
  if (extension === ".xml") return UNSUPPORTED.e4x;
  return 'Only PNG, JPEG, GIF, MP3 and fonts are decoded. For the bytes, add mimeType="application/octet-stream".';
}

function fontArguments(entries: Map<string, string>): string {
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
