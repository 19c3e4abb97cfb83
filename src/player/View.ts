import { cssColor } from "../flash/display/paint/canvas.ts";
import type { Stage } from "../flash/display/Stage.ts";
import { Matrix } from "../flash/geom/Matrix.ts";
import { append, PLACED } from "./dom.ts";
import { type Fit, fitStage, type Size } from "./fit.ts";

/**
 * A movie's place in the page. It fills an element that has a height of its own. In any other it takes the movie's
 * size, and where that is too wide it shrinks as a whole, unknown to the movie.
 */
export class View {
  readonly element: HTMLDivElement;
  /** Its CSS pixels are the stage's. */
  readonly stageElement: HTMLDivElement;
  readonly #movie: Size;
  #sizing: "undecided" | "fill" | "own" = "undecided";
  /** From the stage to the element's CSS pixels. */
  #fit: Fit = { scaleX: 1, scaleY: 1, x: 0, y: 0 };
  #size: Size;

  constructor(parent: HTMLElement, movie: Size) {
    this.#movie = this.#size = movie;
    this.element = append(
      parent,
      "div",
      "position:relative;overflow:clip;isolation:isolate;width:100%;height:100%;outline-offset:-2px;" +
        "user-select:none;-webkit-user-select:none;",
    );
    this.element.tabIndex = 0;
    this.stageElement = append(this.element, "div", `${PLACED}transform-origin:0 0;`);
  }

  /** In CSS pixels. */
  get size(): Size {
    return this.#size;
  }

  /** The size that a stage which is not scaled has. */
  get playerSize(): Size {
    return this.#isWhole ? this.#movie : this.#size;
  }

  get #isWhole(): boolean {
    return this.#sizing !== "fill" && !this.isFullScreen;
  }

  get isFullScreen(): boolean {
    // An iPhone has no full screen for elements, and takes the selector `:fullscreen` for a syntax error.
    return (this.element.getRootNode() as Document | ShadowRoot).fullscreenElement === this.element;
  }

  /** Device pixels per stage pixel. */
  get displayScale(): number {
    return Math.max(this.#fit.scaleX, this.#fit.scaleY) * devicePixelRatio;
  }

  /** From the stage to the element, which has `ratio` pixels to each CSS pixel. */
  matrix(ratio: number): Matrix {
    const { scaleX, scaleY, x, y } = this.#fit;
    return new Matrix(scaleX * ratio, 0, 0, scaleY * ratio, x * ratio, y * ratio);
  }

  /** Where an event is on the stage, whatever scaling the page applies. */
  toStage({ clientX, clientY }: { clientX: number; clientY: number }): { x: number; y: number } {
    const box = this.element.getBoundingClientRect();
    const { scaleX, scaleY, x, y } = this.#fit;
    return {
      x: (((clientX - box.left) * this.#size.width) / box.width - x) / scaleX,
      y: (((clientY - box.top) * this.#size.height) / box.height - y) / scaleY,
    };
  }

  /** Fits the stage to the element, and returns the size that the stage then has. */
  layOut(stage: Stage, transparent: boolean): Size {
    if (this.#sizing === "undecided") this.#chooseSizing();
    const { clientWidth, clientHeight, style } = this.element;
    // A hidden element keeps its last size: no movie expects a stage of 0 by 0.
    if (clientWidth > 0 && clientHeight > 0) this.#size = { width: clientWidth, height: clientHeight };

    this.#fit = fitStage(this.#movie, this.#size, this.#isWhole ? "exactFit" : stage.scaleMode, stage.align);
    const { scaleX, scaleY, x, y } = this.#fit;
    this.stageElement.style.transform = `matrix(${scaleX},0,0,${scaleY},${x},${y})`;
    style.background = transparent ? "" : cssColor(stage.color);
    return stage.scaleMode === "noScale" ? this.playerSize : this.#movie;
  }

  /** A height of 100% comes to nothing in a parent that has no height of its own. */
  #chooseSizing(): void {
    const { style } = this.element;
    if (this.element.getClientRects().length === 0) return;
    this.#sizing = this.element.clientHeight > 0 ? "fill" : "own";
    if (this.#sizing === "fill") return;
    const { width, height } = this.#movie;
    Object.assign(style, {
      width: `${width}px`,
      maxWidth: "100%",
      height: "auto",
      aspectRatio: `${width} / ${height}`,
    });
  }
}
