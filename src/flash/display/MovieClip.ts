import { nameClass } from "../../as3/declarations.ts";
import type { int } from "../../as3/types.ts";
import type { Untyped } from "../../as3/values.ts";
import type { FrameLabel } from "./FrameLabel.ts";
import type { PointerState } from "./InteractiveObject.ts";
import type { Scene } from "./Scene.ts";
import { Sprite } from "./Sprite.ts";
import { Playhead } from "./timeline/Playhead.ts";

/** A Sprite with a timeline. One that is neither a symbol nor the root is at frame 0 of 1. */
export class MovieClip extends Sprite {
  [name: string]: Untyped;
  /** Whether a clip in `buttonMode` follows the mouse to its frames labelled `_up`, `_over` and `_down`. */
  enabled: boolean = true;
  /** Whether it goes to `_down` under a mouse that was pressed elsewhere. */
  trackAsMenu: boolean = false;

  /** Counts from the start of the scene. */
  get currentFrame(): int {
    const { frame, contents } = playheadOf(this);
    return frame - contents.sceneAt(frame).first + 1;
  }

  get totalFrames(): int {
    return playheadOf(this).contents.length;
  }

  get framesLoaded(): int {
    return playheadOf(this).contents.length;
  }

  /** The label of this frame, or else of the last one before it that has one; null if none has. */
  get currentLabel(): string {
    const { frame, contents } = playheadOf(this);
    return (contents.labels.findLast(([at]) => at <= frame)?.[1] ?? null) as string;
  }

  /** Null if this very frame has none. */
  get currentFrameLabel(): string {
    const { frame, contents } = playheadOf(this);
    return (contents.labels.findLast(([at]) => at === frame)?.[1] ?? null) as string;
  }

  get currentLabels(): FrameLabel[] {
    return this.currentScene.labels;
  }

  get currentScene(): Scene {
    const { frame, contents } = playheadOf(this);
    return contents.describe(contents.sceneAt(frame));
  }

  get scenes(): Scene[] {
    const { contents } = playheadOf(this);
    return contents.scenes.map((scene) => contents.describe(scene));
  }

  /** As in Flash, false for a clip that plays without having been told to. */
  get isPlaying(): boolean {
    return playheadOf(this).state === "told to play";
  }

  play(): void {
    playheadOf(this).state = "told to play";
  }

  stop(): void {
    playheadOf(this).stop();
  }

  /** `frame` is a number or a label. The frame's children are made, and its script is run, before this returns. */
  gotoAndStop(frame: number | string, scene: string | null = null): void {
    const playhead = playheadOf(this);
    playhead.goTo(playhead.contents.find(frame, scene, playhead.frame), "stopped");
  }

  gotoAndPlay(frame: number | string, scene: string | null = null): void {
    const playhead = playheadOf(this);
    playhead.goTo(playhead.contents.find(frame, scene, playhead.frame), "told to play");
  }

  nextFrame(): void {
    playheadOf(this).step(1);
  }

  prevFrame(): void {
    playheadOf(this).step(-1);
  }

  nextScene(): void {
    playheadOf(this).stepScene(1);
  }

  prevScene(): void {
    playheadOf(this).stepScene(-1);
  }

  /** Takes pairs of a frame, counted from 0, and the function to call there, or null for none. */
  addFrameScript(...framesAndScripts: unknown[]): void {
    for (let i = 1; i < framesAndScripts.length; i += 2) {
      playheadOf(this).setScript((Number(framesAndScripts[i - 1]) | 0) + 1, framesAndScripts[i]);
    }
  }

  /** @internal */
  override $pointed(state: PointerState, isDragged: boolean): void {
    const shown = isDragged ? (this.trackAsMenu ? "down" : "up") : state;
    const label = this.$playhead?.contents.labels.find(([, name]) => name === `_${shown}`);
    if (label && this.buttonMode && this.enabled) this.gotoAndStop(label[1]);
  }
}

/** Not a private method: a child's constructor may call on its parent before that has this class's members. */
function playheadOf(clip: MovieClip): Playhead {
  return clip.$playhead ?? new Playhead(clip);
}

nameClass(MovieClip, "flash.display::MovieClip");
