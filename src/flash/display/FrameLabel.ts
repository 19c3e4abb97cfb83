import { nameClass } from "../../as3/declarations.ts";
import type { int } from "../../as3/types.ts";
import { EventDispatcher } from "../events/EventDispatcher.ts";

/** The name of a frame, which counts from the start of its scene. */
export class FrameLabel extends EventDispatcher {
  readonly name: string;
  readonly frame: int;

  constructor(name: string, frame: int) {
    super();
    this.name = name;
    this.frame = frame;
  }
}

nameClass(FrameLabel, "flash.display::FrameLabel");
