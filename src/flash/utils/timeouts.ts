import type { uint } from "../../as3/types.ts";
import { currentClock } from "../system/clock.ts";
import { currentRuntime } from "../system/runtime.ts";

// biome-ignore lint/complexity/noBannedTypes: ActionScript code holds its callbacks as Function.
type Closure = Function;

const cancellers: Map<uint, () => void> = /* @__PURE__ */ new Map();
let lastId = 0;

/** Calls `closure` with `args` every `delay` milliseconds of the movie's clock, until cleared or the movie is disposed. */
export function setInterval(closure: Closure, delay: number, ...args: unknown[]): uint {
  const id = ++lastId;
  const stop = currentClock().repeat(delay, () => closure(...args));
  const signal = currentRuntime()?.signal;
  const cancel = (): void => {
    stop();
    cancellers.delete(id);
    signal?.removeEventListener("abort", cancel);
  };
  cancellers.set(id, cancel);
  signal?.addEventListener("abort", cancel);
  return id;
}

/** Calls `closure` with `args` once, after `delay` milliseconds of the movie's clock. */
export function setTimeout(closure: Closure, delay: number, ...args: unknown[]): uint {
  const id: uint = setInterval(() => {
    clearInterval(id);
    closure(...args);
  }, delay);
  return id;
}

export function clearInterval(id: uint): void {
  cancellers.get(id)?.();
}

export function clearTimeout(id: uint): void {
  clearInterval(id);
}
