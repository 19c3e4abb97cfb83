import type { BitmapData } from "../flash/display/BitmapData.ts";
import type { DisplayObject } from "../flash/display/DisplayObject.ts";
import type { Stage } from "../flash/display/Stage.ts";

/** A mounted document class. */
export interface Movie<Root extends DisplayObject = DisplayObject> {
  readonly stage: Stage;
  /** The instance of the document class. */
  readonly root: Root;
  /** The element that `mount` added. Focusing it gives the movie the keyboard. */
  readonly element: HTMLElement;
  readonly playing: boolean;
  /** Aborts when the movie is disposed. Pass it to `addEventListener` to tie a listener's life to the movie's. */
  readonly signal: AbortSignal;
  play(): void;
  /** Stops the frames, and with them `getTimer`, timers and sound. Input still arrives. */
  pause(): void;
  /**
   * Pauses, then plays `frames` frames before it returns. Each moves the clock on by exactly `1000 / frameRate`
   * milliseconds, runs the timers that fall due, and sends ENTER_FRAME.
   */
  step(frames?: number): void;
  /** The stage as it is shown, `stageWidth` by `stageHeight`: its colour, each Stage3D as last presented, and the display list. */
  screenshot(): Promise<BitmapData>;
  /** Ends the movie, and frees its element, listeners, timers, loads, sounds and GL contexts. */
  dispose(): void;
}
