import { nameClass } from "../../as3/declarations.ts";
import type { int } from "../../as3/types.ts";
import type { InteractiveObject } from "../display/InteractiveObject.ts";
import type { EventType } from "./dispatch/EventType.ts";
import { stagePoint } from "./dispatch/stage-point.ts";
import { Event } from "./Event.ts";

/** What the mouse, or the first finger on a touch screen, does over the stage. */
export class MouseEvent extends Event {
  static readonly CLICK: EventType<MouseEvent> = "click";
  static readonly CONTEXT_MENU: EventType<MouseEvent> = "contextMenu";
  static readonly DOUBLE_CLICK: EventType<MouseEvent> = "doubleClick";
  static readonly MIDDLE_CLICK: EventType<MouseEvent> = "middleClick";
  static readonly MIDDLE_MOUSE_DOWN: EventType<MouseEvent> = "middleMouseDown";
  static readonly MIDDLE_MOUSE_UP: EventType<MouseEvent> = "middleMouseUp";
  static readonly MOUSE_DOWN: EventType<MouseEvent> = "mouseDown";
  static readonly MOUSE_MOVE: EventType<MouseEvent> = "mouseMove";
  static readonly MOUSE_OUT: EventType<MouseEvent> = "mouseOut";
  static readonly MOUSE_OVER: EventType<MouseEvent> = "mouseOver";
  static readonly MOUSE_UP: EventType<MouseEvent> = "mouseUp";
  static readonly MOUSE_WHEEL: EventType<MouseEvent> = "mouseWheel";
  static readonly RELEASE_OUTSIDE: EventType<MouseEvent> = "releaseOutside";
  static readonly RIGHT_CLICK: EventType<MouseEvent> = "rightClick";
  static readonly RIGHT_MOUSE_DOWN: EventType<MouseEvent> = "rightMouseDown";
  static readonly RIGHT_MOUSE_UP: EventType<MouseEvent> = "rightMouseUp";
  static readonly ROLL_OUT: EventType<MouseEvent> = "rollOut";
  static readonly ROLL_OVER: EventType<MouseEvent> = "rollOver";

  /** In the target's coordinates. */
  localX: number;
  /** In the target's coordinates. */
  localY: number;
  /** For an over or out event, the object that was left or entered. */
  relatedObject: InteractiveObject | null;
  ctrlKey: boolean;
  altKey: boolean;
  shiftKey: boolean;
  /** Whether the left button is down. */
  buttonDown: boolean;
  /** Lines that the wheel turned, three to a notch, positive away from the user. */
  delta: int;
  /** How far the mouse moved since the last event, also under `stage.mouseLock`. */
  movementX: number = 0;
  movementY: number = 0;

  constructor(
    type: string,
    bubbles: boolean = true,
    cancelable: boolean = false,
    localX: number = NaN,
    localY: number = NaN,
    relatedObject: InteractiveObject | null = null,
    ctrlKey: boolean = false,
    altKey: boolean = false,
    shiftKey: boolean = false,
    buttonDown: boolean = false,
    delta: int = 0,
  ) {
    super(type, bubbles, cancelable);
    this.localX = localX;
    this.localY = localY;
    this.relatedObject = relatedObject;
    this.ctrlKey = ctrlKey;
    this.altKey = altKey;
    this.shiftKey = shiftKey;
    this.buttonDown = buttonDown;
    this.delta = delta | 0;
  }

  get stageX(): number {
    return stagePoint(this).x;
  }

  get stageY(): number {
    return stagePoint(this).y;
  }

  /** Has no effect: the display list is drawn as often as the display allows. */
  updateAfterEvent(): void {}

  override clone(): Event {
    return new MouseEvent(
      this.type,
      this.bubbles,
      this.cancelable,
      this.localX,
      this.localY,
      this.relatedObject,
      this.ctrlKey,
      this.altKey,
      this.shiftKey,
      this.buttonDown,
      this.delta,
    );
  }

  override toString(): string {
    return this.$describe(
      "MouseEvent",
      "localX",
      "localY",
      "stageX",
      "stageY",
      "relatedObject",
      "ctrlKey",
      "altKey",
      "shiftKey",
      "buttonDown",
      "delta",
    );
  }
}

nameClass(MouseEvent, "flash.events::MouseEvent");
