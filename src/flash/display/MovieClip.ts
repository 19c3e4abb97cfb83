import type { int } from "../../as3/types.ts";
import { displayError } from "./errors.ts";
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

  /** Any number leads to the one frame. There are no labels, so a name throws #2109. */
  gotoAndStop(frame: number | string, _scene: string | null = null): void {
    if (Number.isNaN(Number(frame))) throw displayError(2109, { args: [frame, "null"] });
  }

  /** Any number leads to the one frame. There are no labels, so a name throws #2109. */
  gotoAndPlay(frame: number | string, scene: string | null = null): void {
    this.gotoAndStop(frame, scene);
  }
}
