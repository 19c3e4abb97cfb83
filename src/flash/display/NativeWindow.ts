import { nameClass } from "../../as3/declarations.ts";
import { EventDispatcher } from "../events/EventDispatcher.ts";
import type { Point } from "../geom/Point.ts";
import type { Stage } from "./Stage.ts";

/** AIR's window. The page places and sizes a movie, so only `close` has an effect. */
export class NativeWindow extends EventDispatcher {
  /** No further window can be opened. */
  static readonly isSupported: boolean = false;
  static readonly supportsMenu: boolean = false;

  readonly stage: Stage;
  x: number = 0;
  y: number = 0;
  title: string = "";
  visible: boolean = true;
  alwaysInFront: boolean = false;
  minSize: Point = null as never;
  maxSize: Point = null as never;

  /** @internal */
  constructor(stage: Stage) {
    super();
    this.stage = stage;
  }

  get width(): number {
    return this.stage.stageWidth;
  }
  set width(_value: number) {}

  get height(): number {
    return this.stage.stageHeight;
  }
  set height(_value: number) {}

  activate(): void {}

  maximize(): void {}

  minimize(): void {}

  restore(): void {}

  /** Disposes of the movie, once the code that is running has finished. */
  close(): void {
    queueMicrotask(() => this.stage.$host.runtime.dispose());
  }
}

nameClass(NativeWindow, "flash.display::NativeWindow");
