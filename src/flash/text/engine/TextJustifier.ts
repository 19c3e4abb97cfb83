import { nameClass } from "../../../as3/declarations.ts";

/** Says which lines of a TextBlock are stretched to their full width. */
export class TextJustifier {
  readonly #locale: string;
  /** A LineJustification. */
  lineJustification: string;

  constructor(locale: string, lineJustification: string) {
    this.#locale = locale;
    this.lineJustification = lineJustification;
  }

  get locale(): string {
    return this.#locale;
  }

  clone(): TextJustifier {
    return Object.assign(new (this.constructor as typeof TextJustifier)(this.#locale, this.lineJustification), this);
  }

  /** @internal */
  $justifies(isLast: boolean, endsInBreak: boolean): boolean {
    if (this.lineJustification === "allButMandatoryBreak") return !isLast && !endsInBreak;
    return this.lineJustification === "allIncludingLast" || (this.lineJustification === "allButLast" && !isLast);
  }
}

nameClass(TextJustifier, "flash.text.engine::TextJustifier");
