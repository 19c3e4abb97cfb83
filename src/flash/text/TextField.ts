import { flashError, requireArgument } from "../../as3/errors.ts";
import type { int, uint } from "../../as3/types.ts";
import { acceptedValue } from "../display/errors.ts";
import { TextEvent } from "../events/TextEvent.ts";
import { navigateToURL } from "../net/navigateToURL.ts";
import { URLRequest } from "../net/URLRequest.ts";
import { parseHtml, writeHtml } from "./rich/html.ts";
import { areSameRuns, mergeRuns, plainRuns, type Run, sliceRuns, textOf } from "./rich/runs.ts";
import { commonFormat, restyle } from "./rich/style.ts";
import { TextFrame } from "./rich/TextFrame.ts";
import type { StyleSheet } from "./StyleSheet.ts";
import { TextFieldType } from "./TextFieldType.ts";
import type { TextFormat } from "./TextFormat.ts";

/** Text on the display list, in the browser's fonts. It starts 100 by 100, in black 12-pixel Times. */
export class TextField extends TextFrame {
  #type: TextFieldType = TextFieldType.DYNAMIC;
  #maxChars: int = 0;
  #styleSheet: StyleSheet | null = null;
  /** The HTML that the text was made from, until it is changed in another way. */
  #source: string | null = null;
  /** Whether HTML paragraphs and `<br>` end lines, and whether Enter does in an input field. */
  multiline: boolean = false;
  /** Whether HTML assigned from now on has its runs of white space made single. */
  condenseWhite: boolean = false;
  /** The characters that the user may type, such as "0-9a-f", or with a leading ^ may not; null for any. */
  restrict: string | null = null;
  /** Has no effect: only the text of an input field can be selected. */
  selectable: boolean = true;
  /** Has no effect: a font is found by its name, embedded or not. */
  embedFonts: boolean = false;
  /** Has no effect: the browser smooths the glyphs. */
  antiAliasType: string = "normal";
  /** Has no effect: the browser smooths the glyphs. */
  gridFitType: string = "pixel";
  /** Has no effect: the browser smooths the glyphs. */
  sharpness: number = 0;
  /** Has no effect: the browser smooths the glyphs. */
  thickness: number = 0;

  /** How many characters the user may type; 0 for any number. */
  get maxChars(): int {
    return this.#maxChars;
  }
  set maxChars(value: int) {
    this.#maxChars = value | 0;
    this.$changed();
  }

  /** Line ends read back as "\r". New text takes `defaultTextFormat`. */
  get text(): string {
    return textOf(this.$box.runs);
  }
  set text(value: string) {
    requireArgument(value, "text");
    if (this.#styleSheet) this.#setHtml(String(value));
    else this.#setRuns(plainRuns(String(value), this.$style));
  }

  /** Text with the tags a, b, br, font, i, li, p, span, textformat and u. Others are dropped, and no script runs. */
  get htmlText(): string {
    return this.#styleSheet && this.#source !== null ? this.#source : writeHtml(this.$box.runs);
  }
  set htmlText(value: string) {
    requireArgument(value, "text");
    this.#setHtml(String(value));
  }

  get length(): int {
    return this.$box.runs.reduce((sum, run) => sum + run.text.length, 0);
  }

  /** The format of text assigned from now on. It is read as a copy: to change it, assign it back. */
  get defaultTextFormat(): TextFormat {
    return commonFormat([this.$style]);
  }
  set defaultTextFormat(value: TextFormat) {
    requireArgument(value, "format");
    this.$style = restyle(this.$style, value);
  }

  /** Setting it colours all the text, present and to come. */
  get textColor(): uint {
    return this.$style.color;
  }
  set textColor(value: uint) {
    const color = value & 0xffffff;
    this.$style = { ...this.$style, color };
    this.#setRuns(this.$box.runs.map(({ text, style }) => ({ text, style: { ...style, color } })));
  }

  /** Null if there is none. It is applied when it is assigned, and whenever the text is. */
  get styleSheet(): StyleSheet {
    return this.#styleSheet as StyleSheet;
  }
  set styleSheet(value: StyleSheet | null) {
    this.#styleSheet = value;
    if (value && this.#source !== null) this.#setHtml(this.#source);
  }

  /** A TextFieldType. An INPUT field is edited as plain text in its `defaultTextFormat`. */
  get type(): string {
    return this.#type;
  }
  set type(value: string) {
    this.#type = acceptedValue(TextFieldType, value, "type");
    this.$changed();
  }

  /** The new text takes the format of the last character. */
  appendText(newText: string): void {
    const { runs } = this.$box;
    this.#setRuns([...runs, ...plainRuns(String(newText), runs.at(-1)?.style ?? this.$style)]);
  }

  replaceText(beginIndex: int, endIndex: int, newText: string): void {
    requireArgument(newText, "text");
    if ((beginIndex | 0) > (endIndex | 0)) return;
    const { runs } = this.$box;
    const style = sliceRuns(runs, beginIndex | 0)[0]?.style ?? this.$style;
    this.#setRuns([
      ...sliceRuns(runs, 0, beginIndex | 0),
      ...plainRuns(newText, style),
      ...sliceRuns(runs, endIndex | 0),
    ]);
  }

  /** Formats the text that is there now: all of it, the character at `beginIndex`, or those up to `endIndex`. */
  setTextFormat(format: TextFormat, beginIndex: int = -1, endIndex: int = -1): void {
    requireArgument(format, "format");
    const { runs } = this.$box;
    const [begin, end] = this.#range(beginIndex | 0, endIndex | 0);
    const formatted = sliceRuns(runs, begin, end).map(({ text, style }) => ({ text, style: restyle(style, format) }));
    this.#setRuns([...sliceRuns(runs, 0, begin), ...formatted, ...sliceRuns(runs, end)]);
  }

  /** A property that differs within the range is null. */
  getTextFormat(beginIndex: int = -1, endIndex: int = -1): TextFormat {
    const runs = sliceRuns(this.$box.runs, ...this.#range(beginIndex | 0, endIndex | 0));
    return commonFormat(runs.length > 0 ? runs.map((run) => run.style) : [this.$style]);
  }

  /** @internal */
  override $isTabStopByDefault(): boolean {
    return this.#type === TextFieldType.INPUT;
  }

  /** @internal */
  override $isTabStop(): boolean {
    return this.#type === TextFieldType.INPUT && this.tabEnabled;
  }

  /** @internal */
  override $takesFocusByMouse(): boolean {
    return true;
  }

  /** @internal */
  override $editableField(): TextField | null {
    return this.#type === TextFieldType.INPUT ? this : null;
  }

  /** @internal */
  override $cursorAt(x: number, y: number): string | null {
    if (this.#type === TextFieldType.INPUT) return "text";
    return this.$box.pieceAt(x, y)?.style.url ? "pointer" : null;
  }

  /** @internal */
  override $clicked(x: number, y: number): void {
    const { url = "", target = "" } = this.$box.pieceAt(x, y)?.style ?? {};
    if (/^event:/i.test(url))
      this.dispatchEvent(new TextEvent(TextEvent.LINK, true, false, url.slice("event:".length)));
    else if (url) navigateToURL(new URLRequest(url), target || "_self");
  }

  #setHtml(html: string): void {
    const { multiline, condenseWhite } = this;
    this.#setRuns(parseHtml(html, this.$style, { multiline, condenseWhite, styleSheet: this.#styleSheet }));
    this.#source = html;
  }

  #setRuns(runs: readonly Run[]): void {
    const merged = mergeRuns(runs);
    this.#source = null;
    if (!areSameRuns(merged, this.$box.runs)) this.$set("runs", merged);
  }

  #range(begin: int, end: int): [begin: int, end: int] {
    const { length } = this;
    const range: [int, int] = [Math.max(begin, 0), end >= 0 ? end : begin >= 0 ? begin + 1 : length];
    if (range[0] <= range[1] && range[1] <= length) return range;
    throw flashError(2006, { hint: `The range is ${range.join(" to ")}, and the text has ${length} characters.` });
  }
}
