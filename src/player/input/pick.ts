import type { DisplayObject } from "../../flash/display/DisplayObject.ts";
import { DisplayObjectContainer } from "../../flash/display/DisplayObjectContainer.ts";
import { InteractiveObject } from "../../flash/display/InteractiveObject.ts";
import type { Stage } from "../../flash/display/Stage.ts";
import { contentCovers, isReachable } from "../../flash/display/tree/geometry.ts";

/** The object that a mouse at a point of the stage is over. */
export function pick(stage: Stage, x: number, y: number): InteractiveObject {
  const hit = pickWithin(stage, x, y);
  return hit instanceof InteractiveObject ? hit : stage;
}

/** "unclaimed": something is drawn there that takes no events itself, so they go to the nearest container that does. */
function pickWithin(object: DisplayObject, x: number, y: number): InteractiveObject | "unclaimed" | null {
  if (!isReachable(object, x, y)) return null;
  if (!(object instanceof InteractiveObject)) return contentCovers(object, x, y) ? "unclaimed" : null;

  const hasOwnTargets = object instanceof DisplayObjectContainer && object.mouseChildren;
  const isInHitArea = object.$hitAreaCovers(x, y);
  let isHit = false;
  for (const child of object.$children.toReversed()) {
    const hit = pickWithin(child, x, y);
    if (hit instanceof InteractiveObject && hasOwnTargets) return hit;
    isHit ||= hit !== null;
  }
  if (!(isInHitArea ?? (isHit || contentCovers(object, x, y)))) return null;
  return object.mouseEnabled ? object : "unclaimed";
}

/** An object and the containers above it, innermost first, short of the stage. */
export function lineage(object: InteractiveObject | null): InteractiveObject[] {
  return object?.$parent ? [object, ...lineage(object.$parent)] : [];
}
