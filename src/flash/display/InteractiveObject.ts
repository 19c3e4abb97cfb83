import { nameClass } from "../../as3/declarations.ts";
import type { int } from "../../as3/types.ts";
import { Event } from "../events/Event.ts";
import type { SoundTransform } from "../media/SoundTransform.ts";
import type { TextField } from "../text/TextField.ts";
import type { ContextMenu } from "../ui/ContextMenu.ts";
import { DisplayObject } from "./DisplayObject.ts";

/** @internal The look that the mouse calls for in a button. */
export type PointerState = "up" | "over" | "down";

/** A display object that can be the target of mouse and keyboard events. */
export class InteractiveObject extends DisplayObject {
  mouseEnabled: boolean = true;
  /** Whether the second of two quick clicks is a DOUBLE_CLICK rather than a CLICK. */
  doubleClickEnabled: boolean = false;
  /** Has no effect: the right button opens the browser's own menu. */
  contextMenu: ContextMenu = null as never;
  /** Whether a yellow box marks the object when Tab gives it the focus; null leaves that to `stageFocusRect`. */
  focusRect: boolean | null = null;
  /** Whether a phone shows its keyboard when the object gets the focus. */
  needsSoftKeyboard: boolean = false;
  #tabEnabled: boolean | null = null;
  #tabIndex: int = -1;

  /** Whether Tab and clicks give it the focus. Until it is set, it is true of buttons and input fields. */
  get tabEnabled(): boolean {
    return this.#tabEnabled ?? this.$isTabStopByDefault();
  }
  set tabEnabled(value: boolean) {
    const isChanged = value !== this.tabEnabled;
    this.#tabEnabled = value;
    if (isChanged) this.dispatchEvent(new Event(Event.TAB_ENABLED_CHANGE, true));
  }

  /** Once any object has one, Tab visits only those that do, in this order. -1 is none. */
  get tabIndex(): int {
    return this.#tabIndex;
  }
  set tabIndex(value: int) {
    if ((value | 0) === this.#tabIndex) return;
    this.#tabIndex = value | 0;
    this.dispatchEvent(new Event(Event.TAB_INDEX_CHANGE, true));
  }

  /** A browser shows its keyboard by itself, for whatever has the focus and takes text. */
  requestSoftKeyboard(): boolean {
    return false;
  }

  /** @internal */
  $isTabStopByDefault(): boolean {
    return false;
  }

  /** @internal */
  $isTabStop(): boolean {
    return this.tabEnabled;
  }

  /** @internal */
  $takesFocusByMouse(): boolean {
    return this.tabEnabled;
  }

  /** @internal Whether its hit area is at a point of the stage; null if it has none, and what it draws decides. */
  $hitAreaCovers(_stageX: number, _stageY: number): boolean | null {
    return null;
  }

  /** @internal What `soundTransform` was set to, on the two classes that have one. */
  declare $soundTransform?: SoundTransform;

  /** @internal Follows the mouse. `isDragged` means that it came over with its button pressed elsewhere. */
  $pointed(_state: PointerState, _isDragged: boolean): void {}

  /** @internal The CSS cursor that the object asks for at a point of its own. */
  $cursorAt(_x: number, _y: number): string | null {
    return null;
  }

  /** @internal The object itself, if it can be typed in. */
  $editableField(): TextField | null {
    return null;
  }

  /** @internal What Ctrl+C takes from it. */
  $selectedText(): string {
    return "";
  }

  /** @internal Does what the mouse does by default when it is pressed at a point of its own, or held and moved there. */
  $dragged(_x: number, _y: number, _isStart: boolean): void {}

  /** @internal Does what a click at a point of its own does by default. */
  $clicked(_x: number, _y: number): void {}

  /** @internal Does what the wheel does by default, and says whether that is anything. */
  $wheeled(_delta: int): boolean {
    return false;
  }
}

nameClass(InteractiveObject, "flash.display::InteractiveObject");
