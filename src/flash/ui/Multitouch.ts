import { nameClass } from "../../as3/declarations.ts";
import type { int } from "../../as3/types.ts";
import { acceptedValue } from "../display/errors.ts";
import { currentRuntime } from "../system/runtime.ts";
import { MultitouchInputMode } from "./MultitouchInputMode.ts";

/** Turns TouchEvents on. With them or without, the first finger also works the mouse. There are no gesture events. */
export class Multitouch {
  static get inputMode(): string {
    return currentRuntime()?.stage.$inputMode ?? MultitouchInputMode.NONE;
  }
  static set inputMode(value: string) {
    const stage = currentRuntime()?.stage;
    const mode = acceptedValue(MultitouchInputMode, value, "inputMode");
    if (stage) stage.$inputMode = mode;
  }

  static get maxTouchPoints(): int {
    return navigator.maxTouchPoints;
  }

  static get supportsTouchEvents(): boolean {
    return navigator.maxTouchPoints > 0;
  }

  static get supportsGestureEvents(): boolean {
    return false;
  }
}

nameClass(Multitouch, "flash.ui::Multitouch");
