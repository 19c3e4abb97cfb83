import { nameClass } from "../../as3/declarations.ts";
import { flashError, requireArgument } from "../../as3/errors.ts";
import type { int } from "../../as3/types.ts";
import { Event } from "../events/Event.ts";
import type { Point } from "../geom/Point.ts";
import type { DisplayObject } from "./DisplayObject.ts";
import { displayError } from "./errors.ts";
import { InteractiveObject } from "./InteractiveObject.ts";
import { contentCovers, isReachable, isWithin } from "./tree/geometry.ts";

const LAST = 0x7fffffff;

const leaving: Set<DisplayObject> = /* @__PURE__ */ new Set();

/** An object and all below it, parents first. */
function subtree(object: DisplayObject): DisplayObject[] {
  return [object, ...object.$children.flatMap(subtree)];
}

/** A display object with children, which are drawn in order over it. */
export class DisplayObjectContainer extends InteractiveObject {
  /** When false, the mouse events of all the children are this object's own. */
  mouseChildren: boolean = true;
  #tabChildren: boolean = true;

  /** When false, Tab passes over all the children. */
  get tabChildren(): boolean {
    return this.#tabChildren;
  }
  set tabChildren(value: boolean) {
    if (value === this.#tabChildren) return;
    this.#tabChildren = value;
    this.dispatchEvent(new Event(Event.TAB_CHILDREN_CHANGE, true));
  }

  get numChildren(): int {
    return this.$children.length;
  }

  /** Puts `child` on top. It gets ADDED, and ADDED_TO_STAGE if it joins the stage, before this returns. */
  addChild<Child extends DisplayObject>(child: Child): Child {
    this.#insert(child, this.$children.length);
    return child;
  }

  addChildAt<Child extends DisplayObject>(child: Child, index: int): Child {
    this.#insert(child, this.#checkIndex(index, this.$children.length));
    return child;
  }

  removeChild<Child extends DisplayObject>(child: Child): Child {
    this.#indexOf(child);
    this.#remove(child);
    return child;
  }

  removeChildAt(index: int): DisplayObject {
    const child = this.$children[this.#checkIndex(index)];
    this.#remove(child);
    return child;
  }

  /** Removes the children from `beginIndex` to `endIndex`, both included. */
  removeChildren(beginIndex: int = 0, endIndex: int = LAST): void {
    if (beginIndex === 0 && endIndex === LAST && this.$children.length === 0) return;
    const last = endIndex === LAST ? this.$children.length - 1 : this.#checkIndex(endIndex);
    for (const child of this.$children.slice(this.#checkIndex(beginIndex, last), last + 1)) this.#remove(child);
  }

  getChildAt(index: int): DisplayObject {
    return this.$children[this.#checkIndex(index)];
  }

  /** The lowest child of that name, or null. */
  getChildByName(name: string): DisplayObject {
    return (this.$children.find((child) => child.name === name) ?? null) as DisplayObject;
  }

  getChildIndex(child: DisplayObject): int {
    return this.#indexOf(child);
  }

  setChildIndex(child: DisplayObject, index: int): void {
    this.#move(this.#indexOf(child), this.#checkIndex(index));
  }

  swapChildren(child1: DisplayObject, child2: DisplayObject): void {
    this.#swap(this.#indexOf(child1), this.#indexOf(child2));
  }

  swapChildrenAt(index1: int, index2: int): void {
    this.#swap(this.#checkIndex(index1), this.#checkIndex(index2));
  }

  /** Whether `child` is this object or anywhere below it. */
  contains(child: DisplayObject): boolean {
    requireArgument(child, "child");
    return isWithin(child, this);
  }

  /** The objects, from the bottom up, that draw something at a point of the stage. */
  getObjectsUnderPoint(point: Point): DisplayObject[] {
    const within = (object: DisplayObject): DisplayObject[] => {
      if (!isReachable(object, point.x, point.y)) return [];
      return [...(contentCovers(object, point.x, point.y) ? [object] : []), ...object.$children.flatMap(within)];
    };
    return within(this);
  }

  /** Always false: everything on the display list is the movie's own. */
  areInaccessibleObjectsUnderPoint(_point: Point): boolean {
    return false;
  }

  /** Stops the timelines of this object and of all below it. */
  stopAllMovieClips(): void {
    for (const object of subtree(this)) object.$playhead?.stop();
  }

  #insert(child: DisplayObject, index: int): void {
    requireArgument(child, "child");
    if (child === this) throw displayError(2024);
    if (isWithin(this, child)) throw displayError(2150);
    child.$placedBy &&= "code";
    if (child.$parent === this) {
      this.#move(this.#indexOf(child), index);
      return;
    }
    // A listener for REMOVED may give the child yet another parent.
    while (child.$parent) child.$parent.#remove(child);
    this.$children.splice(index, 0, child);
    child.$parent = this;
    this.$changed();

    const { stage } = this;
    const joining = stage ? subtree(child) : [];
    for (const object of joining) object.$joinMovie(stage.$runtime);
    child.dispatchEvent(new Event(Event.ADDED, true));
    for (const object of joining) if (object.stage) object.dispatchEvent(new Event(Event.ADDED_TO_STAGE));
  }

  #remove(child: DisplayObject): void {
    if (child.$parent !== this) return;
    child.$placedBy &&= "code";
    // The events come while the child is still in place, and their listeners often remove it again.
    if (!leaving.has(child)) {
      leaving.add(child);
      child.dispatchEvent(new Event(Event.REMOVED, true));
      if (this.stage) for (const object of subtree(child)) object.dispatchEvent(new Event(Event.REMOVED_FROM_STAGE));
      leaving.delete(child);
    }
    const { stage } = this;
    if (stage && child.$parent === this && isWithin(stage.focus, child)) stage.focus = null;
    if (child.$parent !== this) return;
    this.$children.splice(this.$children.lastIndexOf(child), 1);
    child.$parent = null;
    this.$changed();
  }

  #move(from: int, to: int): void {
    this.$children[from].$placedBy &&= "code";
    if (from === Math.min(to, this.$children.length - 1)) return;
    this.$children.splice(to, 0, ...this.$children.splice(from, 1));
    this.$changed();
  }

  #swap(first: int, second: int): void {
    const children = this.$children;
    for (const index of [first, second]) children[index].$placedBy &&= "code";
    [children[first], children[second]] = [children[second], children[first]];
    this.$changed();
  }

  #indexOf(child: DisplayObject): int {
    requireArgument(child, "child");
    if (child.$parent !== this) throw displayError(2025, { hint: `${child} is not a child of ${this}.` });
    return this.$children.lastIndexOf(child);
  }

  #checkIndex(index: int, highest: int = this.$children.length - 1): int {
    const whole = index | 0;
    if (whole >= 0 && whole <= highest) return whole;
    throw flashError(2006, { hint: `The index is ${whole}, and ${this} has ${this.$children.length} children.` });
  }
}

nameClass(DisplayObjectContainer, "flash.display::DisplayObjectContainer");
