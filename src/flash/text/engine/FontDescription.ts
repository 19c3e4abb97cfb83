import { nameClass } from "../../../as3/declarations.ts";
import { fontStyleOf, isEmbedded } from "../Font.ts";

/** Names a font for an ElementFormat. */
export class FontDescription {
  /** Set once it is in use. A change after that reaches only lines that are made anew from changed text. */
  locked: boolean = false;
  fontName: string;
  fontWeight: string;
  fontPosture: string;
  /** Has no effect: a font is found by its name, embedded or not. */
  fontLookup: string;
  /** Has no effect: the browser shapes and smooths the glyphs. */
  renderingMode: string;
  /** Has no effect: the browser shapes and smooths the glyphs. */
  cffHinting: string;

  constructor(
    fontName: string = "_serif",
    fontWeight: string = "normal",
    fontPosture: string = "normal",
    fontLookup: string = "device",
    renderingMode: string = "cff",
    cffHinting: string = "horizontalStem",
  ) {
    this.fontName = fontName;
    this.fontWeight = fontWeight;
    this.fontPosture = fontPosture;
    this.fontLookup = fontLookup;
    this.renderingMode = renderingMode;
    this.cffHinting = cffHinting;
  }

  /** Whether a font of that name and style was embedded for the text engine. */
  static isFontCompatible(fontName: string, fontWeight: string, fontPosture: string): boolean {
    return isEmbedded(fontName, fontStyleOf(fontWeight === "bold", fontPosture === "italic"), "embeddedCFF");
  }

  clone(): FontDescription {
    return Object.assign(new FontDescription(), this, { locked: false });
  }
}

nameClass(FontDescription, "flash.text.engine::FontDescription");
