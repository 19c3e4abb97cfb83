import type { ClipSymbol, Id, Placement } from "../../../art/format.ts";
import { Contents } from "../timeline/Contents.ts";

/** All that a timeline has said of an object by some frame. It is replaced when anything changes. */
export interface Cell extends Placement {
  readonly symbol: Id;
  /** The frame that brought the object in. */
  readonly born: number;
}

/** A cell has every key, in this order: V8 reads objects of one shape several times as fast. */
const BLANK: Record<keyof Cell, undefined> = {
  depth: undefined,
  symbol: undefined,
  born: undefined,
  isNew: undefined,
  name: undefined,
  masksTo: undefined,
  matrix: undefined,
  color: undefined,
  ratio: undefined,
  filters: undefined,
  blendMode: undefined,
  cacheAsBitmap: undefined,
  visible: undefined,
  opaqueBackground: undefined,
};

/** By depth, oldest first. */
export type Cells = ReadonlyMap<number, Cell>;

/** A clip symbol's frames in full, worked out from their differences once for all of its instances. */
export class Reel {
  readonly symbol: ClipSymbol;
  readonly contents: Contents;
  readonly #frames: Cells[] = [new Map()];

  constructor(symbol: ClipSymbol) {
    this.symbol = symbol;
    this.contents = new Contents(symbol.frames.length, symbol.labels, symbol.scenes);
  }

  /** A frame that changes nothing gives the same map as the one before. Frame 0 is empty. */
  at(frame: number): Cells {
    while (this.#frames.length <= frame) this.#frames.push(this.#next());
    return this.#frames[frame];
  }

  #next(): Cells {
    const born = this.#frames.length;
    const { remove = [], place = [] } = this.symbol.frames[born - 1];
    if (remove.length + place.length === 0) return this.#frames[born - 1];
    const cells = new Map(this.#frames[born - 1]);
    for (const depth of remove) cells.delete(depth);
    for (const placement of place)
      cells.set(placement.depth, { ...BLANK, born, ...cells.get(placement.depth), ...placement } as Cell);
    return cells;
  }
}
