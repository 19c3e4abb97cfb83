import { Event } from "../../events/Event.ts";
import { runAs } from "../../system/runtime.ts";
import type { DisplayObject } from "../DisplayObject.ts";
import { DisplayObjectContainer } from "../DisplayObjectContainer.ts";
import type { Sprite } from "../Sprite.ts";
import type { Library } from "./Library.ts";
import { Pose } from "./looks.ts";
import type { Cell, Cells } from "./Reel.ts";

interface Slot {
  cell: Cell;
  /** Null if its constructor threw at once. */
  child: DisplayObject | null;
  /** As the timeline left it; null once code has changed that. */
  pose: Pose | null;
}

/** The children that a timeline has put in a clip, by depth. Code may move or remove them behind its back. */
export class Layers {
  readonly #clip: Sprite;
  readonly #library: Library;
  readonly #slots: Map<number, Slot> = new Map();
  #cells: Cells = new Map();
  #greatestDepth: number = 0;
  #hasHadMasks: boolean = false;

  constructor(clip: Sprite, library: Library) {
    this.#clip = clip;
    this.#library = library;
  }

  /** On the way back, a child that code has removed is made again, and one that is there in both frames is kept. */
  clear(cells: Cells, isRewind: boolean): void {
    if (cells === this.#cells && !isRewind) return;
    for (const slot of this.#slots.values()) {
      const before = slot.cell;
      const after = cells.get(before.depth);
      const isSame = after?.born === before.born;
      const isAlike = after?.symbol === before.symbol && (isSame || (after.ratio ?? 0) === (before.ratio ?? 0));
      if (isRewind ? isAlike && this.#holds(slot) : isSame) continue;
      this.#slots.delete(before.depth);
      if (this.#holds(slot) && slot.child.$placedBy === "timeline") this.#remove(slot.child, before.name);
    }
  }

  /** Returns whether there are children to make. */
  show(cells: Cells): boolean {
    if (cells !== this.#cells) {
      for (const slot of this.#slots.values()) this.#update(slot, cells.get(slot.cell.depth) as Cell);
    }
    this.#cells = cells;
    this.#assignMasks();
    return this.#slots.size < cells.size;
  }

  /** A constructor may send this clip to another frame, which then builds its own. */
  build(): void {
    const cells = this.#cells;
    for (const cell of cells.values()) if (cells === this.#cells && !this.#slots.has(cell.depth)) this.#add(cell);
    this.#assignMasks();
  }

  #holds(slot: Slot): slot is Slot & { child: DisplayObject } {
    return slot.child?.$parent === this.#clip;
  }

  #update(slot: Slot, cell: Cell): void {
    const before = slot.cell;
    slot.cell = cell;
    if (cell === before || !this.#holds(slot)) return;
    const { child, pose } = slot;
    const isUntouched = pose?.isHeldBy(child);
    this.#library.restyle(child, isUntouched ? cell : { ...before, symbol: cell.symbol }, before);
    slot.pose = pose && isUntouched ? pose.take(child) : null;
  }

  /** The child is in its place, with its name, before the first line of its constructor. */
  #add(cell: Cell): void {
    const clip = this.#clip;
    const slot: Slot = { cell, child: null, pose: null };
    this.#slots.set(cell.depth, slot);
    this.#hasHadMasks ||= cell.masksTo !== undefined;
    const attach = (child: DisplayObject): void => {
      if (cell.name !== undefined) child.$name = cell.name;
      child.$placedBy = "timeline";
      child.$parent = clip;
      child.$joinMovie(clip.$runtime);
      child.$effects.isLayerMask = cell.masksTo !== undefined;
      clip.$children.splice(this.#indexFor(cell.depth), 0, child);
      this.#library.restyle(child, cell, {});
      Object.assign(slot, { child, pose: new Pose().take(child) });
    };
    runAs(clip.$actingRuntime(), () => this.#library.make(cell.symbol, attach));
    const { child } = slot;
    if (child?.$placedBy !== "timeline") return;
    child.dispatchEvent(new Event(Event.ADDED, true));
    if (child.stage) child.dispatchEvent(new Event(Event.ADDED_TO_STAGE));
    this.#setProperty(cell.name, child);
  }

  /** Just below the timeline's next child up, and so above any that code has added on top. */
  #indexFor(depth: number): number {
    const children = this.#clip.$children;
    let above: Slot | undefined;
    for (const [other, slot] of depth < this.#greatestDepth ? this.#slots : []) {
      if (other > depth && other < (above?.cell.depth ?? Infinity) && this.#holds(slot)) above = slot;
    }
    this.#greatestDepth = Math.max(this.#greatestDepth, depth);
    return above ? children.indexOf(above.child as DisplayObject) : children.length;
  }

  #remove(child: DisplayObject, name: string | undefined): void {
    DisplayObjectContainer.prototype.removeChild.call(this.#clip, child);
    if (!child.$parent) child.$placedBy = "timeline";
    this.#setProperty(name, null);
  }

  #setProperty(name: string | undefined, child: DisplayObject | null): void {
    // A name comes from the file, and must not reach what JavaScript or Molehill keeps on the object.
    if (!name || name in Object.prototype || name.startsWith("$")) return;
    const clip = this.#clip as unknown as Record<string, unknown>;
    runAs(this.#clip.$actingRuntime(), () => {
      if (child || clip[name]) clip[name] = child;
    });
  }

  #assignMasks(): void {
    if (!this.#hasHadMasks) return;
    const slots = [...this.#slots.values()].filter((slot) => this.#holds(slot));
    const masks = slots.filter(({ cell }) => cell.masksTo !== undefined);
    for (const { cell, child } of slots) {
      const over = masks.filter((mask) => mask.cell.depth < cell.depth && cell.depth <= (mask.cell.masksTo as number));
      child.$effects.layerMasks = over.map((mask) => mask.child);
    }
  }
}
