import { nameClass } from "../../../as3/declarations.ts";
import type { Rectangle } from "../../geom/Rectangle.ts";

/** The measures of a font at one size, in pixels from the baseline. */
export class FontMetrics {
  emBox: Rectangle;
  strikethroughOffset: number;
  strikethroughThickness: number;
  underlineOffset: number;
  underlineThickness: number;
  subscriptOffset: number;
  subscriptScale: number;
  superscriptOffset: number;
  superscriptScale: number;
  lineGap: number;

  constructor(
    emBox: Rectangle,
    strikethroughOffset: number,
    strikethroughThickness: number,
    underlineOffset: number,
    underlineThickness: number,
    subscriptOffset: number,
    subscriptScale: number,
    superscriptOffset: number,
    superscriptScale: number,
    lineGap: number = 0,
  ) {
    this.emBox = emBox;
    this.strikethroughOffset = strikethroughOffset;
    this.strikethroughThickness = strikethroughThickness;
    this.underlineOffset = underlineOffset;
    this.underlineThickness = underlineThickness;
    this.subscriptOffset = subscriptOffset;
    this.subscriptScale = subscriptScale;
    this.superscriptOffset = superscriptOffset;
    this.superscriptScale = superscriptScale;
    this.lineGap = lineGap;
  }
}

nameClass(FontMetrics, "flash.text.engine::FontMetrics");
