import type { Art, ArtSymbol, Id } from "../../art/format.ts";
import type { Swf, Tag } from "../container.ts";
import type { Reader } from "../Reader.ts";
import { SwfError } from "../SwfError.ts";
import { Catalog, MAIN_TIMELINE } from "./Catalog.ts";
import { readClip } from "./clips.ts";
import { DEFINITIONS } from "./definitions.ts";
import { TWIPS } from "./records.ts";
import type { Source } from "./Source.ts";

const MAX_NESTING = 128;
const MAX_OBJECTS = 1_000_000;
const MAX_MEDIA_BYTES: number = 2 ** 30;

interface Converted {
  symbol: ArtSymbol;
  uses: Set<Id>;
  files: Map<string, Uint8Array>;
  warnings: Set<string>;
  /** Of the display objects that one instance can become: how deep they nest, and how many they are at most. */
  depth: number;
  objects: number;
}

export interface ConvertedArt {
  art: Art;
  /** By names made of numbers alone, never of anything that the SWF says. */
  files: Map<string, Uint8Array>;
  warnings: string[];
}

/** Turns a SWF's symbols into plain data and ordinary files, each when it is first asked for. */
export class Converter {
  readonly catalog: Catalog;
  readonly #done: Map<Id, Converted> = new Map();
  readonly #underWay: Set<Id> = new Set();
  #bytesSpent: number = 0;

  constructor(swf: Swf) {
    this.catalog = new Catalog(swf);
  }

  symbol(id: Id): ArtSymbol {
    return this.#convert(id).symbol;
  }

  /** The given symbols and all that they use, however indirectly. */
  reach(ids: Iterable<Id>): Set<Id> {
    const reached = new Set(ids);
    for (const id of reached) for (const used of this.#convert(id).uses) reached.add(used);
    return reached;
  }

  /** All that the given symbols need. */
  pack(ids: Iterable<Id>): ConvertedArt {
    const { catalog } = this;
    const reached = this.reach(ids);
    // Code and HTML find a font by its name, so any of them may be wanted.
    if (reached.has(MAIN_TIMELINE) || [...reached].some((id) => catalog.kindOf(id) === "field")) {
      for (const id of catalog.idsOf("font")) if (this.#convert(id).files.size > 0) reached.add(id);
    }
    const entries = [...reached].sort().map((id): [Id, Converted] => [id, this.#convert(id)]);
    const { bounds, frameRate } = catalog.swf;
    const art: Art = {
      version: 1,
      width: (bounds.xMax - bounds.xMin) / TWIPS,
      height: (bounds.yMax - bounds.yMin) / TWIPS,
      frameRate,
      names: Object.fromEntries([...catalog.names].filter(([, id]) => reached.has(id))),
      symbols: Object.fromEntries(entries.map(([id, { symbol }]) => [id, symbol])),
    };
    return {
      art,
      files: new Map(entries.flatMap(([, { files }]) => [...files])),
      warnings: entries.flatMap(([, { warnings }]) => [...warnings]),
    };
  }

  #convert(id: Id): Converted {
    const known = this.#done.get(id);
    if (known) return known;
    if (this.#underWay.has(id)) throw new SwfError(`symbol ${id} is corrupt: it contains itself`);
    checkNesting(this.#underWay.size);
    this.#underWay.add(id);
    try {
      const found = findings();
      const symbol = this.#read(this.#sourceFor(id, found));
      const depth = [...found.uses].reduce((deepest, used) => Math.max(deepest, this.#convert(used).depth + 1), 0);
      checkNesting(depth);
      const objects = countObjects(symbol, (child) => this.#convert(child).objects);
      if (objects > MAX_OBJECTS) {
        throw new SwfError(`symbol ${id} shows more than the limit of ${MAX_OBJECTS} objects at once`);
      }
      this.#done.set(id, { ...found, symbol, depth, objects });
    } finally {
      this.#underWay.delete(id);
    }
    return this.#convert(id);
  }

  #read(source: Source): ArtSymbol {
    const { catalog } = this;
    if (source.id === MAIN_TIMELINE) return readClip(catalog.swf.tags, source);
    const [, read] = DEFINITIONS[(catalog.definitions.get(source.id) as Tag).code];
    return read(catalog.open(source.id) as Reader, source);
  }

  #sourceFor(id: Id, { uses, files, warnings }: ReturnType<typeof findings>): Source {
    const { catalog } = this;
    const find: Source["use"] = (other, ...kinds) => {
      const found = catalog.find(other);
      return found && found !== MAIN_TIMELINE && kinds.some((kind) => kind === catalog.kindOf(found))
        ? found
        : undefined;
    };
    return {
      id,
      jpegTables: catalog.jpegTables,
      use: (other, ...kinds) => {
        const found = find(other, ...kinds);
        if (found) uses.add(found);
        return found;
      },
      addPart: (part, make) => {
        if (!this.#done.has(part)) this.#done.set(part, { ...findings(), symbol: make(), depth: 0, objects: 0 });
        uses.add(part);
        return part;
      },
      addFile: (suffix, bytes) => {
        files.set(id + suffix, bytes);
        return id + suffix;
      },
      about: (code) => catalog.open(id, code),
      typeface: (font) => {
        const found = find(font, "font");
        return found ? catalog.typeface(found) : undefined;
      },
      spend: (bytes) => {
        this.#bytesSpent += bytes;
        if (this.#bytesSpent > MAX_MEDIA_BYTES) {
          throw new SwfError(`its art unpacks to more than the limit of ${MAX_MEDIA_BYTES / 2 ** 20} MiB`);
        }
      },
      warn: (problem) => warnings.add(`symbol ${id} ${problem}`),
    };
  }
}

function findings(): Pick<Converted, "uses" | "files" | "warnings"> {
  return { uses: new Set(), files: new Map(), warnings: new Set() };
}

function checkNesting(depth: number): void {
  if (depth > MAX_NESTING) throw new SwfError(`its symbols nest deeper than the limit of ${MAX_NESTING}`);
}

/** A few hundred bytes of clips, each holding the next twice, would make billions of objects. */
function countObjects(symbol: ArtSymbol, countOf: (id: Id) => number): number {
  if (symbol.kind === "button") {
    return symbol.layers.reduce((sum, layer) => sum + layer.states.length * countOf(layer.symbol), 1);
  }
  const byDepth = new Map<number, number>();
  let [shown, most] = [0, 0];
  const set = (depth: number, count: number): void => {
    shown += count - (byDepth.get(depth) ?? 0);
    byDepth.set(depth, count);
  };
  for (const { remove = [], place = [] } of symbol.kind === "clip" ? symbol.frames : []) {
    for (const depth of remove) set(depth, 0);
    for (const placement of place) if (placement.symbol) set(placement.depth, countOf(placement.symbol));
    most = Math.max(most, shown);
  }
  return most + 1;
}
