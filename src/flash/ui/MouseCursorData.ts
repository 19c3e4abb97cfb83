import { nameClass } from "../../as3/declarations.ts";
import { flashError } from "../../as3/errors.ts";
import type { BitmapData } from "../display/BitmapData.ts";
import { imageOf } from "../display/paint/bitmaps.ts";
import { dataUrlOf } from "../display/paint/canvas.ts";
import { Point } from "../geom/Point.ts";

/** A picture for `Mouse.registerCursor`. */
export class MouseCursorData {
  /** Only the first shows: a browser's cursor does not move. */
  data: BitmapData[] = null as never;
  hotSpot: Point = new Point();
  frameRate: number = 0;

  /** @internal */
  $toCss(): string {
    const image = this.data?.[0] && imageOf(this.data[0]);
    if (!image) throw flashError(2004, { hint: "A cursor's data needs a BitmapData." });
    return `url("${dataUrlOf(image, "image/png")}") ${this.hotSpot.x | 0} ${this.hotSpot.y | 0}, default`;
  }
}

nameClass(MouseCursorData, "flash.ui::MouseCursorData");
