import { nameClass } from "../../as3/declarations.ts";
import type { int, uint } from "../../as3/types.ts";
import { BitmapFilter, type Margins } from "./BitmapFilter.ts";
import { castShadow, shadowMargins } from "./pixels/shadow.ts";

/** A shadow `distance` pixels away, at `angle` degrees clockwise from the right. */
export class DropShadowFilter extends BitmapFilter {
  distance: number;
  angle: number;
  color: uint;
  alpha: number;
  blurX: number;
  blurY: number;
  strength: number;
  quality: int;
  inner: boolean;
  knockout: boolean;
  hideObject: boolean;

  constructor(
    distance: number = 4,
    angle: number = 45,
    color: uint = 0,
    alpha: number = 1,
    blurX: number = 4,
    blurY: number = 4,
    strength: number = 1,
    quality: int = 1,
    inner: boolean = false,
    knockout: boolean = false,
    hideObject: boolean = false,
  ) {
    super();
    this.distance = distance;
    this.angle = angle;
    this.color = color & 0xffffff;
    this.alpha = alpha;
    this.blurX = blurX;
    this.blurY = blurY;
    this.strength = strength;
    this.quality = quality | 0;
    this.inner = inner;
    this.knockout = knockout;
    this.hideObject = hideObject;
  }

  /** @internal */
  override $margins(): Margins {
    return shadowMargins(this);
  }

  /** @internal */
  $apply(image: ImageData, scale: number): void {
    castShadow(image, this, scale);
  }
}

nameClass(DropShadowFilter, "flash.filters::DropShadowFilter");
