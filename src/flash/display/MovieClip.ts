import type { int } from "../../as3/types.ts";
import { Sprite } from "./Sprite.ts";

/** A Sprite with a timeline of one frame, which is what a MovieClip made in code has. */
export class MovieClip extends Sprite {
  get currentFrame(): int {
    return 1;
  }

  get totalFrames(): int {
    return 1;
  }

  get framesLoaded(): int {
    return 1;
  }

  /** Has no effect on a timeline of one frame. */
  play(): void {}

  /** Has no effect on a timeline of one frame. */
  stop(): void {}
}
