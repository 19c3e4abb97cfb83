import { frameSteps } from "../flash/display/tree/frame-steps.ts";
import { Event } from "../flash/events/Event.ts";
import { type Runtime, runAs } from "../flash/system/runtime.ts";

/** The order of things within a frame. */
export class FrameOrder {
  readonly #runtime: Runtime;
  #endTasks: { task: () => void; slot: number }[] = [];

  constructor(runtime: Runtime) {
    this.#runtime = runtime;
  }

  /**
   * Runs `task` after this frame's EXIT_FRAME or, between frames, after the next one's. Stage3Ds are served by slot,
   * whichever asked first: demos with two rely on that.
   */
  atFrameEnd(task: () => void, slot: number = 0): void {
    this.#endTasks.push({ task, slot });
  }

  playFrame(): void {
    frameSteps.director?.advance(this.#runtime);
    this.#runtime.broadcasts.send(Event.ENTER_FRAME);
    this.finishFrame();
  }

  /** All that follows ENTER_FRAME. In the first frame, the root's constructor takes that event's place. */
  finishFrame(): void {
    const { broadcasts, stage } = this.#runtime;
    frameSteps.director?.build(this.#runtime);
    broadcasts.send(Event.FRAME_CONSTRUCTED);
    frameSteps.director?.runScripts(this.#runtime);
    broadcasts.send(Event.EXIT_FRAME);
    if (this.#endTasks.length > 0) this.#runEndTasks();
    if (stage.$renderRequested) {
      stage.$renderRequested = false;
      broadcasts.send(Event.RENDER);
    }
  }

  #runEndTasks(): void {
    const tasks = this.#endTasks.sort((a, b) => a.slot - b.slot);
    this.#endTasks = [];
    for (const { task } of tasks) if (!this.#runtime.signal.aborted) runAs(this.#runtime, task);
  }
}
