import { nameClass } from "../../as3/declarations.ts";
import type { int, uint } from "../../as3/types.ts";
import { BitmapFilter, type Margins } from "./BitmapFilter.ts";
import { blurMargins } from "./pixels/blur.ts";
import { castShadow } from "./pixels/shadow.ts";

/** A soft edge of one colour round an object, or within it. Strong and narrow, it outlines text. */
export class GlowFilter extends BitmapFilter {
  color: uint;
  alpha: number;
  blurX: number;
  blurY: number;
  strength: number;
  quality: int;
  inner: boolean;
  knockout: boolean;

  constructor(
    color: uint = 0xff0000,
    alpha: number = 1,
    blurX: number = 6,
    blurY: number = 6,
    strength: number = 2,
    quality: int = 1,
    inner: boolean = false,
    knockout: boolean = false,
  ) {
    super();
    this.color = color & 0xffffff;
    this.alpha = alpha;
    this.blurX = blurX;
    this.blurY = blurY;
    this.strength = strength;
    this.quality = quality | 0;
    this.inner = inner;
    this.knockout = knockout;
  }

  /** @internal */
  override $margins(): Margins {
    return blurMargins(this);
  }

  /** @internal */
  $apply(image: ImageData, scale: number): void {
    castShadow(image, this, scale);
  }
}

nameClass(GlowFilter, "flash.filters::GlowFilter");
