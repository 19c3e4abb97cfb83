import type { FlashError } from "molehill";
import { byId } from "../dom.ts";
import { loadAssets } from "./assets.ts";
import type { Build } from "./build.ts";
import { type Frame, Preview } from "./Preview.ts";
import type { Work } from "./work.ts";

const ERRORS = "The shaders have errors.";

/** The picture, its clock, and the line that says why it is not the work's. */
export class Monitor {
  readonly #preview: Preview | undefined;
  readonly #onChange: () => void;
  #frame: Frame | undefined;
  /** Why the frame is not that of the work as it stands. */
  #obstacle: string | undefined;
  #lastBuilt: Build | undefined;
  #gpuFailure: string = "";
  #isPlaying: boolean = false;
  #seconds: number = 0;
  #turn: number = 0;

  /** `onChange` is called when `current` has changed, other than by the passing of time. */
  constructor(onChange: () => void) {
    this.#onChange = onChange;
    this.#preview = this.#onGpu(() => new Preview(byId("canvas"), () => this.#draw()));
    this.#animate(performance.now());
  }

  /** The frame on show, or a sentence on why the work has none. */
  get current(): Frame | string {
    return this.#obstacle ?? (this.#frame as Frame);
  }

  get isPlaying(): boolean {
    return this.#isPlaying;
  }

  set isPlaying(isPlaying: boolean) {
    this.#isPlaying = isPlaying;
    byId("pause").textContent = isPlaying ? "Pause" : "Play";
  }

  /** Another work's picture should not stand in for one that has errors. */
  forget(): void {
    this.#lastBuilt = this.#frame = undefined;
  }

  /** With no `built`, the last shaders that had no errors stay on show, dimmed. */
  async show(work: Work, built: Build | undefined): Promise<void> {
    const turn = ++this.#turn;
    const shown = built ?? this.#lastBuilt;
    this.#lastBuilt = shown;
    if (!shown) return this.#settle(ERRORS);
    this.#obstacle = "Loading…";
    const slowness = setTimeout(() => turn === this.#turn && this.#settle("Loading…"), 100);
    const loaded = await loadAssets(work, shown.translation.uses.fragment.samplers).catch((error: Error) => error);
    clearTimeout(slowness);
    if (turn !== this.#turn) return;
    if (loaded instanceof Error) return this.#settle(loaded.message, () => this.show(work, built));
    this.#frame = { ...loaded, built: shown, model: work.model, constants: work.constants, seconds: this.#seconds };
    this.#settle(built ? undefined : ERRORS);
  }

  colorAt(frame: Frame, x: number, y: number): number[] | undefined {
    return this.#onGpu(() => this.#preview?.colorAt(frame, x, y));
  }

  #settle(obstacle: string | undefined, retry?: () => void): void {
    this.#obstacle = obstacle;
    Object.assign(byId("retry"), { hidden: !retry, onclick: retry });
    byId("canvas").classList.toggle("stale", obstacle !== undefined);
    if (this.#preview) this.#gpuFailure = "";
    this.#draw();
    this.#showCaption();
    this.#onChange();
  }

  #showCaption(): void {
    byId("caption").textContent = this.#gpuFailure || (this.#obstacle ?? "");
  }

  #draw(): void {
    this.#onGpu(() => this.#preview?.draw(this.#frame));
  }

  #onGpu<Result>(action: () => Result): Result | undefined {
    try {
      return action();
    } catch (error) {
      const { message, hint = "" } = error as FlashError;
      this.#gpuFailure = `${message} ${hint}`;
      this.#showCaption();
    }
  }

  #animate(previous: number): void {
    requestAnimationFrame((now) => {
      if (this.#isPlaying && this.#frame) {
        // A hidden tab gets no frames; the model should not jump when it comes back.
        this.#seconds += Math.min(Math.max(now - previous, 0), 100) / 1000;
        this.#frame = { ...this.#frame, seconds: this.#seconds };
        this.#draw();
      }
      this.#animate(now);
    });
  }
}
