import type { InteractiveObject } from "../../flash/display/InteractiveObject.ts";
import { focusByMouse } from "../../flash/display/tree/focus.ts";
import { toLocal } from "../../flash/display/tree/geometry.ts";
import { Event } from "../../flash/events/Event.ts";
import { MouseEvent } from "../../flash/events/MouseEvent.ts";
import type { InputHost } from "./InputHost.ts";
import { lineage, pick } from "./pick.ts";
import { WheelLines } from "./WheelLines.ts";

type PageMouseEvent = globalThis.MouseEvent;

/** By the DOM's button number. `bit` is the button's place in `buttons`. */
const BUTTONS = [
  { bit: 1, down: "mouseDown", up: "mouseUp", click: "click" },
  { bit: 4, down: "middleMouseDown", up: "middleMouseUp", click: "middleClick" },
  { bit: 2, down: "rightMouseDown", up: "rightMouseUp", click: "rightClick" },
] as const;

const CSS_CURSORS: Readonly<Record<string, string | null>> = {
  auto: null,
  arrow: "default",
  button: "pointer",
  hand: "grab",
  ibeam: "text",
};

const DOUBLE_CLICK_MILLISECONDS = 500;
const DOUBLE_CLICK_PIXELS = 5;

const isMouseLike = (event: PointerEvent): boolean => event.isPrimary || event.pointerType !== "touch";

/** Turns the mouse, or the first finger, into Flash's mouse events. */
export class MouseInput {
  readonly #host: InputHost;
  /** For each button that is down, the object that it went down on. */
  readonly #pressed: (InteractiveObject | null)[] = [null, null, null];
  #hovered: InteractiveObject | null = null;
  #lastClick: { target: InteractiveObject; event: PageMouseEvent } | null = null;
  readonly #wheelLines: WheelLines = new WheelLines();

  constructor(host: InputHost) {
    this.#host = host;
    const { element } = host.view;
    for (const type of ["pointerdown", "pointermove", "pointerup", "pointercancel"] as const) {
      host.listen(element, type, (event) => isMouseLike(event) && this.#pointer(event));
    }
    host.listen(element, "pointerleave", (event) => isMouseLike(event) && this.#leave(event));
    host.listen(element, "wheel", (event) => this.#wheel(event));
    host.listen(element, "contextmenu", (event) => this.#contextMenu(event));
  }

  updateCursor(): void {
    const { stage, view } = this.#host;
    const asked = lineage(this.#hovered).map((object) => object.$cursorAt(object.mouseX, object.mouseY));
    view.element.style.cursor = stage.$cursorHidden
      ? "none"
      : (stage.$ownCursors.get(stage.$cursor) ?? CSS_CURSORS[stage.$cursor] ?? asked.find(Boolean) ?? "");
  }

  #pointer(event: PointerEvent): void {
    const target = this.#moveTo(event);
    // A second button going down or up while one is held arrives as a move.
    if (event.type === "pointermove" && event.button < 0) this.#send(target, MouseEvent.MOUSE_MOVE, event);
    BUTTONS.forEach(({ bit }, button) => {
      const isDown = (event.buttons & bit) !== 0;
      if (isDown && event.button === button && !this.#pressed[button]) this.#press(target, button, event);
      else if (!isDown) this.#release(target, button, event);
    });
  }

  #moveTo(event: PageMouseEvent): InteractiveObject {
    const { stage, view } = this.#host;
    // A cancelled pointer reports no place of its own.
    if (event.type !== "pointercancel") {
      const { x, y } = view.toStage(event);
      stage.$mouse.setTo(Math.round(x * 20) / 20, Math.round(y * 20) / 20);
    }
    stage.$drag?.();
    const [held] = this.#pressed;
    if (event.type === "pointermove") held?.$dragged(held.mouseX, held.mouseY, false);
    const target = pick(stage, stage.$mouse.x, stage.$mouse.y);
    this.#hover(target === stage ? null : target, event);
    return target;
  }

  #hover(entered: InteractiveObject | null, event: PageMouseEvent): void {
    const left = this.#hovered;
    this.#hovered = entered;
    this.updateCursor();
    if (left === entered) return;
    const [pressed] = this.#pressed;
    left?.$pointed(left === pressed ? "over" : "up", false);
    entered?.$pointed(entered === pressed ? "down" : "over", pressed !== null && pressed !== entered);
    const [from, to] = [lineage(left), lineage(entered)];
    if (left) this.#send(left, MouseEvent.MOUSE_OUT, event, entered);
    for (const object of from) if (!to.includes(object)) this.#send(object, MouseEvent.ROLL_OUT, event, entered);
    for (const object of to) if (!from.includes(object)) this.#send(object, MouseEvent.ROLL_OVER, event, left);
    if (entered) this.#send(entered, MouseEvent.MOUSE_OVER, event, left);
  }

  #press(target: InteractiveObject, button: number, event: PointerEvent): void {
    const { stage, view } = this.#host;
    // The player's own controls, such as an error's text, keep their clicks.
    if (event.target !== view.element && !(event.target instanceof HTMLCanvasElement)) return;
    this.#pressed[button] = target;
    // A drag goes on outside the movie. A made-up event has no pointer to capture.
    if (event.isTrusted && !stage.mouseLock) view.element.setPointerCapture(event.pointerId);
    if (button === 0) {
      target.$pointed("down", false);
      focusByMouse(stage, target, event.shiftKey);
      target.$dragged(target.mouseX, target.mouseY, !event.shiftKey);
    }
    this.#send(target, BUTTONS[button].down, event);
  }

  #release(target: InteractiveObject, button: number, event: PointerEvent): void {
    const pressed = this.#pressed[button];
    if (!pressed) return;
    this.#pressed[button] = null;
    if (button === 0) {
      pressed.$pointed("up", false);
      target.$pointed("over", false);
    }
    this.#send(target, BUTTONS[button].up, event);
    if (event.type === "pointercancel") return;
    if (button !== 0 && pressed === target) this.#send(target, BUTTONS[button].click, event);
    else if (button === 0 && pressed === target) this.#click(target, event);
    else if (button === 0) this.#send(pressed, MouseEvent.RELEASE_OUTSIDE, event);
  }

  #click(target: InteractiveObject, event: PageMouseEvent): void {
    const last = this.#lastClick;
    const isSecond =
      last?.target === target &&
      event.timeStamp - last.event.timeStamp < DOUBLE_CLICK_MILLISECONDS &&
      Math.hypot(event.clientX - last.event.clientX, event.clientY - last.event.clientY) < DOUBLE_CLICK_PIXELS;
    this.#lastClick = isSecond ? null : { target, event };
    this.#send(target, isSecond && target.doubleClickEnabled ? MouseEvent.DOUBLE_CLICK : MouseEvent.CLICK, event);
    target.$clicked(target.mouseX, target.mouseY);
  }

  #leave(event: PageMouseEvent): void {
    this.#hover(null, event);
    this.#host.stage.dispatchEvent(new Event(Event.MOUSE_LEAVE));
  }

  #wheel(event: WheelEvent): void {
    // With Ctrl, the wheel zooms the page.
    if (event.ctrlKey) return;
    const target = this.#moveTo(event);
    const delta = this.#wheelLines.take(event);
    if (target.$wheeled(delta) || target.willTrigger(MouseEvent.MOUSE_WHEEL)) event.preventDefault();
    if (delta !== 0) this.#send(target, MouseEvent.MOUSE_WHEEL, event, null, delta);
  }

  /** As in Flash, a movie that listens for the right button gets no menu. */
  #contextMenu(event: PageMouseEvent): void {
    const target = this.#moveTo(event);
    const { down, up, click } = BUTTONS[2];
    if ([down, up, click, MouseEvent.CONTEXT_MENU].some((type) => target.willTrigger(type))) event.preventDefault();
    this.#send(target, MouseEvent.CONTEXT_MENU, event);
  }

  #send(
    target: InteractiveObject,
    type: string,
    source: PageMouseEvent,
    related: InteractiveObject | null = null,
    delta: number = 0,
  ): void {
    const { $mouse: mouse } = this.#host.stage;
    const { x, y } = toLocal(target, mouse.x, mouse.y);
    const { ctrlKey, metaKey, altKey, shiftKey, buttons, movementX, movementY } = source;
    const bubbles = type !== MouseEvent.ROLL_OVER && type !== MouseEvent.ROLL_OUT;
    const isDown = (buttons & 1) !== 0;
    const event = new MouseEvent(
      type,
      bubbles,
      false,
      x,
      y,
      related,
      ctrlKey || metaKey,
      altKey,
      shiftKey,
      isDown,
      delta,
    );
    target.dispatchEvent(Object.assign(event, { movementX, movementY }));
  }
}
