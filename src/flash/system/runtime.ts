/**
 * Flash gave each movie a virtual machine of its own, so `getTimer()` or `new Timer()` needed no argument to say
 * whose they were. Here the movies of a page share one, and whose code is running is tracked in this module.
 */
export interface Runtime {
  /** Takes an error that no listener caught. */
  reportError(error: unknown): void;
}

let running: Runtime | null = null;

/** The movie whose code is on the stack, if any. */
export function runningRuntime(): Runtime | null {
  return running;
}

/** Makes `runtime` the running one. The caller puts back the one returned when it is done. */
export function switchRuntime(runtime: Runtime | null): Runtime | null {
  const outer = running;
  running = runtime;
  return outer;
}

/** Hands an error to the running movie or, outside one, to the host's own handling of uncaught errors. */
export function reportUncaught(error: unknown): void {
  if (running) running.reportError(error);
  else throwLater(error);
}

/** Raises `error` as uncaught without unwinding the caller. */
export function throwLater(error: unknown): void {
  queueMicrotask(() => {
    throw error;
  });
}
