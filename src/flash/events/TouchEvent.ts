import { nameClass } from "../../as3/declarations.ts";
import type { int } from "../../as3/types.ts";
import type { InteractiveObject } from "../display/InteractiveObject.ts";
import type { EventType } from "./dispatch/EventType.ts";
import { stagePoint } from "./dispatch/stage-point.ts";
import { Event } from "./Event.ts";

/** What one finger does, once `Multitouch.inputMode` is TOUCH_POINT. */
export class TouchEvent extends Event {
  static readonly TOUCH_BEGIN: EventType<TouchEvent> = "touchBegin";
  static readonly TOUCH_END: EventType<TouchEvent> = "touchEnd";
  static readonly TOUCH_MOVE: EventType<TouchEvent> = "touchMove";
  static readonly TOUCH_OUT: EventType<TouchEvent> = "touchOut";
  static readonly TOUCH_OVER: EventType<TouchEvent> = "touchOver";
  static readonly TOUCH_TAP: EventType<TouchEvent> = "touchTap";

  touchPointID: int;
  isPrimaryTouchPoint: boolean;
  /** In the target's coordinates. */
  localX: number;
  /** In the target's coordinates. */
  localY: number;
  sizeX: number;
  sizeY: number;
  pressure: number;
  relatedObject: InteractiveObject;
  ctrlKey: boolean;
  altKey: boolean;
  shiftKey: boolean;

  constructor(
    type: string,
    bubbles: boolean = true,
    cancelable: boolean = false,
    touchPointID: int = 0,
    isPrimaryTouchPoint: boolean = false,
    localX: number = NaN,
    localY: number = NaN,
    sizeX: number = NaN,
    sizeY: number = NaN,
    pressure: number = NaN,
    relatedObject: InteractiveObject | null = null,
    ctrlKey: boolean = false,
    altKey: boolean = false,
    shiftKey: boolean = false,
  ) {
    super(type, bubbles, cancelable);
    this.touchPointID = touchPointID | 0;
    this.isPrimaryTouchPoint = isPrimaryTouchPoint;
    this.localX = localX;
    this.localY = localY;
    this.sizeX = sizeX;
    this.sizeY = sizeY;
    this.pressure = pressure;
    this.relatedObject = relatedObject as InteractiveObject;
    this.ctrlKey = ctrlKey;
    this.altKey = altKey;
    this.shiftKey = shiftKey;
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
    return new TouchEvent(
      this.type,
      this.bubbles,
      this.cancelable,
      this.touchPointID,
      this.isPrimaryTouchPoint,
      this.localX,
      this.localY,
      this.sizeX,
      this.sizeY,
      this.pressure,
      this.relatedObject,
      this.ctrlKey,
      this.altKey,
      this.shiftKey,
    );
  }

  override toString(): string {
    return this.$describe(
      "TouchEvent",
      "touchPointID",
      "isPrimaryTouchPoint",
      "localX",
      "localY",
      "sizeX",
      "sizeY",
      "pressure",
    );
  }
}

nameClass(TouchEvent, "flash.events::TouchEvent");
