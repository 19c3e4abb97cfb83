import { BitmapWatch } from "../flash/display/paint/bitmaps.ts";
import { paint, paintedBounds } from "../flash/display/paint/painter.ts";
import type { Stage } from "../flash/display/Stage.ts";
import { Bounds } from "../flash/display/tree/Bounds.ts";
import { boundsOf, globalMatrix } from "../flash/display/tree/geometry.ts";
import { append, PLACED } from "./dom.ts";
import type { View } from "./View.ts";

/** The canvas grows by this many pixels more than it must, so that a changing label does not resize it each time. */
const SLACK = 32;
const FOCUS_LINE = 3;

/**
 * Shows the display list over the Stage3Ds, in device pixels. The canvas covers only what has been drawn on, and there
 * is none until then: the browser blends it over the 3D view at every frame.
 */
export class Overlay {
  readonly #stage: Stage;
  readonly #view: View;
  #canvas: CanvasRenderingContext2D | null = null;
  #covered: Bounds = new Bounds();
  #revision: number = NaN;
  #pixelRatio: number = NaN;
  #bitmaps: BitmapWatch = new BitmapWatch();

  constructor(stage: Stage, view: View) {
    this.#stage = stage;
    this.#view = view;
  }

  /** Call when the stage has been moved or scaled in the view. */
  reset(): void {
    this.#pixelRatio = NaN;
  }

  /** Redraws if anything has changed. */
  update(): void {
    const isNewLayout = this.#pixelRatio !== devicePixelRatio;
    if (!isNewLayout && this.#revision === this.#stage.$revision && !this.#bitmaps.isStale) return;
    if (isNewLayout) this.#covered = new Bounds();
    this.#pixelRatio = devicePixelRatio;
    this.#revision = this.#stage.$revision;
    this.#repaint();
  }

  #repaint(): void {
    const { size, displayScale } = this.#view;
    const matrix = this.#view.matrix(this.#pixelRatio);
    const view = Bounds.of(0, 0, size.width * this.#pixelRatio, size.height * this.#pixelRatio).roundOut();
    const marked = this.#markedFocus()?.transformed(matrix) ?? new Bounds();
    const needed = paintedBounds(this.#stage, matrix, displayScale).add(marked).roundOut().intersect(view);
    if (needed.isEmpty) {
      this.#canvas?.canvas.remove();
      this.#canvas = null;
      this.#covered = new Bounds();
      this.#bitmaps = new BitmapWatch();
      return;
    }
    const canvas = this.#cover(needed, view);
    canvas.clearRect(0, 0, canvas.canvas.width, canvas.canvas.height);
    matrix.translate(-this.#covered.left, -this.#covered.top);
    this.#bitmaps = BitmapWatch.during(() => paint(canvas, this.#stage, matrix, displayScale));
    if (marked.isEmpty) return;
    const { x, y, width, height } = marked.toRectangle();
    const line = FOCUS_LINE * this.#pixelRatio;
    Object.assign(canvas, { strokeStyle: "yellow", lineWidth: line });
    canvas.strokeRect(x - this.#covered.left + line / 2, y - this.#covered.top + line / 2, width - line, height - line);
  }

  /** The box round what Tab has given the focus. A text field shows its caret instead. */
  #markedFocus(): Bounds | null {
    const { focus, stageFocusRect, $isFocusFromKey: isFromKey } = this.#stage;
    const isMarked = focus && isFromKey && (focus.focusRect ?? stageFocusRect) && !focus.$editableField();
    return isMarked ? boundsOf(focus, globalMatrix(focus)) : null;
  }

  #cover(needed: Bounds, view: Bounds): CanvasRenderingContext2D {
    if (!this.#canvas) {
      const element = append(this.#view.element, "canvas", `${PLACED}pointer-events:none;`);
      this.#canvas = element.getContext("2d") as CanvasRenderingContext2D;
    }
    if (!this.#covered.toRectangle().containsRect(needed.toRectangle())) {
      const { x, y, width, height } = this.#covered.add(needed.roundOut(SLACK)).intersect(view).toRectangle();
      const css = (pixels: number): string => `${pixels / this.#pixelRatio}px`;
      const element = Object.assign(this.#canvas.canvas, { width, height });
      Object.assign(element.style, { left: css(x), top: css(y), width: css(width), height: css(height) });
    }
    return this.#canvas;
  }
}
