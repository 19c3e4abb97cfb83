import { nameClass } from "../../as3/declarations.ts";
import type { int } from "../../as3/types.ts";
import type { Untyped } from "../../as3/values.ts";
import { EventDispatcher } from "../events/EventDispatcher.ts";
import { currentClock } from "../system/clock.ts";
import type { Shader } from "./Shader.ts";
import { Evaluation } from "./shader/Evaluation.ts";
import { shaderError } from "./shader/errors.ts";
import { type Destination, destinationOf } from "./shader/targets.ts";

/** Flash had a thread for a job in the background. Here it gets this many milliseconds of each frame. */
const SLICE = 8;

/** Runs a Shader once for each pixel of a target. */
export class ShaderJob extends EventDispatcher {
  shader: Shader;
  /** A BitmapData, or else a ByteArray or a Vector of Numbers, which needs `width` and `height`. */
  target: Untyped;
  width: int;
  height: int;
  #progress: number = 0;
  #stop: (() => void) | null = null;

  constructor(shader: Shader | null = null, target: Untyped = null, width: int = 0, height: int = 0) {
    super();
    this.shader = shader as Shader;
    this.target = target;
    this.width = width | 0;
    this.height = height | 0;
  }

  /** From 0 to 1. */
  get progress(): number {
    return this.#progress;
  }

  /** Unless it is told to wait, the job runs between frames and ends in a ShaderEvent. */
  start(waitForCompletion: boolean = false): void {
    if (this.#stop) throw shaderError(2172, { hint: "Wait for COMPLETE, or make another ShaderJob." });
    const destination = destinationOf(new Evaluation(this.shader), this.target, this.width | 0, this.height | 0);
    if (waitForCompletion) {
      for (let y = 0; y < destination.height; y++) destination.fillRow(y);
      destination.finish();
    } else this.#runInSlices(destination);
    this.#progress = waitForCompletion ? 1 : 0;
  }

  /** Leaves the target as it was. */
  cancel(): void {
    this.#stop?.();
    this.#stop = null;
  }

  #runInSlices(destination: Destination): void {
    let y = 0;
    this.#stop = currentClock().repeat(SLICE, () => {
      const deadline = performance.now() + SLICE;
      do destination.fillRow(y++);
      while (y < destination.height && performance.now() < deadline);
      this.#progress = y / destination.height;
      if (y < destination.height) return;
      this.cancel();
      this.dispatchEvent(destination.finish());
    });
  }
}

nameClass(ShaderJob, "flash.display::ShaderJob");
