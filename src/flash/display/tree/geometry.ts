import { Matrix } from "../../geom/Matrix.ts";
import { Point } from "../../geom/Point.ts";
import type { DisplayObject } from "../DisplayObject.ts";
import { Bounds } from "./Bounds.ts";
import { shownContent } from "./nine-slice.ts";

/** From an object's coordinates to those that `parentMatrix` leads to from its parent's. */
export function matrixWithin(object: DisplayObject, parentMatrix: Matrix): Matrix {
  const matrix = new Matrix();
  const { scrollRect } = object.$effects;
  if (scrollRect) matrix.translate(-scrollRect.left, -scrollRect.top);
  matrix.concat(object.$placement.toMatrix());
  matrix.concat(parentMatrix);
  return matrix;
}

/** From an object's coordinates to the stage's, or to those of the top of its tree. */
export function globalMatrix(object: DisplayObject | null): Matrix {
  return object ? matrixWithin(object, globalMatrix(object.$holder)) : new Matrix();
}

/** From one object's coordinates to another's; null stands for the stage. */
export function matrixBetween(from: DisplayObject | null, to: DisplayObject | null): Matrix {
  const matrix = globalMatrix(from);
  const back = globalMatrix(to);
  back.invert();
  matrix.concat(back);
  return matrix;
}

export function isWithin(object: DisplayObject | null, ancestor: DisplayObject): boolean {
  return object !== null && (object === ancestor || isWithin(object.$parent, ancestor));
}

export function toLocal(object: DisplayObject, stageX: number, stageY: number): Point {
  return matrixBetween(null, object).transformPoint(new Point(stageX, stageY));
}

/** The box around an object and its children, visible or not, moved by `matrix`. */
export function boundsOf(object: DisplayObject, matrix: Matrix, withLines: boolean = true): Bounds {
  const {
    $effects: { scrollRect },
    $content: content,
  } = object;
  if (scrollRect) return scrollRect.transformed(matrix);
  const own = (withLines ? null : content?.$edges?.()) ?? content?.$bounds();
  const bounds = own?.transformed(matrix) ?? new Bounds();
  for (const child of object.$children) bounds.add(boundsOf(child, matrixWithin(child, matrix), withLines));
  return bounds;
}

export function masksOf({ $effects: { mask, layerMasks } }: DisplayObject): readonly DisplayObject[] {
  return mask ? [mask, ...layerMasks] : layerMasks;
}

/** Whether a point of the stage is on the object's own content, leaving its children aside. */
export function contentCovers(object: DisplayObject, stageX: number, stageY: number): boolean {
  const content = shownContent(object);
  if (!content) return false;
  const { x, y } = toLocal(object, stageX, stageY);
  return content.$bounds().contains(x, y) && (content.$covers?.(x, y) ?? true);
}

/** False if the object is hidden or is a mask, or if its mask or scrollRect cuts a point of the stage away. */
export function isReachable(object: DisplayObject, stageX: number, stageY: number): boolean {
  const { visible, masked, isLayerMask, scrollRect } = object.$effects;
  if (!visible || masked || isLayerMask || !masksOf(object).every((mask) => covers(mask, stageX, stageY))) return false;
  if (!scrollRect) return true;
  const { x, y } = toLocal(object, stageX, stageY);
  return scrollRect.contains(x, y);
}

export function covers(object: DisplayObject, stageX: number, stageY: number): boolean {
  const coversToo = (child: DisplayObject): boolean =>
    !child.$effects.isLayerMask &&
    child.$effects.layerMasks.every((mask) => covers(mask, stageX, stageY)) &&
    covers(child, stageX, stageY);
  return contentCovers(object, stageX, stageY) || object.$children.some(coversToo);
}
