import { nameClass } from "../../../as3/declarations.ts";

/** A place that a tab moves the pen to. */
export class TabStop {
  /** A TabAlignment. */
  alignment: string;
  position: number;
  decimalAlignmentToken: string;

  constructor(alignment: string = "start", position: number = 0, decimalAlignmentToken: string = "") {
    this.alignment = alignment;
    this.position = position;
    this.decimalAlignmentToken = decimalAlignmentToken;
  }
}

nameClass(TabStop, "flash.text.engine::TabStop");
