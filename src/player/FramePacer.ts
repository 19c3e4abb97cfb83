/** The slowest display worth catching up on, in milliseconds a refresh. Slower than this, it is the movie that lags. */
const SLOWEST_REFRESH = 35;

/** Flash Player played no faster than this in a browser, so no extra frames are fitted in to go beyond it. */
const FASTEST_CATCH_UP = 60;

/** Says how many frames to play at each refresh of the display, so that they average the frame rate. */
export class FramePacer {
  #last: number = NaN;
  #refresh: number = Infinity;
  /** Frames that are due and not yet played; below 0 if one was played early. */
  #owed: number = 0;

  /** Forgets the time that has passed, after a pause. */
  restart(): void {
    this.#last = NaN;
  }

  framesAt(time: number, frameRate: number): number {
    const elapsed = time - this.#last;
    this.#last = time;
    if (!(elapsed > 0)) return 0;
    this.#refresh = Math.min(this.#refresh, elapsed);

    const framesPerRefresh = (this.#refresh * Math.min(frameRate, FASTEST_CATCH_UP)) / 1000;
    const most = this.#refresh > SLOWEST_REFRESH ? 1 : Math.max(Math.ceil(framesPerRefresh - 0.05), 1);
    this.#owed += (elapsed * frameRate) / 1000;
    // A frame goes to the nearest refresh, not the next, or the display's jitter would drop and double frames.
    const early = Math.min((this.#refresh * frameRate) / 1000, 1) / 2;
    const frames = Math.max(Math.min(Math.floor(this.#owed + early), most), 0);
    this.#owed = Math.min(this.#owed - frames, 1 - early);
    return frames;
  }
}
