import type { InteractiveObject } from "../../flash/display/InteractiveObject.ts";
import { toLocal } from "../../flash/display/tree/geometry.ts";
import { MouseEvent } from "../../flash/events/MouseEvent.ts";
import { TouchEvent } from "../../flash/events/TouchEvent.ts";
import type { InputHost } from "./InputHost.ts";
import { pick } from "./pick.ts";

const TOUCH_TYPES = {
  pointerdown: "touchBegin",
  pointermove: "touchMove",
  pointerup: "touchEnd",
  pointercancel: "touchEnd",
} as const;

/** Sends a TouchEvent for each finger, and keeps the page from scrolling under a movie that follows drags. */
export function listenForTouch(host: InputHost): void {
  const { stage, view } = host;
  const begunOn = new Map<number, InteractiveObject>();
  const over = new Map<number, InteractiveObject>();

  const relay = (type: string, source: PointerEvent): void => {
    if (source.pointerType !== "touch" || stage.$inputMode !== "touchPoint") return;
    const { pointerId, isPrimary, width, height, pressure, ctrlKey, altKey, shiftKey } = source;
    const point = view.toStage(source);
    const target = pick(stage, point.x, point.y);
    const send = (sent: string, to: InteractiveObject = target): void => {
      const { x, y } = toLocal(to, point.x, point.y);
      to.dispatchEvent(
        new TouchEvent(
          sent,
          true,
          false,
          pointerId,
          isPrimary,
          x,
          y,
          width,
          height,
          pressure,
          null,
          ctrlKey,
          altKey,
          shiftKey,
        ),
      );
    };
    const hover = (entered: InteractiveObject): void => {
      const left = over.get(pointerId) ?? stage;
      if (left === entered) return;
      if (left !== stage) send(TouchEvent.TOUCH_OUT, left);
      if (entered === stage) over.delete(pointerId);
      else over.set(pointerId, entered);
      if (entered !== stage) send(TouchEvent.TOUCH_OVER);
    };
    hover(target);
    send(type);
    if (source.type === "pointerup" && begunOn.get(pointerId) === target) send(TouchEvent.TOUCH_TAP);
    if (type === TouchEvent.TOUCH_BEGIN) begunOn.set(pointerId, target);
    else if (type === TouchEvent.TOUCH_END) begunOn.delete(pointerId);
    if (type === TouchEvent.TOUCH_END) hover(stage);
  };
  for (const [pageType, type] of Object.entries(TOUCH_TYPES)) {
    host.listen(view.element, pageType as keyof typeof TOUCH_TYPES, (event) => relay(type, event));
  }

  host.listen(view.element, "touchmove", (event) => {
    const target = pick(stage, stage.$mouse.x, stage.$mouse.y);
    const dragTypes = [MouseEvent.MOUSE_DOWN, MouseEvent.MOUSE_MOVE, TouchEvent.TOUCH_BEGIN, TouchEvent.TOUCH_MOVE];
    if (event.cancelable && dragTypes.some((type) => target.willTrigger(type))) event.preventDefault();
  });
}
