import type { Id } from "../../art/format.ts";
import type { Swf, Tag } from "../container.ts";
import { Reader } from "../Reader.ts";
import { DEFINITIONS } from "./definitions.ts";
import { readFirstTypeface, readOpenTypeface, readTypeface, type Typeface } from "./fonts.ts";
import type { Kind } from "./Source.ts";
import { TAG } from "./tags.ts";

export const MAIN_TIMELINE: Id = "0";

const SUPPLEMENTS: readonly number[] = [
  TAG.DefineScalingGrid,
  TAG.DefineButtonSound,
  TAG.DefineFontInfo,
  TAG.DefineFontInfo2,
  TAG.VideoFrame,
];

/** Which symbols a SWF has, and where. Making one reads little more than the tags' headers. */
export class Catalog {
  readonly swf: Swf;
  /** The symbols that are linked to classes, by qualified name. */
  readonly classes: Map<string, Id> = new Map();
  /** Those, and the symbols that have an export name. */
  readonly names: Map<string, Id> = new Map();
  readonly definitions: Map<Id, Tag> = new Map();
  readonly jpegTables: Uint8Array | undefined;
  readonly #supplements: Map<string, Tag> = new Map();
  readonly #typefaces: Map<Id, Typeface> = new Map();

  constructor(swf: Swf) {
    this.swf = swf;
    this.jpegTables = swf.tags.find(({ code }) => code === TAG.JPEGTables)?.body;
    for (const tag of swf.tags) {
      const isSupplement = SUPPLEMENTS.includes(tag.code);
      if (!isSupplement && !(tag.code in DEFINITIONS)) continue;
      const id = String(new Reader(tag.body, "a symbol").u16());
      if (isSupplement) this.#supplements.set(`${id} ${tag.code}`, tag);
      else if (!this.kindOf(id)) this.definitions.set(id, tag);
    }
    for (const { code, body } of swf.tags) {
      if (code !== TAG.SymbolClass && code !== TAG.ExportAssets) continue;
      const reader = new Reader(body, "the list of symbols");
      for (let count = reader.u16(); count > 0; count--) {
        const [number, name] = [String(reader.u16()), reader.string()];
        // Flash takes a class that is linked to no symbol for the document class.
        const id = this.kindOf(number) ? number : MAIN_TIMELINE;
        if (code === TAG.SymbolClass && !this.classes.has(name)) this.classes.set(name, id);
        if (code === TAG.SymbolClass || id === number) this.names.set(name, this.classes.get(name) ?? id);
      }
    }
  }

  /** Finds a symbol by number or by name. */
  find(which: number | string): Id | undefined {
    const id = typeof which === "string" ? this.names.get(which) : String(which);
    return id !== undefined && this.kindOf(id) ? id : undefined;
  }

  kindOf(id: Id): Kind | undefined {
    const tag = this.definitions.get(id);
    return id === MAIN_TIMELINE ? "clip" : tag && DEFINITIONS[tag.code][0];
  }

  idsOf(kind: Kind): Id[] {
    return [...this.definitions.keys()].filter((id) => this.kindOf(id) === kind);
  }

  /** The rest of a symbol's own tag or, given a code, of a tag that adds to it. */
  open(id: Id, code?: number): Reader | undefined {
    const tag = code === undefined ? this.definitions.get(id) : this.#supplements.get(`${id} ${code}`);
    return tag && new Reader(tag.body.subarray(2), `symbol ${id}`);
  }

  typeface(id: Id): Typeface {
    const face = this.#typefaces.get(id) ?? this.#readTypeface(id);
    this.#typefaces.set(id, face);
    return face;
  }

  #readTypeface(id: Id): Typeface {
    const { code } = this.definitions.get(id) as Tag;
    const reader = this.open(id) as Reader;
    if (code === TAG.DefineFont4) return readOpenTypeface(reader, id);
    if (code !== TAG.DefineFont) return readTypeface(reader, id, code === TAG.DefineFont3 ? 3 : 2);
    const laterInfo = this.open(id, TAG.DefineFontInfo2);
    return readFirstTypeface(reader, id, laterInfo ?? this.open(id, TAG.DefineFontInfo), laterInfo !== undefined);
  }
}
