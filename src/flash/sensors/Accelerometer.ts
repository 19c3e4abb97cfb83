import { nameClass } from "../../as3/declarations.ts";
import { flashError } from "../../as3/errors.ts";
import { AccelerometerEvent } from "../events/AccelerometerEvent.ts";
import { EventDispatcher } from "../events/EventDispatcher.ts";
import { type Clock, currentClock } from "../system/clock.ts";
import { currentRuntime } from "../system/runtime.ts";

/** In metres a second squared. */
const GRAVITY = 9.80665;

/** The device's motion sensor. As in Flash, one can be made where there is none, and it then sends nothing. */
export class Accelerometer extends EventDispatcher {
  readonly #clock: Clock = currentClock();
  #interval: number = 0;
  #lastSent: number = Number.NEGATIVE_INFINITY;

  constructor() {
    super();
    if (!Accelerometer.isSupported) return;
    addEventListener("devicemotion", (event) => this.#relay(event), { signal: currentRuntime()?.signal });
  }

  /** A desktop browser has the event but no sensor, and a game that is told of one stops following the mouse. */
  static get isSupported(): boolean {
    if (typeof DeviceMotionEvent === "undefined" || !matchMedia("(pointer: coarse)").matches) return false;
    // Safari on a phone sends nothing until the page has asked, which Flash never had to do.
    return !/iPhone|iPad|Macintosh/.test(navigator.userAgent);
  }

  get muted(): boolean {
    return !Accelerometer.isSupported;
  }

  /** The fewest milliseconds between two updates. */
  setRequestedUpdateInterval(interval: number): void {
    if (interval < 0) throw flashError(2004);
    this.#interval = interval;
  }

  /** Flash's axes turn with the screen, and the browser's stay with the device. */
  #relay({ accelerationIncludingGravity: reading }: DeviceMotionEvent): void {
    const now = this.#clock.now();
    if (typeof reading?.x !== "number" || !this.#clock.running || now - this.#lastSent < this.#interval) return;
    this.#lastSent = now;
    const [x, y, z] = [reading.x, reading.y, reading.z].map((value) => (value ?? 0) / GRAVITY);
    const turn = (screen.orientation.angle * Math.PI) / 180;
    const [right, up] = [x * Math.cos(turn) - y * Math.sin(turn), x * Math.sin(turn) + y * Math.cos(turn)];
    this.dispatchEvent(new AccelerometerEvent(AccelerometerEvent.UPDATE, false, false, now, right, up, z));
  }
}

nameClass(Accelerometer, "flash.sensors::Accelerometer");
