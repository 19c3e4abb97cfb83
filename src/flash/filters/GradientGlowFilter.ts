import { nameClass } from "../../as3/declarations.ts";
import type { Margins } from "./BitmapFilter.ts";
import { GradientFilter } from "./pixels/GradientFilter.ts";
import { castGlow, rampOf, shadowMargins } from "./pixels/shadow.ts";

/** A glow in many colours: from its far edge at ratio 0 to the object at 255. */
export class GradientGlowFilter extends GradientFilter {
  /** @internal */
  override $margins(): Margins {
    return shadowMargins(this);
  }

  /** @internal */
  $apply(image: ImageData, scale: number): void {
    castGlow(image, this, rampOf(this), scale);
  }
}

nameClass(GradientGlowFilter, "flash.filters::GradientGlowFilter");
