import { flashError } from "../../../as3/errors.ts";
import type { int, uint } from "../../../as3/types.ts";
import { acceptedValue } from "../../display/errors.ts";
import { InteractiveObject } from "../../display/InteractiveObject.ts";
import { roundToTwips } from "../../display/tree/Bounds.ts";
import { Event } from "../../events/Event.ts";
import { Rectangle } from "../../geom/Rectangle.ts";
import { TextFieldAutoSize } from "../TextFieldAutoSize.ts";
import { TextLineMetrics } from "../TextLineMetrics.ts";
import { edgesOf, type Line, layOutText } from "./layout.ts";
import { textOf } from "./runs.ts";
import { DEFAULT_STYLE, type Style } from "./style.ts";
import { GUTTER, TextBox } from "./TextBox.ts";

/** The half of TextField that is about its box: size, border, lines and scrolling. */
export abstract class TextFrame extends InteractiveObject {
  /** Whether the wheel scrolls text that does not fit. */
  mouseWheelEnabled: boolean = true;
  /** @internal */
  readonly $box: TextBox = new TextBox();
  /** @internal Of text assigned from now on. */
  $style: Style = DEFAULT_STYLE;

  constructor() {
    super();
    this.$content = this.$box;
  }

  override get x(): number {
    return roundToTwips(super.x + this.$box.fitted().left * super.scaleX);
  }
  override set x(value: number) {
    this.$box.fitted();
    this.$set("left", 0);
    super.x = value;
  }

  /** Setting it sizes the box; the text is not scaled. */
  override get width(): number {
    return super.width;
  }
  override set width(value: number) {
    if (value >= 0) this.$set("width", value / (Math.abs(super.scaleX) || 1));
  }

  /** Setting it sizes the box; the text is not scaled. */
  override get height(): number {
    return super.height;
  }
  override set height(value: number) {
    if (value >= 0) this.$set("height", value / (Math.abs(super.scaleY) || 1));
  }

  /** A TextFieldAutoSize. Any but NONE fits the box to the text. */
  get autoSize(): string {
    return this.$box.autoSize;
  }
  set autoSize(value: string) {
    this.$set("autoSize", acceptedValue(TextFieldAutoSize, value, "autoSize"));
  }

  get wordWrap(): boolean {
    return this.$box.wordWrap;
  }
  set wordWrap(value: boolean) {
    this.$set("wordWrap", value);
  }

  get displayAsPassword(): boolean {
    return this.$box.displayAsPassword;
  }
  set displayAsPassword(value: boolean) {
    this.$set("displayAsPassword", value);
  }

  get background(): boolean {
    return this.$box.background;
  }
  set background(value: boolean) {
    this.$set("background", value);
  }

  get backgroundColor(): uint {
    return this.$box.backgroundColor;
  }
  set backgroundColor(value: uint) {
    this.$set("backgroundColor", value & 0xffffff);
  }

  get border(): boolean {
    return this.$box.border;
  }
  set border(value: boolean) {
    this.$set("border", value);
  }

  get borderColor(): uint {
    return this.$box.borderColor;
  }
  set borderColor(value: uint) {
    this.$set("borderColor", value & 0xffffff);
  }

  get textWidth(): number {
    return roundToTwips(this.$box.textWidth);
  }

  get textHeight(): number {
    return roundToTwips(this.$box.textHeight);
  }

  get numLines(): int {
    return Math.max(this.$box.lines.length, 1);
  }

  /** The first line that shows, counted from 1. */
  get scrollV(): int {
    return Math.min(this.$box.scrollV, this.$box.maxScrollV);
  }
  set scrollV(value: int) {
    const line = Math.min(Math.max(value | 0, 1), this.$box.maxScrollV);
    if (line === this.$box.scrollV) return;
    this.$box.scrollV = line;
    this.$changed();
    this.dispatchEvent(new Event(Event.SCROLL));
  }

  get maxScrollV(): int {
    return this.$box.maxScrollV;
  }

  get bottomScrollV(): int {
    return this.$box.bottomScrollV;
  }

  /** Pixels that the text is moved to the left. */
  get scrollH(): int {
    return this.$box.scrollH;
  }
  set scrollH(value: int) {
    const pixels = Math.min(Math.abs(value | 0), this.maxScrollH);
    if (pixels === this.$box.scrollH) return;
    this.$box.scrollH = pixels;
    this.$changed();
    this.dispatchEvent(new Event(Event.SCROLL));
  }

  /** An input field scrolls a quarter of its width further, to leave room for typing. */
  get maxScrollH(): int {
    const { width, wordWrap } = this.$box.fitted();
    const room = Math.max(width - 2 * GUTTER, 0);
    return wordWrap ? 0 : Math.max(this.textWidth - room + (this.$editableField() ? room / 4 : 0), 0) | 0;
  }

  /** With its line end. */
  getLineText(lineIndex: int): string {
    const { begin } = this.#line(lineIndex);
    return textOf(this.$box.runs).slice(begin, begin + this.getLineLength(lineIndex));
  }

  getLineOffset(lineIndex: int): int {
    return this.#line(lineIndex).begin;
  }

  /** With its line end. */
  getLineLength(lineIndex: int): int {
    const { begin, end } = this.#line(lineIndex);
    return (this.$box.lines[(lineIndex | 0) + 1]?.begin ?? end) - begin;
  }

  /** -1 if there is no such character. */
  getLineIndexOfChar(charIndex: int): int {
    const { lines } = this.$box;
    return charIndex < (lines.at(-1)?.end ?? 0) ? lines.findLastIndex((line) => line.begin <= charIndex) : -1;
  }

  /** -1 outside the box. */
  getLineIndexAtPoint(x: number, y: number): int {
    const { width, height } = this.$box.fitted();
    const isInside = x >= GUTTER && x <= width - GUTTER && y >= GUTTER && y <= height - GUTTER;
    return isInside ? Math.max(this.$box.lineIndexAt(y), 0) : -1;
  }

  /** -1 if no character is there. As in Flash, this and `getCharBoundaries` take no notice of `scrollH`. */
  getCharIndexAtPoint(x: number, y: number): int {
    const line = this.$box.lines[this.getLineIndexAtPoint(x, y)];
    if (!line) return -1;
    if (x === GUTTER) return line.begin;
    const after = edgesOf(line).findIndex((edge) => roundToTwips(this.$box.startOf(line) + edge) >= x);
    return after > 0 ? line.begin + after - 1 : -1;
  }

  /** Null for a line end, and for a line that is scrolled away above. */
  getCharBoundaries(charIndex: int): Rectangle {
    const lineIndex = this.getLineIndexOfChar(charIndex | 0);
    const line = this.$box.fitted().lines[lineIndex];
    if (!line || charIndex >= line.end || lineIndex < this.scrollV - 1) return null as never;
    const [left, right] = edgesOf(line).slice((charIndex | 0) - line.begin);
    const box = [this.$box.startOf(line) + left, this.$box.topOf(line), right - left, line.ascent + line.descent];
    return new Rectangle(...box.map(roundToTwips));
  }

  getLineMetrics(lineIndex: int): TextLineMetrics {
    const line = this.#line(lineIndex);
    const { width, ascent, descent, style } = line;
    const x = this.$box.fitted().startOf(line);
    return new TextLineMetrics(
      x,
      roundToTwips(width),
      ascent + descent + style.leading,
      ascent,
      descent,
      style.leading,
    );
  }

  /** @internal */
  override $wheeled(delta: int): boolean {
    if (!this.mouseWheelEnabled || this.maxScrollV === 1) return false;
    this.scrollV -= delta;
    return true;
  }

  /** @internal */
  $set<Key extends keyof TextBox>(key: Key, value: TextBox[Key]): void {
    if (this.$box[key] === value) return;
    this.$box[key] = value;
    this.$box.invalidate();
    this.$changed();
  }

  #line(lineIndex: int): Line {
    const { lines } = this.$box;
    const line = (lines.length > 0 ? lines : layOutText([{ text: "", style: this.$style }], Infinity))[lineIndex | 0];
    if (line) return line;
    throw flashError(2006, {
      hint: `The index is ${lineIndex}, and there are ${this.numLines} lines of text.`,
    });
  }
}
