import { Event, Keyboard, KeyboardEvent, type Movie } from "molehill";
import type { Key, SceneRoot } from "./catalogue.ts";

/** In milliseconds: how long a key is held before a paused scene goes on moving. */
const REPEAT_DELAY = 350;

/** Sends a scene its keys, and keeps the picture of a paused one up to date. */
export class Remote {
  readonly movie: Movie<SceneRoot>;
  readonly #held: Set<Key> = new Set();
  /** Scenes look at their keys once a frame, so the briefest tap keeps its key down until a frame has ended. */
  readonly #unseen: Set<Key> = new Set();
  #repeatTimer: number | undefined;
  #redrawRequest: number = 0;

  constructor(movie: Movie<SceneRoot>) {
    this.movie = movie;
    movie.root.addEventListener(Event.EXIT_FRAME, () => {
      for (const key of this.#unseen) if (!this.#held.has(key)) this.#send(KeyboardEvent.KEY_UP, key);
      this.#unseen.clear();
    });
  }

  /** For a switch. */
  flip(key: Key): void {
    this.#send(KeyboardEvent.KEY_DOWN, key);
    this.#send(KeyboardEvent.KEY_UP, key);
    this.redraw();
  }

  press(key: Key): void {
    // Also when it repeats: a scene forgets its keys when the focus leaves it.
    this.#send(KeyboardEvent.KEY_DOWN, key);
    if (this.#held.has(key)) return;
    this.#held.add(key);
    this.#unseen.add(key);
    this.redraw();
    clearTimeout(this.#repeatTimer);
    this.#repeatTimer = setTimeout(() => this.#repeat(), REPEAT_DELAY);
  }

  release(key: Key): void {
    if (this.#held.delete(key) && !this.#unseen.has(key)) this.#send(KeyboardEvent.KEY_UP, key);
  }

  releaseAll(): void {
    for (const key of this.#held) this.release(key);
  }

  /** Gives a paused scene a frame in which no time passes. */
  redraw(): void {
    if (this.movie.playing) return;
    this.movie.root.still = true;
    this.movie.step();
    this.movie.root.still = false;
  }

  /** For events that may come many times a frame. */
  redrawSoon(): void {
    cancelAnimationFrame(this.#redrawRequest);
    this.#redrawRequest = requestAnimationFrame(() => this.redraw());
  }

  #repeat(): void {
    if (this.#held.size === 0 || this.movie.signal.aborted) return;
    this.redraw();
    this.#repeatTimer = setTimeout(() => this.#repeat(), 1000 / this.movie.stage.frameRate);
  }

  #send(type: string, key: Key): void {
    this.movie.stage.dispatchEvent(new KeyboardEvent(type, true, false, 0, Keyboard[key]));
  }
}
