/** Lines for each unit of a wheel event, by its `deltaMode`. A notch is about 100 pixels, and three lines. */
const LINES_PER_UNIT: readonly number[] = [3 / 100, 1, 3];

/** A Mac speeds its wheel up, and a slow notch is only this many pixels. */
const MAC_NOTCH = 4.000244140625;

/** A touchpad's events come at every refresh. After a longer gap than this, an event is a turn of its own. */
const GESTURE_GAP = 80;

type Turn = Pick<WheelEvent, "deltaY" | "deltaMode" | "timeStamp">;

/** Turns wheel events into Flash's whole lines, which are positive away from the user. */
export class WheelLines {
  /** What a touchpad has scrolled short of a whole line. */
  #rest: number = 0;
  #lastTime: number = -Infinity;

  take({ deltaY, deltaMode, timeStamp }: Turn): number {
    if (deltaY === 0) return 0;
    const isNotch = timeStamp - this.#lastTime > GESTURE_GAP || deltaY % MAC_NOTCH === 0;
    this.#lastTime = timeStamp;
    const lines = (isNotch ? 0 : this.#rest) - deltaY * LINES_PER_UNIT[deltaMode];
    const whole = Math.trunc(lines) || (isNotch ? Math.sign(lines) : 0);
    // A notch gives the same number each time, whatever is left over from it.
    this.#rest = whole === 0 ? lines : 0;
    return whole;
  }
}
