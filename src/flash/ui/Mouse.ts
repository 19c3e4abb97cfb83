import { acceptedValue } from "../display/errors.ts";
import type { Stage } from "../display/Stage.ts";
import { currentRuntime } from "../system/runtime.ts";
import { MouseCursor } from "./MouseCursor.ts";

function changeCursor(change: Partial<Pick<Stage, "$cursor" | "$cursorHidden">>): void {
  const stage = currentRuntime()?.stage;
  if (stage) Object.assign(stage, change).$host.updateCursor();
}

/** The look of the mouse while it is over the movie. */
export class Mouse {
  /** A MouseCursor. AUTO leaves it to the object under the mouse. */
  static get cursor(): string {
    return currentRuntime()?.stage.$cursor ?? MouseCursor.AUTO;
  }
  static set cursor(value: string) {
    changeCursor({ $cursor: acceptedValue(MouseCursor, value, "cursor") });
  }

  static get supportsCursor(): boolean {
    return matchMedia("(any-hover: hover)").matches;
  }

  static hide(): void {
    changeCursor({ $cursorHidden: true });
  }

  static show(): void {
    changeCursor({ $cursorHidden: false });
  }
}
