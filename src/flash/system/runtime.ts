import type { Stage } from "../display/Stage.ts";
import type { Broadcasts } from "../display/tree/Broadcasts.ts";
import type { Clock } from "./clock.ts";

/**
 * Flash gave each movie a virtual machine of its own, so `getTimer()` or `new Timer()` needed no argument to say
 * whose they were. Here the movies of a page share one, and whose code is running is tracked in this module.
 */
export interface Runtime {
  readonly stage: Stage;
  readonly clock: Clock;
  readonly broadcasts: Broadcasts;
  /** Aborts when the movie is disposed. */
  readonly signal: AbortSignal;
  /** The URL of the folder that holds the movie's files, if it has one of its own. */
  readonly fileRoot: string | undefined;
  readonly applicationFiles: Readonly<Record<string, number>> | undefined;
  readonly storageName: string | undefined;
  readonly isDebugger: boolean;
  /** The size of the device's screen, as the movie is told it. */
  readonly screenSize: { readonly width: number; readonly height: number };
  dispose(): void;
  /** Takes an error that no listener caught. */
  reportError(error: unknown): void;
}

/** The movies that are mounted, oldest first. */
export const mountedRuntimes: Runtime[] = [];

let running: Runtime | null = null;

/** The movie whose code is on the stack, if any. */
export function runningRuntime(): Runtime | null {
  return running;
}

/** The running movie or, for a call from the page or after an `await`, the newest. */
export function currentRuntime(): Runtime | null {
  return running ?? mountedRuntimes.at(-1) ?? null;
}

/** Makes `runtime` the running one. The caller puts back the one returned when it is done. */
export function switchRuntime(runtime: Runtime | null): Runtime | null {
  const outer = running;
  running = runtime;
  return outer;
}

/** Runs `task` as a movie's own code, and reports what it throws as uncaught. */
export function runAs(runtime: Runtime | null, task: () => void): void {
  const outer = switchRuntime(runtime);
  try {
    task();
  } catch (error) {
    reportUncaught(error);
  } finally {
    switchRuntime(outer);
  }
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
