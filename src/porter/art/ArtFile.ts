import { readFileSync } from "node:fs";
import { type ArtSymbol, type FontSymbol, fingerprintOf, type Id } from "../../art/format.ts";
import { MAIN_TIMELINE } from "../../swf/art/Catalog.ts";
import { Converter } from "../../swf/art/Converter.ts";
import { SwfError } from "../../swf/SwfError.ts";
import { readSwfOrSwc } from "../../swf/swc.ts";
import type { Asset } from "../project/types.ts";
import { relativeSpecifier } from "../rewrite/imports/import-lines.ts";

const MOST_NAMES_LISTED = 12;

/** Kept from one port to the next, so that saving a source file converts no art again. */
const converted: Map<string, Opened> = new Map();

interface Opened {
  file: Buffer;
  /** The file without any data that follows the SWF. */
  movie: Buffer;
  converter: Converter;
}

function open(file: Buffer): Opened {
  const swf = readSwfOrSwc(file);
  return { file, movie: file.subarray(0, swf.length), converter: new Converter(swf) };
}

/** A module that is written for the SWF at `from`, and not ported from a source. */
export interface AddedModule {
  from: string;
  outputPath: string;
  code: string;
}

/** A `.swf` or `.swc` whose symbols a program uses. Its methods throw SwfError for a bad file. */
export class ArtFile {
  /** Of the module that exports its `art`. */
  readonly outputPath: string;
  readonly path: string;
  readonly #asset: Asset;
  readonly #movie: Buffer;
  readonly #converter: Converter;
  readonly #used: Map<string, Id> = new Map();

  constructor(asset: Asset) {
    this.outputPath = `${asset.outputPath}.ts`;
    this.path = asset.path;
    this.#asset = asset;
    const file = Buffer.from(asset.bytes ?? readFileSync(asset.path));
    const key = `${asset.path} ${asset.outputPath}`;
    const known = converted.get(key);
    const current = known?.file.equals(file) ? known : open(file);
    converted.set(key, current);
    this.#movie = current.movie;
    this.#converter = current.converter;
  }

  get fingerprint(): string {
    return fingerprintOf(this.#movie);
  }

  /** Of the symbols that are linked to classes. */
  get classNames(): string[] {
    return [...this.#converter.catalog.classes.keys()];
  }

  symbol(id: Id): ArtSymbol {
    return this.#converter.symbol(id);
  }

  /** A class's name may be written `a.b::C` or `a.b.C`. No name is the main timeline's. */
  find(name: string): Id {
    const { names } = this.#converter.catalog;
    const id = name === "" ? MAIN_TIMELINE : (names.get(name) ?? names.get(name.replace("::", ".")));
    if (id) return id;
    throw new SwfError(`it has no symbol called ${JSON.stringify(name)}${offer([...names.keys()])}`);
  }

  findFont(name: string, bold: boolean, italic: boolean): Id {
    const fonts = this.#converter.catalog.idsOf("font").map((id) => ({ id, ...(this.symbol(id) as FontSymbol) }));
    const named = fonts.filter((font) => font.file && font.name === name);
    const font = named.find((one) => one.bold === bold && one.italic === italic) ?? named[0];
    if (font) return font.id;
    const names = fonts.flatMap((one) => (one.file ? one.name : []));
    throw new SwfError(`it has no font called ${JSON.stringify(name)}${offer(names)}`);
  }

  /** Takes a symbol into the art, to be found by `name`. */
  use(name: string, id: Id): void {
    this.#converter.reach([id]);
    this.#used.set(name, id);
  }

  /** The classes of the symbols that a timeline makes on behalf of this one. */
  classesWithin(id: Id): string[] {
    const reached = this.#converter.reach([id]);
    return [...this.#converter.catalog.classes].flatMap(([name, other]) =>
      other !== id && reached.has(other) ? name : [],
    );
  }

  /** True of what Flex's compiler made from files alone, where no symbol shows another. */
  get hasNoTimelines(): boolean {
    const { catalog } = this.#converter;
    const kinds = [...catalog.definitions.keys()].map((id) => catalog.kindOf(id));
    if (!kinds.every((kind) => kind === "bitmap" || kind === "binary" || kind === "sound" || kind === "font"))
      return false;
    const main = this.symbol(MAIN_TIMELINE);
    return (
      main.kind === "clip" &&
      main.frames.length === 1 &&
      !main.labels &&
      !main.scenes &&
      this.#converter.reach([MAIN_TIMELINE]).size === 1
    );
  }

  /** The symbol's bytes, if it is a file that was embedded as it is. */
  binaryIn(id: Id): Asset | undefined {
    const symbol = this.symbol(id);
    return symbol.kind === "binary" ? this.asset(id, symbol.file) : undefined;
  }

  /** One of a symbol's files. */
  asset(id: Id, name: string): Asset {
    return this.#assetOf(name, this.#converter.pack([id]).files.get(name) as Uint8Array);
  }

  /** The module and the files for the symbols that are used, if any are. */
  write(): { module: AddedModule; assets: Asset[]; warnings: string[] } | undefined {
    if (this.#used.size === 0) return undefined;
    const { art, files, warnings } = this.#converter.pack(this.#used.values());
    const json = JSON.stringify({ ...art, names: Object.fromEntries([...Object.entries(art.names), ...this.#used]) });
    const assets = [this.#assetOf("art.json", Buffer.from(json)), ...[...files].map((file) => this.#assetOf(...file))];
    const [index, ...urls] = assets.map(({ outputPath }) => {
      const specifier = relativeSpecifier(this.outputPath, outputPath);
      return `new URL(${JSON.stringify(specifier)}, import.meta.url)`;
    });
    const entries = [...files.keys()].map((name, i) => `  "${name}": ${urls[i]},\n`).join("");
    const code = `import { embedArt } from "molehill";\n\n// Symbols ${[...new Set(this.#used.values())].join(", ")}, and all within them.\nexport const art = embedArt(${index}${entries && `, {\n${entries}}`});\n`;
    return { module: { from: this.path, outputPath: this.outputPath, code }, assets, warnings };
  }

  #assetOf(name: string, bytes: Uint8Array): Asset {
    return { path: this.#asset.path, outputPath: `${this.#asset.outputPath}.art/${name}`, bytes };
  }
}

function offer(names: string[]): string {
  const listed = names.slice(0, MOST_NAMES_LISTED).map((name) => JSON.stringify(name));
  return names.length === 0 ? "" : `. It has ${listed.join(", ")}${names.length > listed.length ? " and more" : ""}`;
}
