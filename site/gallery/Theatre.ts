import { embedsLoaded, type Movie, mount } from "molehill";
import { byId } from "../dom.ts";
import { type Exhibit, loadScene, type SceneRoot } from "./catalogue.ts";
import { createControls } from "./controls.ts";
import { routeKeys } from "./keys.ts";
import { Remote } from "./Remote.ts";

/** In milliseconds. */
const PATIENCE = 3000;

/** The playing scene, with its buttons. */
export class Theatre {
  readonly #element: HTMLElement = byId("theatre");
  readonly #screen: HTMLElement = byId("screen");
  readonly #controls: HTMLElement = byId("controls");
  readonly #pause: HTMLButtonElement = byId("pause");
  readonly #failed: Set<Exhibit> = new Set();
  /** Goes up when a scene is closed, so that a load that has been overtaken can tell. */
  #turn: number = 0;
  #loading: number = 0;
  #movie: Movie | undefined;

  constructor() {
    byId("retry").onclick = () => this.#retry();
  }

  show(exhibit: Exhibit): void {
    // The keys should work at once, but someone who is tabbing through the page keeps their place.
    if (!document.querySelector("a:focus-visible")) this.#element.focus({ preventScroll: true });
    this.#close();
    this.#enableButtons(false);
    this.#showCurtain("loading", `Loading ${exhibit.title}…`);
    if (this.#failed.has(exhibit)) this.#retry();
    else this.#open(exhibit, !matchMedia("(prefers-reduced-motion: reduce)").matches);
  }

  #close(): void {
    this.#turn++;
    if (document.activeElement?.closest("#screen, #controls")) this.#element.focus({ preventScroll: true });
    this.#movie?.dispose();
    this.#controls.replaceChildren();
  }

  async #open(exhibit: Exhibit, autoplay: boolean): Promise<void> {
    const turn = this.#turn;
    const onError = (error: unknown): void => {
      this.#failed.add(exhibit);
      if (turn !== this.#turn) return;
      this.#close();
      this.#enableButtons(false);
      this.#showCurtain("failed", `${exhibit.title} could not be loaded. ${error}`);
    };
    // `mount` waits for every scene's files, so a download that was left behind must not hold this one up for long.
    const impatience = this.#loading++ > 0 ? setTimeout(() => turn === this.#turn && this.#retry(), PATIENCE) : 0;
    try {
      const rootClass = await loadScene(exhibit);
      await embedsLoaded();
      if (turn !== this.#turn) return;
      const movie = await mount(rootClass, this.#screen, { autoplay, onError });
      if (turn === this.#turn) this.#present(exhibit, movie);
      else movie.dispose();
    } catch (error) {
      onError(error);
    } finally {
      this.#loading--;
      clearTimeout(impatience);
    }
  }

  /** A page remembers a module or an embedded file that failed, so only a new page can fetch it again. */
  async #retry(): Promise<void> {
    const turn = this.#turn;
    this.#showCurtain("loading", "Trying again…");
    // Reloading while offline would put the browser's error page in place of the gallery.
    const answer = await fetch(location.href, { method: "HEAD", cache: "no-store" }).catch(() => undefined);
    if (turn !== this.#turn) return;
    if (answer) location.reload();
    else this.#showCurtain("failed", "The server cannot be reached. Check the connection, and try again.");
  }

  #showCurtain(state: "loading" | "failed", message: string): void {
    Object.assign(byId("curtain"), { hidden: false, className: state });
    byId("progress").textContent = message;
  }

  #enableButtons(areEnabled: boolean): void {
    for (const button of this.#element.querySelectorAll<HTMLButtonElement>(".transport button")) {
      button.disabled = !areEnabled;
    }
  }

  #present(exhibit: Exhibit, movie: Movie<SceneRoot>): void {
    this.#movie = movie;
    byId("curtain").hidden = true;
    // Without WebGL2 the movie shows error 3702, and there is nothing to control.
    if (!movie.stage.stage3Ds[0].context3D) return;

    Object.assign(movie.element, { role: "application", ariaLabel: `${exhibit.title} scene` });
    movie.element.setAttribute("aria-describedby", "summary");
    const remote = new Remote(movie);
    const reset = (): void => {
      const { playing } = movie;
      this.#close();
      this.#open(exhibit, playing);
    };
    this.#controls.replaceChildren(...createControls(exhibit, remote));
    routeKeys(exhibit, remote, reset);
    redrawWhilePaused(remote);

    const showState = (): void => {
      this.#pause.textContent = movie.playing ? "Pause" : "Play";
    };
    this.#pause.onclick = () => (movie.playing ? movie.pause() : movie.play());
    byId("step").onclick = () => movie.step();
    byId("reset").onclick = reset;
    byId("inspect").onclick = () => openInspector(movie);
    this.#enableButtons(true);
    // The inspector has buttons that pause, too.
    document.addEventListener("click", showState, { signal: movie.signal });

    if (!movie.playing) movie.step();
    showState();
  }
}

/** The mouse reaches a scene directly, and a context that comes back is blank. */
function redrawWhilePaused(remote: Remote): void {
  const { element, signal } = remote.movie;
  const redraw = (): void => remote.redrawSoon();
  element.addEventListener("wheel", redraw, { signal, passive: true });
  element.addEventListener("pointermove", ({ buttons }) => buttons && redraw(), { signal });
  // The context is handed over at the end of one frame, and drawn on in the next.
  const onRestored = (): number =>
    requestAnimationFrame(() => {
      remote.redraw();
      remote.redraw();
    });
  element.addEventListener("webglcontextrestored", onRestored, { signal, capture: true });
}

async function openInspector(movie: Movie): Promise<void> {
  const inspector = await import("molehill/inspector").catch(() => undefined);
  if (!inspector) byId("notice").textContent = "The inspector could not be loaded. Reload the page to try again.";
  else if (!movie.signal.aborted) inspector.inspect(movie);
}
