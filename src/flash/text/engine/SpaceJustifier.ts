import { nameClass } from "../../../as3/declarations.ts";
import { TextJustifier } from "./TextJustifier.ts";

/** Justifies a line by widening its spaces. */
export class SpaceJustifier extends TextJustifier {
  /** Has no effect: only spaces are widened. */
  letterSpacing: boolean;

  constructor(locale: string = "en", lineJustification: string = "unjustified", letterSpacing: boolean = false) {
    super(locale, lineJustification);
    this.letterSpacing = letterSpacing;
  }
}

nameClass(SpaceJustifier, "flash.text.engine::SpaceJustifier");
