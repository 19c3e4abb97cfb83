import type { int, uint } from "../../../as3/types.ts";
import { type Canvas2D, cssColor } from "../../display/paint/canvas.ts";
import { Bounds } from "../../display/tree/Bounds.ts";
import type { Content } from "../../display/tree/Content.ts";
import type { TextFieldAutoSize } from "../TextFieldAutoSize.ts";
import { BULLET_INDENT, bottomOf, edgesOf, type Line, layOutText, type Piece } from "./layout.ts";
import { useFace } from "./measure.ts";
import type { Run } from "./runs.ts";
import { Selection } from "./Selection.ts";
import type { Style } from "./style.ts";

/** The margin that Flash leaves on each side of a field's text. */
export const GUTTER = 2;
const CARET_ROOM = 2.5;

/** The share of any spare width that goes to the left of the text. */
const SHARE_ON_LEFT: Readonly<Record<string, number>> = { center: 0.5, right: 1, end: 1 };

const starred = ({ text, style }: Run): Run => ({ text: "*".repeat(text.length), style });

/** A TextField's rectangle and the text in it. Lines are laid out only when something asks where they are. */
export class TextBox implements Content {
  runs: readonly Run[] = [];
  /** Moves when the box fits itself to text that is centred or to the right. */
  left: number = 0;
  width: number = 100;
  height: number = 100;
  autoSize: TextFieldAutoSize = "none";
  wordWrap: boolean = false;
  displayAsPassword: boolean = false;
  background: boolean = false;
  backgroundColor: uint = 0xffffff;
  border: boolean = false;
  borderColor: uint = 0;
  /** The first line that shows, from 1. */
  scrollV: int = 1;
  /** The style of an input field's empty last line, which takes room for the caret. Null in any other field. */
  caretStyle: Style | null = null;
  /** Pixels. */
  scrollH: number = 0;
  readonly selection: Selection = new Selection();
  /** The colour behind the selection, or null while it is not shown. */
  highlight: () => string | null = () => null;
  /** While true, the player's text box shows the text. */
  isBeingEdited: boolean = false;
  #lines: readonly Line[] | null = null;

  /** Call after changing any field. */
  invalidate(): void {
    this.#lines = null;
  }

  get lines(): readonly Line[] {
    const runs = this.runs.length === 0 && this.caretStyle ? [{ text: "", style: this.caretStyle }] : this.runs;
    this.#lines ??= layOutText(
      this.displayAsPassword ? runs.map(starred) : runs,
      this.wordWrap ? this.width - 2 * GUTTER : Infinity,
    );
    return this.#lines;
  }

  get textWidth(): number {
    return this.lines.reduce((widest, line) => Math.max(widest, line.width), 0);
  }

  /** Flash counts the leading below the last line only if it is also the first. */
  get textHeight(): number {
    const last = this.#lastLine();
    return last ? bottomOf(last) + (last.top === 0 ? last.style.leading : 0) : 0;
  }

  get maxScrollV(): int {
    const last = this.#lastLine();
    const hidden = (last ? bottomOf(last) : 0) - (this.fitted().height - 2 * GUTTER);
    const first = this.lines.findIndex((line) => line.top >= hidden - 0.01);
    return first < 0 ? Math.max(this.lines.length, 1) : first + 1;
  }

  /** The last line that shows whole, from 1. */
  get bottomScrollV(): int {
    const limit = this.#scrollTop() + this.fitted().height - 2 * GUTTER;
    return Math.max(this.lines.findLastIndex((line) => bottomOf(line) <= limit + 0.01) + 1, 1);
  }

  /** Applies `autoSize`. A box that wraps keeps its width. */
  fitted(): this {
    if (this.autoSize === "none") return this;
    this.height = this.textHeight + 2 * GUTTER;
    if (this.wordWrap) return this;
    const needed =
      this.lines.reduce((most, line) => Math.max(most, line.inset + line.width + line.style.rightMargin), 0) +
      (this.caretStyle ? CARET_ROOM : 0);
    this.left += (this.width - needed - 2 * GUTTER) * (SHARE_ON_LEFT[this.autoSize] ?? 0);
    this.width = needed + 2 * GUTTER;
    return this;
  }

  /** Where a line starts, from the box's left edge. */
  startOf({ style, inset, width }: Line): number {
    const spare = Math.max(this.width - 2 * GUTTER - inset - width - style.rightMargin, 0);
    return GUTTER + inset + spare * (SHARE_ON_LEFT[style.align] ?? 0);
  }

  /** Where a line's top is in the box, as it is scrolled. */
  topOf(line: Line): number {
    return GUTTER + line.top - this.#scrollTop();
  }

  /** The line nearest to a height in the box; -1 if there is no text. */
  lineIndexAt(y: number): int {
    const down = y - GUTTER + this.#scrollTop();
    const index = this.lines.findIndex((line) => down < bottomOf(line) + line.style.leading);
    return index < 0 ? this.lines.length - 1 : index;
  }

  /** The gap between characters that is nearest to a point. */
  caretIndexAt(x: number, y: number): int {
    const line = this.lines[this.lineIndexAt(y)];
    if (!line) return 0;
    const along = x - this.left - this.startOf(line) + this.scrollH;
    const edges = edgesOf(line);
    return line.begin + edges.findIndex((edge, i) => i === edges.length - 1 || along < (edge + edges[i + 1]) / 2);
  }

  pieceAt(x: number, y: number): Piece | undefined {
    const line = this.lines[this.lineIndexAt(y)];
    if (!line || y < this.topOf(line) || y >= this.topOf(line) + line.ascent + line.descent) return undefined;
    const along = x - this.left - this.startOf(line) + this.scrollH;
    return line.pieces.find((piece) => along >= piece.x && along < piece.x + piece.width);
  }

  $bounds(): Bounds {
    const { left, width, height } = this.fitted();
    return Bounds.of(left, 0, width, height);
  }

  $paint(canvas: Canvas2D, _pixelScale: number, isOnScreen: boolean): void {
    const { left, width, height } = this.fitted();
    canvas.translate(left, 0);
    canvas.fillStyle = cssColor(this.backgroundColor);
    if (this.background) canvas.fillRect(0, 0, width, height);
    canvas.strokeStyle = cssColor(this.borderColor);
    if (this.border) canvas.strokeRect(0.5, 0.5, Math.round(width), Math.round(height));
    if (this.isBeingEdited && isOnScreen) return;

    canvas.beginPath();
    canvas.rect(GUTTER, 0, Math.max(width - 2 * GUTTER, 0), height);
    canvas.clip();
    canvas.direction = "ltr";
    canvas.translate(-this.scrollH, 0);
    const top = GUTTER - this.#scrollTop();
    const highlight = this.highlight();
    for (const line of this.lines) {
      if (top + line.top < GUTTER || top + line.top >= height) continue;
      const baseline = top + line.top + line.ascent;
      this.#paintLine(canvas, line, baseline);
      if (highlight) this.#paintSelection(canvas, line, baseline, highlight);
    }
  }

  #paintSelection(canvas: Canvas2D, line: Line, baseline: number, highlight: string): void {
    const [begin, end] = [Math.max(this.selection.begin, line.begin), Math.min(this.selection.end, line.end)];
    if (begin >= end) return;
    const { [begin - line.begin]: from, [end - line.begin]: to } = edgesOf(line);
    canvas.save();
    canvas.beginPath();
    canvas.rect(this.startOf(line) + from, baseline - line.ascent, to - from, line.ascent + line.descent);
    canvas.clip();
    canvas.fillStyle = highlight;
    canvas.fill();
    this.#paintLine(canvas, line, baseline, 0xffffff);
    canvas.restore();
  }

  #paintLine(canvas: Canvas2D, line: Line, baseline: number, color?: uint): void {
    const start = this.startOf(line);
    const bullet = { text: "•", style: line.style, x: -BULLET_INDENT / 2, width: 0 };
    const hasBullet = line.style.bullet && line.isFirst && line.pieces.length > 0;
    for (const { text, style, x, width } of hasBullet ? [bullet, ...line.pieces] : line.pieces) {
      useFace(canvas, style);
      canvas.fillStyle = cssColor(color ?? style.color);
      canvas.fillText(text, start + x, baseline);
      if (style.underline) canvas.fillRect(start + x, baseline + 1, width, Math.ceil(style.size / 16));
    }
  }

  /** The empty line after a last line end takes no room, except in an input field. */
  #lastLine(): Line | undefined {
    const { lines } = this;
    return lines.at(!this.caretStyle && lines.length > 1 && lines[lines.length - 1].pieces.length === 0 ? -2 : -1);
  }

  #scrollTop(): number {
    return this.scrollV > 1 ? (this.lines[Math.min(this.scrollV, this.maxScrollV) - 1]?.top ?? 0) : 0;
  }
}
