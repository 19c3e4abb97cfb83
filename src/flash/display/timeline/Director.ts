import { Event } from "../../events/Event.ts";
import type { Runtime } from "../../system/runtime.ts";
import type { DisplayObject } from "../DisplayObject.ts";
import { frameSteps } from "../tree/frame-steps.ts";
import type { Playhead } from "./Playhead.ts";

/**
 * A goto runs every script that is due, so in a crowd of clips whose scripts all jump, each runs within the last.
 * Past this depth they take turns instead, or a thousand would overflow the stack.
 */
const MOST_NESTING = 16;

/** Takes all clips through the steps of a frame, in Flash's order. It visits only those with something to do. */
export class Director {
  readonly awaitingChildren: Set<Playhead> = new Set();
  readonly awaitingScript: Set<Playhead> = new Set();
  /** As in Flash, a clip plays on off the display list, until nothing refers to it. */
  readonly #animated: Set<WeakRef<Playhead>> = new Set();
  #nesting: number = 0;

  join(playhead: Playhead): void {
    if (playhead.contents.length > 1) this.#animated.add(new WeakRef(playhead));
  }

  /** Before ENTER_FRAME. Children go before their parents, from the top down. */
  advance(runtime: Runtime | null): void {
    const moving: Playhead[] = [];
    for (const reference of this.#animated) {
      const playhead = reference.deref();
      if (!playhead) this.#animated.delete(reference);
      else if (isDiscarded(playhead.clip)) playhead.performance?.silence();
      else if (playhead.isHeld || playhead.state !== "stopped") moving.push(playhead);
    }
    for (const playhead of inTreeOrder(moving, runtime, "last").reverse()) playhead.advance();
  }

  /** Before FRAME_CONSTRUCTED. */
  build(runtime: Runtime | null): void {
    for (const playhead of inTreeOrder(this.#living(this.awaitingChildren), runtime, "first")) {
      if (this.awaitingChildren.has(playhead)) playhead.performance?.build();
    }
  }

  /** Before EXIT_FRAME. A script may make clips that have scripts of their own. */
  runScripts(runtime: Runtime | null, offStage: Order = "first"): void {
    for (;;) {
      const due = inTreeOrder(this.#living(this.awaitingScript), runtime, offStage);
      if (due.length === 0) return;
      if (this.#nesting >= MOST_NESTING) for (const playhead of due) this.awaitingScript.delete(playhead);
      this.#nesting++;
      try {
        for (const playhead of due) playhead.runScript();
      } finally {
        this.#nesting--;
      }
    }
  }

  /** After a goto. */
  finishFrame(runtime: Runtime | null): void {
    this.build(runtime);
    runtime?.broadcasts.send(Event.FRAME_CONSTRUCTED);
    this.runScripts(runtime, "last");
    runtime?.broadcasts.send(Event.EXIT_FRAME);
  }

  #living(playheads: Set<Playhead>): Playhead[] {
    if (playheads.size === 0) return [];
    for (const playhead of playheads) if (playhead.clip.$runtime?.signal.aborted) playheads.delete(playhead);
    return [...playheads];
  }
}

/** The player has no timelines to run until this is first called. */
export function director(): Director {
  frameSteps.director ??= new Director();
  return frameSteps.director;
}

/** Whether a timeline has removed the object or one above it, which ends its playing. */
function isDiscarded(object: DisplayObject): boolean {
  return object.$holder ? isDiscarded(object.$holder) : object.$placedBy === "timeline";
}

type Order = "first" | "last";

/** Those of a movie, parents before children. `offStage` says where those go that are not on its display list. */
function inTreeOrder(all: Playhead[], runtime: Runtime | null, offStage: Order): Playhead[] {
  const playheads = all.filter(({ clip }) => (clip.$runtime ?? runtime) === runtime);
  if (playheads.length < 2) return playheads;
  const onTheWay = new Set<DisplayObject>();
  const tops: DisplayObject[] = [];
  for (const { clip } of playheads) {
    for (let object: DisplayObject | null = clip; object && !onTheWay.has(object); object = object.$holder) {
      onTheWay.add(object);
      if (!object.$holder && object !== runtime?.stage) tops.push(object);
    }
  }
  if (runtime) tops.splice(offStage === "first" ? tops.length : 0, 0, runtime.stage);

  const wanted = new Map<DisplayObject, Playhead>(playheads.map((playhead) => [playhead.clip, playhead]));
  const ordered: Playhead[] = [];
  const visit = (object: DisplayObject): void => {
    if (!onTheWay.has(object)) return;
    const playhead = wanted.get(object);
    if (playhead) ordered.push(playhead);
    object.$children.forEach(visit);
  };
  tops.forEach(visit);
  return ordered;
}
