import type { Runtime } from "../../system/runtime.ts";
import type { Stage3D } from "../Stage3D.ts";

/** What a Stage needs from the player that shows it. */
export interface StageHost {
  readonly runtime: Runtime;
  readonly stage3Ds: readonly Stage3D[];
  /** Device pixels per stage pixel. */
  displayScale(): number;
  /** The scale mode, alignment or colour has changed. */
  layOut(): void;
  /** The display list looks different. */
  requestPaint(): void;
  /** `$cursor` or `$cursorHidden` has changed. */
  updateCursor(): void;
  isFullScreen(): boolean;
  setFullScreen(wanted: boolean): void;
  isMouseLocked(): boolean;
  setMouseLock(wanted: boolean): void;
}
