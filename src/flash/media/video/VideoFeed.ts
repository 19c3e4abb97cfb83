import { currentRuntime, type Runtime, runAs } from "../../system/runtime.ts";

/** The video element behind a Camera or NetStream. It plays only while its movie does, and ends with it. */
export class VideoFeed {
  readonly element: HTMLVideoElement = document.createElement("video");
  readonly #runtime: Runtime | null = currentRuntime();
  #playing: boolean = false;

  constructor() {
    // Without CORS, a video from another origin could be shown but never read into a bitmap or texture.
    Object.assign(this.element, { playsInline: true, crossOrigin: "anonymous" });
    this.#runtime?.clock.watchers?.add(() => this.#follow());
    this.#runtime?.signal.addEventListener("abort", () => this.open(null));
  }

  get playing(): boolean {
    return this.#playing;
  }
  set playing(playing: boolean) {
    this.#playing = playing;
    this.#follow();
  }

  /** Plays a URL or a camera's stream; null lets go of the last one. */
  open(source: string | MediaStream | null): void {
    const { element } = this;
    if (element.srcObject instanceof MediaStream) for (const track of element.srcObject.getTracks()) track.stop();
    element.removeAttribute("src");
    element.srcObject = source instanceof MediaStream ? source : null;
    if (typeof source === "string") element.src = source;
    element.load();
    this.playing = source !== null;
    if (source !== null && this.#runtime?.signal.aborted) this.open(null);
  }

  /** Runs `handler` as the movie's code. */
  on(type: keyof HTMLVideoElementEventMap, handler: () => void): void {
    this.element.addEventListener(type, () => runAs(this.#runtime, handler), { signal: this.#runtime?.signal });
  }

  #follow(): void {
    const { element } = this;
    if (!this.#playing || this.#runtime?.clock.running === false) element.pause();
    else if (!element.ended) {
      element.play().catch((error: Error) => {
        // Before the page's first click, a browser plays only silent videos. Other failures come as events.
        if (error.name !== "NotAllowedError" || element.muted) return;
        element.muted = true;
        this.#follow();
      });
    }
  }
}
