import { Event } from "../flash/events/Event.ts";
import { type Runtime, runAs } from "../flash/system/runtime.ts";

/** The order of things within a frame. */
export class Timeline {
  readonly #runtime: Runtime;
  #endTasks: (() => void)[] = [];

  constructor(runtime: Runtime) {
    this.#runtime = runtime;
  }

  /** Runs `task` after this frame's EXIT_FRAME or, between frames, after the next one's. */
  atFrameEnd(task: () => void): void {
    this.#endTasks.push(task);
  }

  playFrame(): void {
    this.#runtime.broadcasts.send(Event.ENTER_FRAME);
    this.finishFrame();
  }

  /** All that follows ENTER_FRAME. In the first frame, the root's constructor takes that event's place. */
  finishFrame(): void {
    const { broadcasts, stage } = this.#runtime;
    broadcasts.send(Event.FRAME_CONSTRUCTED);
    broadcasts.send(Event.EXIT_FRAME);
    if (this.#endTasks.length > 0) this.#runEndTasks();
    if (stage.$renderRequested) {
      stage.$renderRequested = false;
      broadcasts.send(Event.RENDER);
    }
  }

  #runEndTasks(): void {
    const tasks = this.#endTasks;
    this.#endTasks = [];
    for (const task of tasks) if (!this.#runtime.signal.aborted) runAs(this.#runtime, task);
  }
}
