import { nameClass } from "../../as3/declarations.ts";
import { numberedError } from "../../as3/errors.ts";
import type { int } from "../../as3/types.ts";
import { EventDispatcher } from "../events/EventDispatcher.ts";
import { TimerEvent } from "../events/TimerEvent.ts";
import { currentClock } from "../system/clock.ts";

function checkedDelay(delay: number): number {
  if (delay >= 0 && Number.isFinite(delay)) return delay;
  throw numberedError(RangeError, 2066, "The Timer delay specified is out of range.", `The delay is ${delay}.`);
}

/** Sends TIMER every `delay` milliseconds of the movie's clock, the first time after one whole delay. */
export class Timer extends EventDispatcher {
  #delay: number;
  #repeatCount: int;
  #currentCount: int = 0;
  #cancel: (() => void) | null = null;

  /** @param repeatCount After so many ticks the timer stops and sends TIMER_COMPLETE; 0 means never. */
  constructor(delay: number, repeatCount: int = 0) {
    super();
    this.#delay = checkedDelay(delay);
    this.#repeatCount = repeatCount | 0;
  }

  /** Setting it starts the wait again. */
  get delay(): number {
    return this.#delay;
  }
  set delay(value: number) {
    this.#delay = checkedDelay(value);
    if (!this.#cancel) return;
    this.stop();
    this.start();
  }

  get repeatCount(): int {
    return this.#repeatCount;
  }
  set repeatCount(value: int) {
    this.#repeatCount = value | 0;
    if (this.#isDone()) this.stop();
  }

  get currentCount(): int {
    return this.#currentCount;
  }

  get running(): boolean {
    return this.#cancel !== null;
  }

  start(): void {
    const clock = this.$actingRuntime()?.clock ?? currentClock();
    this.#cancel ??= clock.repeat(this.#delay, () => this.#tick());
  }

  stop(): void {
    this.#cancel?.();
    this.#cancel = null;
  }

  /** Stops, and sets `currentCount` to 0. */
  reset(): void {
    this.stop();
    this.#currentCount = 0;
  }

  #isDone(): boolean {
    return this.#repeatCount !== 0 && this.#currentCount >= this.#repeatCount;
  }

  #tick(): void {
    this.#currentCount++;
    this.dispatchEvent(new TimerEvent(TimerEvent.TIMER));
    if (!this.#isDone()) return;
    this.stop();
    this.dispatchEvent(new TimerEvent(TimerEvent.TIMER_COMPLETE));
  }
}

nameClass(Timer, "flash.utils::Timer");
