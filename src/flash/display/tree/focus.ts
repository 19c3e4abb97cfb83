import { FocusEvent } from "../../events/FocusEvent.ts";
import type { DisplayObject } from "../DisplayObject.ts";
import { DisplayObjectContainer } from "../DisplayObjectContainer.ts";
import { InteractiveObject } from "../InteractiveObject.ts";
import type { Stage } from "../Stage.ts";

const TAB = 9;

function tabStopsWithin(object: DisplayObject): InteractiveObject[] {
  if (!(object instanceof InteractiveObject) || !object.visible) return [];
  const below = object instanceof DisplayObjectContainer && object.tabChildren ? object.$children : [];
  return [...(object.$isTabStop() ? [object] : []), ...below.flatMap(tabStopsWithin)];
}

/** By `tabIndex` if any object has one. Otherwise Flash sweeps down the stage with a line that rises 1 in 6. */
function tabOrderOf(stage: Stage): InteractiveObject[] {
  const stops = tabStopsWithin(stage);
  const indexed = stops.filter((stop) => stop.tabIndex >= 0);
  if (indexed.length > 0) return indexed.sort((a, b) => a.tabIndex - b.tabIndex);
  const places = new Map(stops.map((stop) => [stop, stop.getBounds(stage)]));
  const sweep = (stop: InteractiveObject): number => 6 * (places.get(stop)?.y ?? 0) + (places.get(stop)?.x ?? 0);
  return stops.sort((a, b) => sweep(a) - sweep(b));
}

function askToMove(stage: Stage, type: string, to: InteractiveObject | null, shiftKey: boolean, key: number): boolean {
  return stage.$keyTarget.dispatchEvent(new FocusEvent(type, true, true, to, shiftKey, key));
}

/** Moves the focus for a press on `target`, unless a listener prevents it. */
export function focusByMouse(stage: Stage, target: InteractiveObject, shiftKey: boolean): void {
  const pressed = target === stage ? null : target;
  if (pressed === stage.focus || !askToMove(stage, FocusEvent.MOUSE_FOCUS_CHANGE, pressed, shiftKey, 0)) return;
  stage.focus = pressed?.$takesFocusByMouse() ? pressed : null;
}

/** Moves the focus for Tab. False means that the movie has no use for the key, and the page may have it. */
export function focusByTab(stage: Stage, isBackward: boolean): boolean {
  const order = isBackward ? tabOrderOf(stage).reverse() : tabOrderOf(stage);
  const next = order[order.indexOf(stage.focus) + 1] ?? null;
  if (!askToMove(stage, FocusEvent.KEY_FOCUS_CHANGE, next ?? order[0] ?? null, isBackward, TAB)) return true;
  // Flash went round again in its own player, but in a page it let go after the last stop, so as not to trap the user.
  if (order.length > 0) stage.focus = next;
  stage.$isFocusFromKey = next !== null;
  return next !== null;
}
