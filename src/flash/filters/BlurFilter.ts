import { nameClass } from "../../as3/declarations.ts";
import type { int } from "../../as3/types.ts";
import { premultiplyImage, unmultiplyImage } from "../display/paint/pixels.ts";
import { BitmapFilter, type Margins } from "./BitmapFilter.ts";
import { blurMargins, blurPlane, channelOf } from "./pixels/blur.ts";

/** Averages each pixel over a box `blurX` by `blurY`, `quality` times over. */
export class BlurFilter extends BitmapFilter {
  blurX: number;
  blurY: number;
  quality: int;

  constructor(blurX: number = 4, blurY: number = 4, quality: int = 1) {
    super();
    this.blurX = blurX;
    this.blurY = blurY;
    this.quality = quality | 0;
  }

  /** @internal */
  override $margins(): Margins {
    return blurMargins(this);
  }

  /** @internal */
  $apply(image: ImageData, scale: number): void {
    premultiplyImage(image);
    for (let channel = 0; channel < 4; channel++) {
      const plane = channelOf(image, channel);
      blurPlane(plane, image.width, this, scale);
      for (let i = 0; i < plane.length; i++) image.data[4 * i + channel] = plane[i];
    }
    unmultiplyImage(image);
  }
}

nameClass(BlurFilter, "flash.filters::BlurFilter");
