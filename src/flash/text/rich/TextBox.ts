import type { int, uint } from "../../../as3/types.ts";
import { type Canvas2D, cssColor } from "../../display/paint/canvas.ts";
import { Bounds } from "../../display/tree/Bounds.ts";
import type { Content } from "../../display/tree/Content.ts";
import type { TextFieldAutoSize } from "../TextFieldAutoSize.ts";
import { BULLET_INDENT, bottomOf, type Line, layOutText, type Piece, useStyle } from "./layout.ts";
import type { Run } from "./runs.ts";

/** The margin that Flash leaves on each side of a field's text. */
const GUTTER = 2;

/** The share of any spare width that goes to the left of the text. */
const SHARE_ON_LEFT: Readonly<Record<string, number>> = { center: 0.5, right: 1 };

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
  /** While true, the player's text box shows the text. */
  isBeingEdited: boolean = false;
  #lines: readonly Line[] | null = null;

  /** Call after changing any field. */
  invalidate(): void {
    this.#lines = null;
  }

  get lines(): readonly Line[] {
    this.#lines ??= layOutText(
      this.displayAsPassword ? this.runs.map(starred) : this.runs,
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
    const needed = this.lines.reduce(
      (most, line) => Math.max(most, line.inset + line.width + line.style.rightMargin),
      0,
    );
    this.left += (this.width - needed - 2 * GUTTER) * (SHARE_ON_LEFT[this.autoSize] ?? 0);
    this.width = needed + 2 * GUTTER;
    return this;
  }

  /** Where a line starts, from the box's left edge. */
  startOf({ style, inset, width }: Line): number {
    const spare = Math.max(this.width - 2 * GUTTER - inset - width - style.rightMargin, 0);
    return GUTTER + inset + spare * (SHARE_ON_LEFT[style.align] ?? 0);
  }

  pieceAt(x: number, y: number): Piece | undefined {
    const down = y - GUTTER + this.#scrollTop();
    const line = this.lines.find((candidate) => down >= candidate.top && down < bottomOf(candidate));
    const along = line ? x - this.left - this.startOf(line) : NaN;
    return line?.pieces.find((piece) => along >= piece.x && along < piece.x + piece.width);
  }

  $bounds(): Bounds {
    const { left, width, height } = this.fitted();
    return Bounds.of(left, 0, width, height);
  }

  $paint(canvas: Canvas2D): void {
    const { left, width, height } = this.fitted();
    canvas.translate(left, 0);
    canvas.fillStyle = cssColor(this.backgroundColor);
    if (this.background) canvas.fillRect(0, 0, width, height);
    canvas.strokeStyle = cssColor(this.borderColor);
    if (this.border) canvas.strokeRect(0.5, 0.5, Math.round(width), Math.round(height));
    if (this.isBeingEdited) return;

    canvas.beginPath();
    canvas.rect(0, 0, width, height);
    canvas.clip();
    canvas.direction = "ltr";
    const top = GUTTER - this.#scrollTop();
    for (const line of this.lines) {
      if (top + line.top >= GUTTER && top + line.top < height)
        this.#paintLine(canvas, line, top + line.top + line.ascent);
    }
  }

  #paintLine(canvas: Canvas2D, line: Line, baseline: number): void {
    const start = this.startOf(line);
    const bullet = { text: "•", style: line.style, x: -BULLET_INDENT / 2, width: 0 };
    const hasBullet = line.style.bullet && line.isFirst && line.pieces.length > 0;
    for (const { text, style, x, width } of hasBullet ? [bullet, ...line.pieces] : line.pieces) {
      useStyle(canvas, style);
      canvas.fillStyle = cssColor(style.color);
      canvas.fillText(text, start + x, baseline);
      if (style.underline) canvas.fillRect(start + x, baseline + 1, width, Math.ceil(style.size / 16));
    }
  }

  /** The empty line after a last line end takes no room. */
  #lastLine(): Line | undefined {
    const { lines } = this;
    return lines.at(lines.length > 1 && lines[lines.length - 1].pieces.length === 0 ? -2 : -1);
  }

  #scrollTop(): number {
    return this.scrollV > 1 ? (this.lines[Math.min(this.scrollV, this.maxScrollV) - 1]?.top ?? 0) : 0;
  }
}
