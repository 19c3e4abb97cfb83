import { posix } from "node:path";
import { PIXEL_BENDER, UNSUPPORTED } from "../model/advice.ts";
import { freeName } from "../plan/names.ts";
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
 * The program's `[Embed]` files. They are all loaded by one module, at once, and a module that imports it runs only
 * when they are ready, so that `new` on their classes is synchronous even in a static initialiser.
 */
export class Embeds {
  readonly outputPath: string;
  readonly assets: Set<Asset> = new Set();
  /** The name of each file's class, by the call that loads it. */
  readonly #names: Map<string, string> = new Map();
  readonly #taken: Set<string> = new Set();
  readonly #loaders: Set<string> = new Set();

  constructor(outputPath: string) {
    this.outputPath = outputPath;
  }

  /** Gives the name of the class that a definition's `[Embed]` tag stands for, if it has one. */
  use(context: Context, { metadata }: { metadata?: Metadata[] }): string | undefined {
    const tag = metadata?.findLast(({ name }) => name === "Embed");
    const name = tag && this.#add(context, tag);
    return name && context.imports.use({ from: `./${this.outputPath}`, name }, "value");
  }

  toString(): string {
    const lines = (items: Iterable<string>): string => [...items].map((item) => `  ${item},\n`).join("");
    return `import { ${[...this.#loaders].sort().join(", ")} } from "molehill";

// The [Embed] files. A module that imports one of them runs only when all are decoded.
export const [\n${lines(this.#names.values())}] = await Promise.all([\n${lines(this.#names.keys())}]);
`;
  }

  #add({ module }: Context, tag: Metadata): string | undefined {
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
    const url = `new URL(${JSON.stringify(relativeSpecifier(this.outputPath, asset.outputPath))}, import.meta.url)`;
    const call = `${loader}(${url}${loader === "embedFont" ? fontArguments(entries) : ""})`;
    const name = this.#names.get(call) ?? freeName(identifierFor(asset), (candidate) => this.#taken.has(candidate));
    this.#names.set(call, name);
    this.#taken.add(name);
    this.#loaders.add(loader as string);
    this.assets.add(asset);
    return name;
  }
}

function whyNot(extension: string, loader: string | undefined, isSymbol: boolean): string | undefined {
  if (extension === ".pbj") return PIXEL_BENDER;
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
  return bold || italic ? `, ${name}, { bold: ${bold}, italic: ${italic} }` : `, ${name}`;
}

/** `brick_wall.png` gives `brickWallPng`. */
function identifierFor({ outputPath }: Asset): string {
  const words: string[] = posix.basename(outputPath).match(/[A-Za-z0-9]+/g) ?? [];
  if (words.length < 2 || /^(\d|[Ee]mbed$)/.test(words[0] ?? "")) words.unshift("file");
  return words.map((word, i) => (i === 0 ? word[0].toLowerCase() : word[0].toUpperCase()) + word.slice(1)).join("");
}
