import type { int } from "../../as3/types.ts";
import type { TextField } from "../text/TextField.ts";
import type { ContextMenu } from "../ui/ContextMenu.ts";
import { DisplayObject } from "./DisplayObject.ts";

/** A display object that can be the target of mouse and keyboard events. */
export class InteractiveObject extends DisplayObject {
  mouseEnabled: boolean = true;
  /** Whether the second of two quick clicks is a DOUBLE_CLICK rather than a CLICK. */
  doubleClickEnabled: boolean = false;
  /** Has no effect: the right button opens the browser's own menu. */
  contextMenu: ContextMenu = null as never;
  /** Has no effect: Tab moves through the page, not within the movie. */
  tabEnabled: boolean = false;
  /** Has no effect: Tab moves through the page, not within the movie. */
  tabIndex: int = -1;
  /** Has no effect: no focus rectangle is drawn within the movie. */
  focusRect: boolean | null = null;

  /** @internal The CSS cursor that the object asks for at a point of its own. */
  $cursorAt(_x: number, _y: number): string | null {
    return null;
  }

  /** @internal The object itself, if it can be typed in. A click gives such an object the focus. */
  $editableField(): TextField | null {
    return null;
  }

  /** @internal Does what a click at a point of its own does by default. */
  $clicked(_x: number, _y: number): void {}

  /** @internal Does what the wheel does by default, and says whether that is anything. */
  $wheeled(_delta: int): boolean {
    return false;
  }
}
