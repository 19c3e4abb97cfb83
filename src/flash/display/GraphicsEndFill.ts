import { FillData } from "./graphics/FillData.ts";
import type { IGraphicsData, IGraphicsFill } from "./IGraphicsData.ts";

/** `Graphics.endFill`, as data. */
export class GraphicsEndFill extends FillData implements IGraphicsFill, IGraphicsData {
  /** @internal */
  $toFill(): null {
    return null;
  }
}
