import { nameClass } from "../../../as3/declarations.ts";
import type { uint } from "../../../as3/types.ts";
import { Rectangle } from "../../geom/Rectangle.ts";
import { emHeightsOf } from "../rich/measure.ts";
import type { Face } from "../rich/style.ts";
import { FontDescription } from "./FontDescription.ts";
import { FontMetrics } from "./FontMetrics.ts";

/** How a TextElement looks. The browser picks the forms of digits and ligatures, and all text shares one baseline. */
export class ElementFormat {
  /** Set once it is in use. A change after that reaches only lines that are made anew from changed text. */
  locked: boolean = false;
  fontDescription: FontDescription;
  fontSize: number;
  color: uint;
  alpha: number;
  textRotation: string;
  dominantBaseline: string;
  alignmentBaseline: string;
  /** Pixels down. */
  baselineShift: number;
  kerning: string;
  trackingRight: number;
  trackingLeft: number;
  locale: string;
  breakOpportunity: string;
  digitCase: string;
  digitWidth: string;
  ligatureLevel: string;
  typographicCase: string;

  constructor(
    fontDescription: FontDescription | null = null,
    fontSize: number = 12,
    color: uint = 0,
    alpha: number = 1,
    textRotation: string = "auto",
    dominantBaseline: string = "roman",
    alignmentBaseline: string = "useDominantBaseline",
    baselineShift: number = 0,
    kerning: string = "on",
    trackingRight: number = 0,
    trackingLeft: number = 0,
    locale: string = "en",
    breakOpportunity: string = "auto",
    digitCase: string = "default",
    digitWidth: string = "default",
    ligatureLevel: string = "common",
    typographicCase: string = "default",
  ) {
    this.fontDescription = fontDescription ?? new FontDescription();
    this.fontSize = fontSize;
    this.color = color >>> 0;
    this.alpha = alpha;
    this.textRotation = textRotation;
    this.dominantBaseline = dominantBaseline;
    this.alignmentBaseline = alignmentBaseline;
    this.baselineShift = baselineShift;
    this.kerning = kerning;
    this.trackingRight = trackingRight;
    this.trackingLeft = trackingLeft;
    this.locale = locale;
    this.breakOpportunity = breakOpportunity;
    this.digitCase = digitCase;
    this.digitWidth = digitWidth;
    this.ligatureLevel = ligatureLevel;
    this.typographicCase = typographicCase;
  }

  clone(): ElementFormat {
    return Object.assign(new ElementFormat(), this, { locked: false });
  }

  /** A browser tells only the em box. The rest are the usual shares of the size. */
  getFontMetrics(): FontMetrics {
    const size = this.fontSize;
    const { ascent } = emHeightsOf(this.$face());
    return new FontMetrics(
      new Rectangle(0, -ascent, size, size),
      -size / 4,
      size / 20,
      size / 10,
      size / 20,
      0.075,
      0.6,
      -0.35,
      0.6,
    );
  }

  /** @internal */
  $face(): Face {
    const { fontName, fontWeight, fontPosture } = this.fontDescription;
    return {
      font: fontName,
      size: this.fontSize,
      bold: fontWeight === "bold",
      italic: fontPosture === "italic",
      letterSpacing: this.trackingLeft + this.trackingRight,
      kerning: this.kerning !== "off",
    };
  }
}

nameClass(ElementFormat, "flash.text.engine::ElementFormat");
