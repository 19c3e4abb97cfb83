import { posix, win32 } from "node:path";
import type { ArtSymbol, Id } from "../../art/format.ts";
import { MAIN_TIMELINE } from "../../swf/art/Catalog.ts";
import { isSwf } from "../../swf/container.ts";
import { SwfError } from "../../swf/SwfError.ts";
import type { Group } from "../diagnostics.ts";
import { displayPath } from "../project/paths.ts";
import type { Asset, Project, SourceFile } from "../project/types.ts";
import { ArtFile } from "./ArtFile.ts";

const GUESSED =
  "These files are embedded as a guess, since none lies where its [Embed] says. Name their folder with --source-path.";

/** A file of its own, and the function of Molehill's that takes its URL and then `args`. */
export interface FileEmbedding {
  loader: string;
  asset: Asset;
  args: string[];
}

/** A symbol among others. `base` is what a class for it extends. */
export interface ArtEmbedding {
  file: ArtFile;
  name: string;
  base: string;
  /** Whether it is a clip with any, which its constructor makes. */
  hasChildren: boolean;
}

/** A file that is not there, by its name. */
export interface MissingEmbedding {
  missing: string;
}

export type Embedding = FileEmbedding | ArtEmbedding | MissingEmbedding;

/** What an `[Embed]` tag comes to. Without an embedding or an error, there is nothing to embed. */
export interface Outcome {
  embedding?: Embedding;
  /** Those of the symbols within it, as `a.b.C`. */
  classes?: string[];
  error?: string;
  warning?: string;
  /** Of the warning. */
  group?: Group;
}

type Entries = ReadonlyMap<string, string>;

/** By `mimeType`, or else by extension. */
const LOADERS: readonly [RegExp, string][] = [
  [/^application\/octet-stream$/, "embedBytes"],
  [/^image\/(png|jpe?g|gif)$|^\.(png|jpe?g|gif)$/, "embedImage"],
  [/^audio\/mpeg$|^\.mp3$/, "embedSound"],
  [/^application\/x-font|^\.(ttf|otf)$/, "embedFont"],
  [/^application\/x-shockwave-flash$|^\.swf$/, "embedSwf"],
  [/^text\/xml$|^\.xml$/, "embedXml"],
];

const BASES: Partial<Record<ArtSymbol["kind"], string>> = {
  binary: "ByteArray",
  bitmap: "Bitmap",
  button: "SimpleButton",
  font: "Font",
  sound: "Sound",
};

/** Works out what the program's `[Embed]` tags stand for, and keeps the SWFs that they draw on. */
export class Embeddings {
  /** Both by output path. */
  readonly assets: Map<string, Asset> = new Map();
  readonly artFiles: Map<string, ArtFile> = new Map();
  /** The SWFs that are embedded whole. */
  readonly movies: Asset[] = [];
  /** The other files that a SWF holds as they are. A level among them may name SWFs to load. */
  readonly binaries: Asset[] = [];
  readonly #project: Project;

  constructor(project: Project) {
    this.#project = project;
  }

  /** Text can do without a font of the author's system or in a SWF. A symbol with a space in its name is such a font. */
  resolve(from: SourceFile, entries: Entries): Outcome {
    const outcome = this.#find(from, entries);
    const isInSwf = /\.swf$/i.test(entries.get("source") ?? "");
    const isFont = entries.has("fontName") || entries.has("fontFamily") || / /.test(entries.get("symbol") ?? "");
    if (!outcome.error) return outcome;
    if (entries.has("systemFont") || (isInSwf && isFont)) {
      return { warning: `${outcome.error} The browser's font of that name is used.` };
    }
    if (!outcome.embedding || this.#project.strict) return { error: outcome.error };
    return { embedding: outcome.embedding, warning: `${outcome.error} Its class throws an error if it is made.` };
  }

  #find(from: SourceFile, entries: Entries): Outcome {
    const source = entries.get("source");
    if (source === undefined) return { error: "[Embed] needs a source file." };
    const found = this.#project.resolveEmbed(from, source);
    if ("problem" in found) {
      const embedding = found.isAbsent ? { missing: win32.basename(source) } : undefined;
      return { embedding, error: `Cannot embed this file: ${found.problem}.` };
    }
    const { asset, guess, remark } = found;
    try {
      const outcome = this.#embed(from, asset, entries);
      const { embedding } = outcome;
      if (embedding && "asset" in embedding) this.assets.set(embedding.asset.outputPath, embedding.asset);
      if (remark) return { ...outcome, warning: `Line ends: ${remark}.` };
      if (!guess) return outcome;
      return { ...outcome, warning: `A guess: ${guess}.`, group: { heading: GUESSED, item: displayPath(asset.path) } };
    } catch (problem) {
      if (!(problem instanceof SwfError)) throw problem;
      return { error: `Cannot embed ${displayPath(asset.path)}: ${problem.message}.` };
    }
  }

  open(asset: Asset): ArtFile {
    const file = this.artFiles.get(asset.outputPath) ?? new ArtFile(asset);
    this.artFiles.set(asset.outputPath, file);
    return file;
  }

  #embed(from: SourceFile, asset: Asset, entries: Entries): Outcome {
    const extension = posix.extname(entries.get("source") as string).toLowerCase();
    const symbol = entries.get("symbol");
    const font = {
      name: entries.get("fontName") ?? entries.get("fontFamily"),
      bold: /bold|heavy/i.test(entries.get("fontWeight") ?? ""),
      italic: /italic|oblique/i.test(entries.get("fontStyle") ?? ""),
      // Flex 4 made this the default, but text fields then showed nothing, so whoever left it out used an older compiler.
      isCFF: /true/i.test(entries.get("embedAsCFF") ?? ""),
    };
    if (symbol !== undefined || (font.name !== undefined && extension === ".swf")) {
      const file = this.open(asset);
      const id = symbol === undefined ? file.findFont(font.name as string, font.bold, font.italic) : file.find(symbol);
      const binary = file.binaryIn(id);
      if (binary?.bytes) (isSwf(binary.bytes) ? this.movies : this.binaries).push(binary);
      // Flex's compiler took a symbol without its code, so only a library's own classes bring their children's.
      const names = from.compiledFrom ? file.classesWithin(id) : [];
      const classes = names.flatMap((name) => this.#project.openCode(asset).classOf(name) ?? []);
      return { embedding: embedSymbol(file, symbol ?? `font ${id}`, id), classes };
    }
    const kind = entries.get("mimeType")?.toLowerCase() ?? extension;
    const loader = LOADERS.find(([pattern]) => pattern.test(kind))?.[1];
    if (loader && (asset.isMovie || extension === ".swf" || loader === "embedSwf")) this.movies.push(asset);
    const grid = loader === "embedImage" && gridArgument(entries);
    if (grid) return { embedding: { loader: "embedSlicedImage", asset, args: [grid] } };
    if (loader) return { embedding: { loader, asset, args: loader === "embedFont" ? fontArguments(font) : [] } };
    return {
      error:
        'Only PNG, JPEG, GIF, MP3, XML, SWF and fonts are decoded. For the bytes, add mimeType="application/octet-stream".',
    };
  }
}

function embedSymbol(file: ArtFile, name: string, id: Id): Embedding | undefined {
  const symbol = file.symbol(id);
  if (file.hasNoTimelines) {
    // So that a movie which only embedded files brings no code for art.
    if (id === MAIN_TIMELINE) return undefined;
    const plain = asPlainFile(symbol);
    if (plain) return { loader: plain.loader, args: plain.args ?? [], asset: file.asset(id, plain.file) };
  }
  file.use(name, id);
  // Flex's compiler made a Sprite of a symbol with one frame.
  const base = BASES[symbol.kind] ?? (symbol.kind === "clip" && symbol.frames.length > 1 ? "MovieClip" : "Sprite");
  return { file, name, base, hasChildren: symbol.kind === "clip" && symbol.frames[0].place !== undefined };
}

function asPlainFile(symbol: ArtSymbol): { loader: string; file: string; args?: string[] } | undefined {
  if (!("file" in symbol) || !symbol.file) return undefined;
  const { file } = symbol;
  if (symbol.kind === "font") return { loader: "embedFont", file, args: fontArguments(symbol) };
  if (symbol.kind !== "bitmap") return { loader: symbol.kind === "sound" ? "embedSound" : "embedBytes", file };
  return symbol.transparent === file.endsWith(".jpg") ? undefined : { loader: "embedImage", file };
}

/** Adobe's compiler wanted all four sides. */
function gridArgument(entries: Entries): string | undefined {
  const sides = ["Left", "Top", "Right", "Bottom"].map((side) => ({
    side,
    at: Number(entries.get(`scaleGrid${side}`)),
  }));
  if (sides.some(({ at }) => !Number.isFinite(at))) return undefined;
  return `{ ${sides.map(({ side, at }) => `${side.toLowerCase()}: ${at}`).join(", ")} }`;
}

function fontArguments(font: { name?: string; bold: boolean; italic: boolean; isCFF: boolean }): string[] {
  const style = (["bold", "italic", "isCFF"] as const).filter((key) => font[key]).map((key) => `${key}: true`);
  return [JSON.stringify(font.name ?? ""), style.length > 0 ? `{ ${style.join(", ")} }` : "{}"];
}
