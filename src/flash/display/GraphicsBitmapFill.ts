import { nameClass } from "../../as3/declarations.ts";
import type { Matrix } from "../geom/Matrix.ts";
import type { BitmapData } from "./BitmapData.ts";
import { FillData } from "./graphics/FillData.ts";
import { bitmapFill, type Fill } from "./graphics/fills.ts";
import type { IGraphicsData, IGraphicsFill } from "./IGraphicsData.ts";

/** `Graphics.beginBitmapFill`, as data. */
export class GraphicsBitmapFill extends FillData implements IGraphicsFill, IGraphicsData {
  bitmapData: BitmapData | null;
  matrix: Matrix | null;
  repeat: boolean;
  smooth: boolean;

  constructor(
    bitmapData: BitmapData | null = null,
    matrix: Matrix | null = null,
    repeat: boolean = true,
    smooth: boolean = false,
  ) {
    super();
    this.bitmapData = bitmapData;
    this.matrix = matrix;
    this.repeat = repeat;
    this.smooth = smooth;
  }

  /** @internal */
  $toFill(): Fill | null {
    return this.bitmapData && bitmapFill(this.bitmapData, this.matrix, this.repeat, this.smooth);
  }
}

nameClass(GraphicsBitmapFill, "flash.display::GraphicsBitmapFill", {
  description: { implements: ["flash.display::IGraphicsFill", "flash.display::IGraphicsData"] },
});
