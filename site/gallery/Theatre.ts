import { type Movie, mount } from "molehill";
import { type Exhibit, loadScene } from "./catalogue.ts";
import { createControls } from "./controls.ts";
import { byId, element } from "./dom.ts";

/** The playing scene, with its buttons. */
export class Theatre {
  readonly #screen: HTMLElement = byId("screen");
  readonly #controls: HTMLElement = byId("controls");
  readonly #pause: HTMLButtonElement = byId("pause");
  readonly #step: HTMLButtonElement = byId("step");
  readonly #inspect: HTMLButtonElement = byId("inspect");
  #wanted: Exhibit | undefined;
  #movie: Movie | undefined;

  constructor() {
    // A click leaves the focus with the movie, which would otherwise forget the keys that are down.
    this.#controls.onmousedown = (event) => event.preventDefault();
  }

  async show(exhibit: Exhibit): Promise<void> {
    this.#wanted = exhibit;
    this.#clear();
    try {
      const rootClass = await loadScene(exhibit);
      if (this.#wanted !== exhibit) return;
      this.#clear();
      this.#present(exhibit, await mount(rootClass, this.#screen));
    } catch (error) {
      if (this.#wanted !== exhibit) return;
      const message = `${exhibit.title} could not be loaded. ${error}`;
      this.#screen.replaceChildren(element("p", { className: "failure", role: "alert" }, message));
    }
  }

  #clear(): void {
    this.#movie?.dispose();
    this.#screen.replaceChildren();
    this.#controls.replaceChildren();
    this.#pause.disabled = this.#step.disabled = this.#inspect.disabled = true;
  }

  #present(exhibit: Exhibit, movie: Movie): void {
    this.#movie = movie;
    // Without WebGL2 the movie shows error 3702, and there is nothing to control.
    if (!movie.stage.stage3Ds[0].context3D) return;

    Object.assign(movie.element, { role: "application", ariaLabel: `${exhibit.title} scene` });
    movie.element.setAttribute("aria-describedby", "summary");
    // The keys should work at once, but someone who is tabbing through the page keeps their place.
    if (!document.querySelector(":focus-visible")) movie.element.focus({ preventScroll: true, focusVisible: false });
    this.#controls.replaceChildren(...createControls(exhibit, movie));

    const showState = (): void => {
      this.#pause.textContent = movie.playing ? "Pause" : "Play";
    };
    this.#pause.onclick = () => (movie.playing ? movie.pause() : movie.play());
    this.#step.onclick = () => movie.step();
    this.#inspect.onclick = async () => (await import("molehill/inspector")).inspect(movie);
    this.#pause.disabled = this.#step.disabled = this.#inspect.disabled = false;
    // The inspector has buttons that pause, too.
    document.addEventListener("click", showState, { signal: movie.signal });

    if (matchMedia("(prefers-reduced-motion: reduce)").matches) movie.step();
    showState();
  }
}
