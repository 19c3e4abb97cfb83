import { currentRuntime } from "./runtime.ts";

/** The time behind `getTimer`, Timer and `setTimeout`. A movie's clock stands still while the movie does. */
export interface Clock {
  readonly running: boolean;
  /** Called when the clock starts or stops. */
  readonly watchers?: Set<() => void>;
  /** Milliseconds since the start. */
  now(): number;
  /** Runs `task` every `interval` milliseconds, until the returned function is called. */
  repeat(interval: number, task: () => void): () => void;
}

let hostStart: number | undefined;

const hostClock: Clock = {
  running: true,
  now(): number {
    const now = performance.now();
    hostStart ??= now;
    return now - hostStart;
  },
  repeat(interval: number, task: () => void): () => void {
    const id = setInterval(task, interval);
    return () => clearInterval(id);
  },
};

/** The current movie's clock, or real time where there is no movie. */
export function currentClock(): Clock {
  return currentRuntime()?.clock ?? hostClock;
}

/** Runs `task` once after `delay` milliseconds, unless the returned function is called first. */
export function after(clock: Clock, delay: number, task: () => void): () => void {
  const cancel = clock.repeat(delay, () => {
    cancel();
    task();
  });
  return cancel;
}
