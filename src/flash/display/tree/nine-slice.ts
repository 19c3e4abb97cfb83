import { Matrix } from "../../geom/Matrix.ts";
import type { DisplayObject } from "../DisplayObject.ts";
import { scaleOf } from "../paint/canvas.ts";
import { Bounds } from "./Bounds.ts";
import type { Content, Warp } from "./Content.ts";

const sliced: WeakMap<DisplayObject, { revision: number; content: Content }> = /* @__PURE__ */ new WeakMap();

export function warpOf({ a, b, c, d, tx, ty }: Matrix): Warp {
  return (p) => p.map((value, i) => (i % 2 ? b * p[i - 1] + d * value + ty : a * value + c * p[i + 1] + tx));
}

/** Along one axis: shrinks the ends by as much as `scale` will enlarge them. Ends that do not fit share the room. */
function axisWarp(start: number, from: number, to: number, end: number, scale: number): (value: number) => number {
  const shrink = Math.min(1 / Math.abs(scale), (end - start) / (from - start + end - to));
  const [newFrom, newTo] = [start + (from - start) * shrink, end - (end - to) * shrink];
  return (value) => {
    if (value <= from) return start + (value - start) * shrink;
    if (value >= to) return end - (end - value) * shrink;
    return newFrom + ((value - from) * (newTo - newFrom)) / (to - from);
  };
}

function edgesOf(object: DisplayObject): Bounds {
  const edges = new Bounds().add(object.$content?.$edges?.() ?? object.$content?.$bounds() ?? new Bounds());
  for (const child of object.$children) edges.add(edgesOf(child).transformed(child.$placement.toMatrix()));
  return edges;
}

/** An object's content as it shows. A `scale9Grid` slices its owner's drawing and its child Shapes, unless it is turned. */
export function shownContent(object: DisplayObject): Content | null {
  const content = object.$content;
  const isShape = !("mouseEnabled" in object);
  const owner = isShape && !object.$effects.scale9Grid ? object.$holder : object;
  const grid = owner?.$effects.scale9Grid;
  if (!content?.$warped || !grid || owner.$placement.rotation % 180 || owner.$placement.skew % 180) return content;
  const kept = sliced.get(object);
  if (kept?.revision === owner.$revision) return kept.content;

  const { left, top, right, bottom } = edgesOf(owner);
  if (grid.left < left || grid.top < top || grid.right > right || grid.bottom > bottom) return content;
  const warpX = axisWarp(left, grid.left, grid.right, right, owner.$placement.scaleX);
  const warpY = axisWarp(top, grid.top, grid.bottom, bottom, owner.$placement.scaleY);
  const matrix = owner === object ? new Matrix() : object.$placement.toMatrix();
  const toOwner = warpOf(matrix);
  matrix.invert();
  const back = warpOf(matrix);
  const warp: Warp = (points) => back(toOwner(points).map((value, i) => (i % 2 ? warpY(value) : warpX(value))));
  const result = content.$warped(warp, 1 / (scaleOf(owner.$placement.toMatrix()) || 1));
  sliced.set(object, { revision: owner.$revision, content: result });
  return result;
}
