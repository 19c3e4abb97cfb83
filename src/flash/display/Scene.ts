import { nameClass } from "../../as3/declarations.ts";
import type { int } from "../../as3/types.ts";
import type { FrameLabel } from "./FrameLabel.ts";

/** A named run of a main timeline's frames. Any other timeline is one scene with no name. */
export class Scene {
  readonly name: string;
  readonly labels: FrameLabel[];
  readonly numFrames: int;

  constructor(name: string, labels: FrameLabel[], numFrames: int) {
    this.name = name;
    this.labels = labels;
    this.numFrames = numFrames;
  }
}

nameClass(Scene, "flash.display::Scene");
