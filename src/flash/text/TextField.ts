import { nameClass } from "../../as3/declarations.ts";
import { flashError, requireArgument } from "../../as3/errors.ts";
import type { int, uint } from "../../as3/types.ts";
import { acceptedValue } from "../display/errors.ts";
import { TextEvent } from "../events/TextEvent.ts";
import { navigateToURL } from "../net/navigateToURL.ts";
import { URLRequest } from "../net/URLRequest.ts";
import { isEmbedded } from "./Font.ts";
import { parseHtml, writeHtml } from "./rich/html.ts";
import { areSameRuns, mergeRuns, plainRuns, type Run, sliceRuns, textOf } from "./rich/runs.ts";
import { commonFormat, restyle, type Style } from "./rich/style.ts";
import { TextFrame } from "./rich/TextFrame.ts";
import type { StyleSheet } from "./StyleSheet.ts";
import { TextFieldType } from "./TextFieldType.ts";
import type { TextFormat } from "./TextFormat.ts";
import { TextRun } from "./TextRun.ts";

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
  /** Whether the selection shows, in grey, while the field lacks the focus. */
  alwaysShowSelection: boolean = false;
  /** Has no effect: text is copied and pasted plain. */
  useRichTextClipboard: boolean = false;
  /** Whether the mouse can select the text. */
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

  constructor() {
    super();
    this.$box.highlight = () => (this.stage?.focus === this ? "black" : this.alwaysShowSelection ? "gray" : null);
  }

  /** Whether a font of that name and FontStyle was embedded for text fields. */
  static isFontCompatible(fontName: string, fontStyle: string): boolean {
    return isEmbedded(fontName, fontStyle, "embedded");
  }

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
    this.#useStyle(restyle(this.$style, value));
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

  /** A TextFieldType. While an INPUT field has the focus, all of it shows in the format of its start. */
  get type(): string {
    return this.#type;
  }
  set type(value: string) {
    this.#type = acceptedValue(TextFieldType, value, "type");
    this.#useStyle(this.$style);
  }

  get selectionBeginIndex(): int {
    return this.$box.selection.begin;
  }

  get selectionEndIndex(): int {
    return this.$box.selection.end;
  }

  get caretIndex(): int {
    return this.$box.selection.caret;
  }

  get selectedText(): string {
    return this.text.slice(this.selectionBeginIndex, this.selectionEndIndex);
  }

  /** The caret goes to `endIndex`. */
  setSelection(beginIndex: int, endIndex: int): void {
    this.$box.selection.set(beginIndex, endIndex, this.length);
    this.$changed();
  }

  /** The caret goes after the new text. */
  replaceSelectedText(value: string): void {
    const { selectionBeginIndex: begin, selectionEndIndex: end, length } = this;
    this.replaceText(begin, end, value);
    const caret = end + this.length - length;
    this.setSelection(caret, caret);
  }

  /** -1 if there is no such character. */
  getFirstCharInParagraph(charIndex: int): int {
    const { text } = this;
    return charIndex < 0 || charIndex > text.length ? -1 : text.slice(0, charIndex).lastIndexOf("\r") + 1;
  }

  /** With its line end; -1 if there is no such character. */
  getParagraphLength(charIndex: int): int {
    const { text } = this;
    const begin = this.getFirstCharInParagraph(charIndex);
    // Asked about the end of the text, Flash counts a character there.
    return begin < 0 ? -1 : (text.indexOf("\r", charIndex) + 1 || Math.max(text.length, charIndex + 1)) - begin;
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

  /** The stretches of one format each that a range touches, cut to that range. */
  getTextRuns(beginIndex: int = 0, endIndex: int = 0x7fffffff): TextRun[] {
    let end = Math.max(beginIndex, 0);
    return sliceRuns(this.$box.runs, end, endIndex).map(({ text, style }) => {
      end += text.length;
      return new TextRun(end - text.length, end, commonFormat([style]));
    });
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
    return this.$box.pieceAt(x, y)?.style.url ? "pointer" : this.selectable ? "text" : null;
  }

  /** @internal */
  override $selectedText(): string {
    return this.displayAsPassword ? "" : this.selectedText.replaceAll("\r", "\n");
  }

  /** @internal */
  override $dragged(x: number, y: number, isStart: boolean): void {
    if (!this.selectable) return;
    const index = this.$box.caretIndexAt(x, y);
    this.setSelection(isStart ? index : this.$box.selection.anchor, index);
  }

  /** @internal */
  override $clicked(x: number, y: number): void {
    const { url = "", target = "" } = this.$box.pieceAt(x, y)?.style ?? {};
    if (/^event:/i.test(url))
      this.dispatchEvent(new TextEvent(TextEvent.LINK, true, false, url.slice("event:".length)));
    else if (url) navigateToURL(new URLRequest(url), target || "_self");
  }

  #useStyle(style: Style): void {
    this.$style = style;
    this.$set("caretStyle", this.#type === TextFieldType.INPUT ? style : null);
  }

  #setHtml(html: string): void {
    const { multiline, condenseWhite } = this;
    this.#setRuns(parseHtml(html, this.$style, { multiline, condenseWhite, styleSheet: this.#styleSheet }));
    this.#source = html;
  }

  #setRuns(runs: readonly Run[]): void {
    const merged = mergeRuns(runs);
    this.#source = null;
    if (areSameRuns(merged, this.$box.runs)) return;
    this.$set("runs", merged);
    const { selection } = this.$box;
    selection.set(selection.anchor, selection.caret, this.length);
  }

  #range(begin: int, end: int): [begin: int, end: int] {
    const { length } = this;
    const range: [int, int] = [Math.max(begin, 0), end >= 0 ? end : begin >= 0 ? begin + 1 : length];
    if (range[0] <= range[1] && range[1] <= length) return range;
    throw flashError(2006, { hint: `The range is ${range.join(" to ")}, and the text has ${length} characters.` });
  }
}

nameClass(TextField, "flash.text::TextField");
