import { nameClass } from "../../as3/declarations.ts";
import type { Margins } from "./BitmapFilter.ts";
import { GradientFilter } from "./pixels/GradientFilter.ts";
import { bevelMargins, castBevel, rampOf } from "./pixels/shadow.ts";

/** A bevel in many colours: from the lit edges at ratio 0, through the flat at 128, to the shaded at 255. */
export class GradientBevelFilter extends GradientFilter {
  /** @internal */
  override $margins(): Margins {
    return bevelMargins(this);
  }

  /** @internal */
  $apply(image: ImageData, scale: number): void {
    castBevel(image, this, rampOf(this), scale);
  }
}

nameClass(GradientBevelFilter, "flash.filters::GradientBevelFilter");
