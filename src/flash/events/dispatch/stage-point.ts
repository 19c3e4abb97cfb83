import { DisplayObject } from "../../display/DisplayObject.ts";
import { globalMatrix } from "../../display/tree/geometry.ts";
import { Point } from "../../geom/Point.ts";
import type { Event } from "../Event.ts";

/** Where on the stage a mouse or touch event is. Worked out from the target, as Flash does for one made in code. */
export function stagePoint({ target, localX, localY }: Event & { localX: number; localY: number }): Point {
  const local = new Point(localX, localY);
  if (!(target instanceof DisplayObject)) return new Point(localX * 0, localY * 0);
  const { x, y } = globalMatrix(target).transformPoint(local);
  return new Point(Math.round(x * 20) / 20, Math.round(y * 20) / 20);
}
