import { nameClass } from "../../as3/declarations.ts";
import type { int } from "../../as3/types.ts";
import type { TextFormat } from "./TextFormat.ts";

/** A stretch of a TextField's text in one format. */
export class TextRun {
  beginIndex: int;
  endIndex: int;
  textFormat: TextFormat;

  constructor(beginIndex: int, endIndex: int, textFormat: TextFormat) {
    this.beginIndex = beginIndex | 0;
    this.endIndex = endIndex | 0;
    this.textFormat = textFormat;
  }
}

nameClass(TextRun, "flash.text::TextRun");
