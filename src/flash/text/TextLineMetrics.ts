import { nameClass } from "../../as3/declarations.ts";

/** The measures of one line of a TextField, in pixels. */
export class TextLineMetrics {
  x: number;
  width: number;
  height: number;
  ascent: number;
  descent: number;
  leading: number;

  constructor(x: number, width: number, height: number, ascent: number, descent: number, leading: number) {
    this.x = x;
    this.width = width;
    this.height = height;
    this.ascent = ascent;
    this.descent = descent;
    this.leading = leading;
  }
}

nameClass(TextLineMetrics, "flash.text::TextLineMetrics");
