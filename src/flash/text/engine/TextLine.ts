import { nameClass } from "../../../as3/declarations.ts";
import { flashError } from "../../../as3/errors.ts";
import type { int } from "../../../as3/types.ts";
import type { Untyped } from "../../../as3/values.ts";
import { DisplayObjectContainer } from "../../display/DisplayObjectContainer.ts";
import { Point } from "../../geom/Point.ts";
import type { Rectangle } from "../../geom/Rectangle.ts";
import type { Atom } from "./lines/atoms.ts";
import type { Row } from "./lines/Row.ts";
import type { TextBlock } from "./TextBlock.ts";

/** One line of a TextBlock. Its baseline is at y = 0, unless the block's `baselineZero` says otherwise. */
export class TextLine extends DisplayObjectContainer {
  static readonly MAX_LINE_WIDTH: int = 1000000;

  /** A TextLineValidity. A change to the block's text makes its lines INVALID. */
  validity: string = "valid";
  userData: Untyped;
  /** @internal */
  $row!: Row;
  /** @internal */
  $block: TextBlock | null = null;
  /** @internal Of its first atom, among the block's. */
  $first: int = 0;
  /** @internal */
  $index: int = 0;
  /** @internal */
  $specifiedWidth: number = 0;

  /** @internal */
  constructor(block: TextBlock) {
    super();
    if (!block) throw flashError(2012, { args: ["TextLine$"], hint: "TextBlock's createTextLine makes a line." });
  }

  get textBlock(): TextBlock {
    return this.$block as TextBlock;
  }

  get previousLine(): TextLine {
    return (this.$block?.$lines[this.$index - 1] ?? null) as TextLine;
  }

  get nextLine(): TextLine {
    return (this.$block?.$lines[this.$index + 1] ?? null) as TextLine;
  }

  get textBlockBeginIndex(): int {
    return this.$row.atoms[0].begin;
  }

  get rawTextLength(): int {
    return this.#atom(this.atomCount - 1).end - this.textBlockBeginIndex;
  }

  get specifiedWidth(): number {
    return this.$specifiedWidth;
  }

  /** Without the spaces at the end. */
  get textWidth(): number {
    return this.$row.width;
  }

  get unjustifiedTextWidth(): number {
    return this.$row.naturalWidth;
  }

  get textHeight(): number {
    return this.ascent + this.descent;
  }

  get ascent(): number {
    return this.$row.ascent;
  }

  get descent(): number {
    return this.$row.descent;
  }

  get totalAscent(): number {
    return this.ascent;
  }

  get totalDescent(): number {
    return this.descent;
  }

  get totalHeight(): number {
    return this.textHeight;
  }

  get hasGraphicElement(): boolean {
    return false;
  }

  get hasTabs(): boolean {
    return this.$row.atoms.some(({ kind }) => kind === "tab");
  }

  get atomCount(): int {
    return this.$row.atoms.length;
  }

  /** The y of a TextBaseline. */
  getBaselinePosition(baseline: string): number {
    const { ascent, descent } = this;
    if (baseline === "roman") return this.$row.baseline;
    if (baseline === "ascent" || baseline === "ideographicTop") return this.$row.baseline - ascent;
    if (baseline === "descent" || baseline === "ideographicBottom") return this.$row.baseline + descent;
    if (baseline === "ideographicCenter") return this.$row.baseline + (descent - ascent) / 2;
    throw flashError(2008, { args: ["baseline"], hint: `"${baseline}" is not a TextBaseline.` });
  }

  getAtomBounds(atomIndex: int): Rectangle {
    this.#atom(atomIndex);
    return this.$row.boundsOf(atomIndex).toRectangle();
  }

  getAtomCenter(atomIndex: int): number {
    const { x, width } = this.getAtomBounds(atomIndex);
    return x + width / 2;
  }

  /** -1 if no atom is at that point of the stage. */
  getAtomIndexAtPoint(stageX: number, stageY: number): int {
    const { x, y } = this.globalToLocal(new Point(stageX, stageY));
    return this.$row.atoms.findIndex((_, index) => this.$row.boundsOf(index).contains(x, y));
  }

  /** -1 if that character of the block is in another line. */
  getAtomIndexAtCharIndex(charIndex: int): int {
    return this.$row.atoms.findIndex(({ begin, end }) => charIndex >= begin && charIndex < end);
  }

  getAtomTextBlockBeginIndex(atomIndex: int): int {
    return this.#atom(atomIndex).begin;
  }

  getAtomTextBlockEndIndex(atomIndex: int): int {
    return this.#atom(atomIndex).end;
  }

  getAtomWordBoundaryOnLeft(atomIndex: int): boolean {
    return this.#atom(atomIndex).kind !== "letter" || this.$row.atoms[atomIndex - 1]?.kind !== "letter";
  }

  /** Has no effect, as in Flash Player from 10.1 on. */
  flushAtomData(): void {}

  #atom(index: int): Atom {
    const atom = this.$row.atoms[index];
    if (atom) return atom;
    throw flashError(2006, { hint: `The index is ${index}, and the line has ${this.atomCount} atoms.` });
  }
}

nameClass(TextLine, "flash.text.engine::TextLine");
