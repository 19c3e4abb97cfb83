import { nameClass } from "../../as3/declarations.ts";
import { FillData } from "./graphics/FillData.ts";
import type { IGraphicsData, IGraphicsFill } from "./IGraphicsData.ts";

/** `Graphics.endFill`, as data. */
export class GraphicsEndFill extends FillData implements IGraphicsFill, IGraphicsData {
  /** @internal */
  $toFill(): null {
    return null;
  }
}

nameClass(GraphicsEndFill, "flash.display::GraphicsEndFill", {
  description: { implements: ["flash.display::IGraphicsFill", "flash.display::IGraphicsData"] },
});
