import type { Clock } from "../flash/system/clock.ts";
import { runAs, runningRuntime } from "../flash/system/runtime.ts";

interface Alarm {
  due: number;
  readonly interval: number;
  readonly task: () => void;
}

/** Sums of steps such as 1000 / 60 fall a hair short of the round times that they stand for. */
const ROUNDING = 1e-6;

/** A loop that waits for `getTimer` would never end on a clock that stands still, so this many reads make it creep. */
const READS_PER_MILLISECOND = 100_000;

/** A movie's time. It follows real time while it runs, and otherwise moves only by `advance`. */
export class MovieClock implements Clock {
  /** In order of being due; of two that are due together, the one that was set first. */
  readonly #alarms: Alarm[] = [];
  #time: number = 0;
  /** The real time at which `#time` was right; NaN while the clock stands still. */
  #runningSince: number = NaN;
  #reads: number = 0;
  readonly watchers: Set<() => void> = new Set();

  get running(): boolean {
    return !Number.isNaN(this.#runningSince);
  }
  set running(running: boolean) {
    if (running === this.running) return;
    this.#time = this.now();
    this.#runningSince = running ? performance.now() : NaN;
    for (const watcher of this.watchers) watcher();
  }

  now(): number {
    if (this.running) return this.#time + performance.now() - this.#runningSince;
    if (++this.#reads % READS_PER_MILLISECOND === 0) this.#time++;
    return this.#time;
  }

  repeat(interval: number, task: () => void): () => void {
    const period = Math.max(interval || 0, 1);
    const alarm = { due: this.now() + period, interval: period, task };
    this.#insert(alarm);
    return () => {
      const index = this.#alarms.indexOf(alarm);
      if (index >= 0) this.#alarms.splice(index, 1);
    };
  }

  /** Moves a standing clock on, and runs each task at the very time that it is due. */
  advance(milliseconds: number): void {
    const end = this.#time + milliseconds;
    this.#reads = 0;
    while (this.#alarms[0]?.due <= end + ROUNDING) {
      const alarm = this.#alarms[0];
      this.#time = Math.max(this.#time, alarm.due);
      this.#ring(alarm, alarm.due + alarm.interval);
    }
    this.#time = Math.max(this.#time, end);
  }

  /** Runs each task that is due by now, once: a movie that has fallen behind is not made to work harder. */
  runDueTasks(): void {
    if (this.#alarms.length === 0) return;
    const now = this.now();
    while (this.#alarms[0]?.due <= now) {
      const alarm = this.#alarms[0];
      const next = alarm.due + alarm.interval;
      this.#ring(alarm, next > now ? next : now + alarm.interval);
    }
  }

  clear(): void {
    this.#alarms.length = 0;
  }

  #ring(alarm: Alarm, next: number): void {
    this.#alarms.shift();
    alarm.due = next;
    this.#insert(alarm);
    runAs(runningRuntime(), alarm.task);
  }

  #insert(alarm: Alarm): void {
    let index = this.#alarms.length;
    while (index > 0 && this.#alarms[index - 1].due > alarm.due) index--;
    this.#alarms.splice(index, 0, alarm);
  }
}
