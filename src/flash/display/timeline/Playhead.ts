import { runAs } from "../../system/runtime.ts";
import type { Sprite } from "../Sprite.ts";
import { Contents } from "./Contents.ts";
import { director } from "./Director.ts";

export type PlayState = "playing" | "told to play" | "stopped";

/** What a symbol's frames show and sound. It is art's part, so that a plain MovieClip brings none of that code. */
export interface Performance {
  readonly contents: Contents;
  /** Removes the children that do not last until `frame`. */
  clear(frame: number, isRewind: boolean): void;
  /** Moves the other children to where the frame has them, and starts its sounds. */
  show(frame: number, isPlaying: boolean): void;
  /** Makes the children that the frame adds. */
  build(): void;
  silence(): void;
}

const ONE_FRAME = /* @__PURE__ */ new Contents(1);
const declaredContents = /* @__PURE__ */ new WeakMap<object, Contents>();

/** Gives a preloader's class the empty frames, one for each label, that held the rest of the code in its SWF. */
export function addFrames(preloader: object, labels: readonly string[]): void {
  const marks = labels.map((label, index) => [index + 2, label] as const);
  declaredContents.set(preloader, new Contents(1 + labels.length, marks));
}

/** Where a clip is in its timeline, and its frame scripts. */
export class Playhead {
  readonly clip: Sprite;
  readonly contents: Contents;
  readonly performance: Performance | undefined;
  frame: number;
  state: PlayState = "playing";
  /** A clip that code has made sits out the next advance, as do the children that it is born with. */
  isHeld: boolean;
  readonly #scripts: Map<number, () => void> = new Map();
  #dueScript: (() => void) | undefined;
  #isInScript: boolean = false;
  #jumpAfterScript: number = 0;
  #moves: number = 0;

  constructor(clip: Sprite, performance?: Performance) {
    this.clip = clip;
    this.performance = performance;
    this.contents = performance?.contents ?? declaredContents.get(clip.constructor) ?? ONE_FRAME;
    this.frame = this.contents !== ONE_FRAME || clip.$loaderInfo ? 1 : 0;
    this.isHeld = clip.$parent ? (clip.$parent.$playhead?.isHeld ?? false) : true;
    clip.$playhead = this;
    director().join(this);
  }

  stop(): void {
    this.state = "stopped";
    this.performance?.silence();
  }

  advance(): void {
    if (this.isHeld) this.isHeld = false;
    else if (this.state !== "stopped") this.#moveTo((this.frame % this.contents.length) + 1);
  }

  /** From the clip's own frame script, the jump waits until that has ended. */
  goTo(frame: number, state: PlayState): void {
    this.state = state;
    this.performance?.silence();
    if (this.#isInScript) this.#jumpAfterScript = frame;
    else this.#jump(frame);
  }

  step(frames: number): void {
    const frame = this.frame + frames;
    if (frame >= 1 && frame <= this.contents.length) this.goTo(frame, "stopped");
    else this.stop();
  }

  stepScene(scenes: number): void {
    const current = this.contents.sceneAt(this.frame);
    const { first } = this.contents.scenes[this.contents.scenes.indexOf(current) + scenes] ?? current;
    this.goTo(first, this.state === "stopped" ? "playing" : this.state);
  }

  setScript(frame: number, script: unknown): void {
    if (typeof script === "function") this.#scripts.set(frame, script as () => void);
    else this.#scripts.delete(frame);
    if (frame === this.frame && !this.#isInScript) this.#cueScript();
  }

  /** Does nothing if the frame's script has run already. */
  runScript(): void {
    const script = this.#dueScript;
    director().awaitingScript.delete(this);
    if (!script) return;
    this.#dueScript = undefined;
    this.#isInScript = true;
    runAs(this.clip.$actingRuntime(), () => script.call(this.clip));
    this.#isInScript = false;
    const frame = this.#jumpAfterScript;
    this.#jumpAfterScript = 0;
    if (frame) this.#jump(frame);
  }

  /** Even a jump to the same frame is followed by all of a frame's events but ENTER_FRAME. */
  #jump(frame: number): void {
    if (frame !== this.frame) {
      this.isHeld = false;
      this.#moveTo(frame);
    }
    director().finishFrame(this.clip.$actingRuntime());
  }

  #moveTo(frame: number): void {
    const move = ++this.#moves;
    // Listeners for REMOVED see the new frame's number on the way back, and the old one's on the way on.
    const isRewind = frame < this.frame;
    if (isRewind) this.frame = frame;
    this.performance?.clear(frame, isRewind);
    if (move !== this.#moves) return;
    this.frame = frame;
    this.performance?.show(frame, this.state !== "stopped");
    this.#cueScript();
  }

  #cueScript(): void {
    this.#dueScript = this.#scripts.get(this.frame);
    if (this.#dueScript) director().awaitingScript.add(this);
  }
}
