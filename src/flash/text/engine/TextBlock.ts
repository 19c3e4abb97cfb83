import { nameClass } from "../../../as3/declarations.ts";
import { flashError, requireArgument } from "../../../as3/errors.ts";
import type { int } from "../../../as3/types.ts";
import type { Untyped } from "../../../as3/values.ts";
import { Effects } from "../../display/tree/Effects.ts";
import { Placement } from "../../display/tree/Placement.ts";
import type { ContentElement } from "./ContentElement.ts";
import type { FontDescription } from "./FontDescription.ts";
import { type Atom, atomsOf } from "./lines/atoms.ts";
import { Row } from "./lines/Row.ts";
import { SpaceJustifier } from "./SpaceJustifier.ts";
import type { TabStop } from "./TabStop.ts";
import type { TextJustifier } from "./TextJustifier.ts";
import { TextLine } from "./TextLine.ts";

/** Breaks a paragraph into TextLines, one at a time. They run from left to right, in the browser's fonts. */
export class TextBlock {
  #content: ContentElement | null = null;
  #atoms: Atom[] | null = null;
  #result: string | null = null;
  /** Flash spoils only the lines that a change reaches, and we spoil all, so these may still be followed. */
  readonly #outdated: WeakSet<TextLine> = new WeakSet();
  tabStops: TabStop[] | null;
  textJustifier: TextJustifier;
  /** Only ROTATE_0 can be drawn. */
  lineRotation: string;
  /** The TextBaseline that is at y = 0 of each line. */
  baselineZero: string;
  /** Has no effect: the browser orders each stretch of text by its own script. */
  bidiLevel: int;
  /** Has no effect: glyphs are always scaled evenly. */
  applyNonLinearFontScaling: boolean;
  /** Has no effect: a line's baselines follow its own text. */
  baselineFontDescription: FontDescription | null;
  /** Has no effect: a line's baselines follow its own text. */
  baselineFontSize: number;
  userData: Untyped;
  /** @internal */
  readonly $lines: TextLine[] = [];

  constructor(
    content: ContentElement | null = null,
    tabStops: TabStop[] | null = null,
    textJustifier: TextJustifier | null = null,
    lineRotation: string = "rotate0",
    baselineZero: string = "roman",
    bidiLevel: int = 0,
    applyNonLinearFontScaling: boolean = true,
    baselineFontDescription: FontDescription | null = null,
    baselineFontSize: number = 12,
  ) {
    this.content = content;
    this.tabStops = tabStops;
    this.textJustifier = textJustifier ?? new SpaceJustifier();
    this.lineRotation = lineRotation;
    this.baselineZero = baselineZero;
    this.bidiLevel = bidiLevel | 0;
    this.applyNonLinearFontScaling = applyNonLinearFontScaling;
    this.baselineFontDescription = baselineFontDescription;
    this.baselineFontSize = baselineFontSize;
  }

  get content(): ContentElement {
    return this.#content as ContentElement;
  }
  set content(value: ContentElement | null) {
    if (this.#content?.$block === this) this.#content.$block = null;
    this.#content = value;
    if (value) value.$block = this;
    this.$invalidate();
  }

  get firstLine(): TextLine {
    return this.$lines[0] ?? null;
  }

  get lastLine(): TextLine {
    return (this.$lines.at(-1) ?? null) as TextLine;
  }

  get firstInvalidLine(): TextLine {
    return (this.$lines.find((line) => line.validity !== "valid") ?? null) as TextLine;
  }

  /** The TextLineCreationResult of the last attempt; null before the first. */
  get textLineCreationResult(): string {
    return this.#result as string;
  }

  /** The line after `previousLine`, or the first. Null when the text has run out, or nothing fits without `fitSomething`. */
  createTextLine(
    previousLine: TextLine | null = null,
    width: number = 1000000,
    lineOffset: number = 0,
    fitSomething: boolean = false,
  ): TextLine {
    return this.#breakLine(null, previousLine, width, lineOffset, fitSomething) as TextLine;
  }

  /** The same, into a line that is no longer needed. It stays in its parent, but loses its place and look. */
  recreateTextLine(
    textLine: TextLine,
    previousLine: TextLine | null = null,
    width: number = 1000000,
    lineOffset: number = 0,
    fitSomething: boolean = false,
  ): TextLine {
    requireArgument(textLine, "textLine");
    if (textLine === previousLine) throw flashError(2004, { hint: "A line cannot follow itself." });
    return this.#breakLine(textLine, previousLine, width, lineOffset, fitSomething) as TextLine;
  }

  /** Null if no line has been made that holds it. */
  getTextLineAtCharIndex(charIndex: int): TextLine {
    return (this.$lines.find((line) => line.getAtomIndexAtCharIndex(charIndex) >= 0) ?? null) as TextLine;
  }

  /** The lines still show their text. */
  releaseLines(firstLine: TextLine, lastLine: TextLine): void {
    if (firstLine?.$block !== this || lastLine?.$block !== this) {
      throw flashError(2004, { hint: "Both lines must be this block's." });
    }
    const [from, to] = [firstLine.$index, lastLine.$index].sort((a, b) => a - b);
    const after = this.$lines.splice(to + 1);
    this.#releaseFrom(from);
    for (const line of after) {
      line.$index = this.$lines.push(line) - 1;
      line.validity = "invalid";
    }
  }

  releaseLineCreationData(): void {
    this.#atoms = null;
  }

  /** @internal */
  $invalidate(): void {
    this.#atoms = null;
    for (const line of this.$lines.filter(({ validity }) => validity === "valid")) {
      line.validity = "invalid";
      this.#outdated.add(line);
    }
  }

  #releaseFrom(index: int): void {
    for (const line of this.$lines.splice(index)) {
      line.$block = null;
      if (line.validity !== "static") line.validity = "invalid";
    }
  }

  #breakLine(
    reused: TextLine | null,
    previous: TextLine | null,
    width: number,
    offset: number,
    fitSomething: boolean,
  ): TextLine | null {
    if (!this.#content) return null;
    if (previous && (previous.$block !== this || !(previous.validity === "valid" || this.#outdated.has(previous)))) {
      throw flashError(2004, { hint: "previousLine must be a valid line of this block." });
    }
    if (width > TextLine.MAX_LINE_WIDTH || (width < 0 && !fitSomething)) {
      throw flashError(2004, { hint: `The width is ${width}; it must be from 0 to ${TextLine.MAX_LINE_WIDTH}.` });
    }
    if (this.lineRotation !== "rotate0") {
      throw new Error(
        `Molehill cannot lay out text with a lineRotation of "${this.lineRotation}". Turn the TextLine instead.`,
      );
    }
    this.#atoms ??= atomsOf(this.#content);
    const first = previous ? previous.$first + previous.atomCount : 0;
    this.#result = "complete";
    if (first >= this.#atoms.length) return null;
    const row = new Row(this.#atoms, first, width, offset, this.tabStops ?? []);
    this.#result =
      row.width > width + 1e-6 && !fitSomething ? "insufficientWidth" : row.isEmergency ? "emergency" : "success";
    if (this.#result === "insufficientWidth") return null;
    const isLast = first + row.atoms.length === this.#atoms.length;
    if (this.textJustifier.$justifies(isLast, row.atoms.at(-1)?.kind === "lineEnd")) row.justify(width);

    const line = reused ?? new TextLine(this);
    if (reused) {
      reused.$block?.releaseLines(reused, reused);
      reused.removeChildren();
      reused.mask = null;
      Object.assign(reused.$placement, new Placement());
      Object.assign(reused.$effects, new Effects());
    }
    this.#releaseFrom(previous ? previous.$index + 1 : 0);
    line.$index = this.$lines.push(line) - 1;
    this.#outdated.delete(line);
    line.$content = line.$row = row;
    [line.$block, line.$first, line.$specifiedWidth, line.validity, line.userData] = [
      this,
      first,
      width,
      "valid",
      null,
    ];
    row.baseline = 0 - line.getBaselinePosition(this.baselineZero);
    line.$changed();
    return line;
  }
}

nameClass(TextBlock, "flash.text.engine::TextBlock");
