/** Flash Player played no faster than this in a browser, and movies that ask for more were tuned at this speed. */
const FASTEST_RATE = 60;

/** The slowest display worth catching up on, in milliseconds a refresh. Slower than this, it is the movie that lags. */
const SLOWEST_REFRESH = 35;

/** A display changes its rate, as in Low Power Mode, so only this many recent refreshes tell what it is. */
const REMEMBERED_REFRESHES = 20;

/** After extra frames have delayed this many refreshes in a row, they stop for a while: twice as long each time. */
const MOST_DELAYS = 3;
const FIRST_REST = 4000;

/** Says how many frames to play at each refresh of the display, so that they average the frame rate. */
export class FramePacer {
  readonly #intervals: number[] = new Array(REMEMBERED_REFRESHES).fill(Infinity);
  #refreshes: number = 0;
  #last: number = NaN;
  #lastFrames: number = 0;
  /** Frames that are due and not yet played; below 0 if one was played early. */
  #owed: number = 0;
  #delays: number = 0;
  #rest: number = FIRST_REST;
  #restEnd: number = 0;

  /** Forgets the time that has passed, after a pause. */
  restart(): void {
    this.#last = NaN;
  }

  framesAt(time: number, frameRate: number): number {
    const elapsed = time - this.#last;
    this.#last = time;
    if (!(elapsed > 0)) return 0;
    this.#intervals[this.#refreshes++ % REMEMBERED_REFRESHES] = elapsed;
    const refresh = Math.min(...this.#intervals);
    if (this.#lastFrames > 1) this.#judgeExtraFrames(time, elapsed > refresh * 1.25);

    const rate = Math.min(frameRate, FASTEST_RATE) / 1000;
    const mayCatchUp = refresh <= SLOWEST_REFRESH && time >= this.#restEnd;
    const most = mayCatchUp ? Math.max(Math.ceil(refresh * rate - 0.05), 1) : 1;
    this.#owed += elapsed * rate;
    // A frame goes to the nearest refresh, not the next, or the display's jitter would drop and double frames.
    const early = Math.min(refresh * rate, 1) / 2;
    this.#lastFrames = Math.max(Math.min(Math.floor(this.#owed + early), most), 0);
    this.#owed = Math.min(this.#owed - this.#lastFrames, 1 - early);
    return this.#lastFrames;
  }

  /** A slow movie looks like a slow display, until it is given more to do. */
  #judgeExtraFrames(time: number, causedDelay: boolean): void {
    this.#delays = causedDelay ? this.#delays + 1 : 0;
    if (this.#delays < MOST_DELAYS) return;
    this.#delays = 0;
    this.#restEnd = time + this.#rest;
    this.#rest *= 2;
  }
}
