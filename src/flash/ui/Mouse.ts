import { nameClass } from "../../as3/declarations.ts";
import { requireArgument } from "../../as3/errors.ts";
import { acceptedValue } from "../display/errors.ts";
import type { Stage } from "../display/Stage.ts";
import { currentRuntime } from "../system/runtime.ts";
import { MouseCursor } from "./MouseCursor.ts";
import type { MouseCursorData } from "./MouseCursorData.ts";

function changeCursor(change: Partial<Pick<Stage, "$cursor" | "$cursorHidden">>): void {
  const stage = currentRuntime()?.stage;
  if (stage) Object.assign(stage, change).$host.updateCursor();
}

/** The look of the mouse while it is over the movie. */
export class Mouse {
  /** A MouseCursor, or a name that was registered. AUTO leaves it to the object under the mouse. */
  static get cursor(): string {
    return currentRuntime()?.stage.$cursor ?? MouseCursor.AUTO;
  }
  static set cursor(value: string) {
    const own = currentRuntime()?.stage.$ownCursors.keys() ?? [];
    changeCursor({ $cursor: acceptedValue([...Object.values(MouseCursor), ...own], value, "cursor") });
  }

  static get supportsCursor(): boolean {
    return matchMedia("(any-hover: hover)").matches;
  }

  static get supportsNativeCursor(): boolean {
    return Mouse.supportsCursor;
  }

  static registerCursor(name: string, cursor: MouseCursorData): void {
    requireArgument(cursor, "cursor");
    currentRuntime()?.stage.$ownCursors.set(name, cursor.$toCss());
    changeCursor({});
  }

  static unregisterCursor(name: string): void {
    currentRuntime()?.stage.$ownCursors.delete(name);
    if (Mouse.cursor === name) Mouse.cursor = MouseCursor.AUTO;
  }

  static hide(): void {
    changeCursor({ $cursorHidden: true });
  }

  static show(): void {
    changeCursor({ $cursorHidden: false });
  }
}

nameClass(Mouse, "flash.ui::Mouse");
