import { nameClass } from "../../as3/declarations.ts";
import type { uint } from "../../as3/types.ts";
import { FillData } from "./graphics/FillData.ts";
import { type Fill, solidFill } from "./graphics/fills.ts";
import type { IGraphicsData, IGraphicsFill } from "./IGraphicsData.ts";

/** `Graphics.beginFill`, as data. */
export class GraphicsSolidFill extends FillData implements IGraphicsFill, IGraphicsData {
  color: uint;
  alpha: number;

  constructor(color: uint = 0, alpha: number = 1) {
    super();
    this.color = color >>> 0;
    this.alpha = alpha;
  }

  /** @internal */
  $toFill(): Fill {
    return solidFill(this.color, this.alpha);
  }
}

nameClass(GraphicsSolidFill, "flash.display::GraphicsSolidFill", {
  description: { implements: ["flash.display::IGraphicsFill", "flash.display::IGraphicsData"] },
});
