import type { Matrix } from "../../geom/Matrix.ts";
import type { DisplayObject } from "../DisplayObject.ts";
import type { Silhouette } from "../tree/Content.ts";
import { matrixWithin } from "../tree/geometry.ts";
import { shownContent } from "../tree/nine-slice.ts";
import { boxPath, toDOMMatrix } from "./canvas.ts";

/** The filled shapes of a mask and of all below it, moved by `matrix`. Their colours and alphas play no part. */
export function silhouettesOf(mask: DisplayObject, matrix: Matrix): Silhouette[] {
  const content = shownContent(mask);
  const own = content ? (content.$silhouettes?.() ?? [{ path: boxPath(content.$bounds()), rule: "nonzero" }]) : [];
  const placed = own.map(({ path, rule }) => {
    const moved = new Path2D();
    moved.addPath(path, toDOMMatrix(matrix));
    return { path: moved, rule };
  });
  return [...placed, ...mask.$children.flatMap((child) => silhouettesOf(child, matrixWithin(child, matrix)))];
}
