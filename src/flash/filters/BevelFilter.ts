import { nameClass } from "../../as3/declarations.ts";
import type { int, uint } from "../../as3/types.ts";
import { BitmapFilter, type Margins } from "./BitmapFilter.ts";
import { bevelMargins, castBevel, rampOf } from "./pixels/shadow.ts";

/** Lights the edges that face away from `angle`, and shades those that face it. */
export class BevelFilter extends BitmapFilter {
  distance: number;
  angle: number;
  highlightColor: uint;
  highlightAlpha: number;
  shadowColor: uint;
  shadowAlpha: number;
  blurX: number;
  blurY: number;
  strength: number;
  quality: int;
  /** A BitmapFilterType. */
  type: string;
  knockout: boolean;

  constructor(
    distance: number = 4,
    angle: number = 45,
    highlightColor: uint = 0xffffff,
    highlightAlpha: number = 1,
    shadowColor: uint = 0,
    shadowAlpha: number = 1,
    blurX: number = 4,
    blurY: number = 4,
    strength: number = 1,
    quality: int = 1,
    type: string = "inner",
    knockout: boolean = false,
  ) {
    super();
    this.distance = distance;
    this.angle = angle;
    this.highlightColor = highlightColor & 0xffffff;
    this.highlightAlpha = highlightAlpha;
    this.shadowColor = shadowColor & 0xffffff;
    this.shadowAlpha = shadowAlpha;
    this.blurX = blurX;
    this.blurY = blurY;
    this.strength = strength;
    this.quality = quality | 0;
    this.type = type;
    this.knockout = knockout;
  }

  /** @internal */
  override $margins(): Margins {
    return bevelMargins(this);
  }

  /** @internal */
  $apply(image: ImageData, scale: number): void {
    const ramp = rampOf({
      colors: [this.highlightColor, this.highlightColor, this.shadowColor, this.shadowColor],
      alphas: [this.highlightAlpha, 0, 0, this.shadowAlpha],
      ratios: [0, 128, 128, 255],
    });
    castBevel(image, this, ramp, scale);
  }
}

nameClass(BevelFilter, "flash.filters::BevelFilter");
