import { nameClass } from "../../as3/declarations.ts";
import type { Graphics } from "./Graphics.ts";
import type { IGraphicsData, IGraphicsFill, IGraphicsStroke } from "./IGraphicsData.ts";

/** `Graphics.lineStyle`, as data. With no thickness or no fill there is no line. */
export class GraphicsStroke implements IGraphicsStroke, IGraphicsData {
  thickness: number;
  pixelHinting: boolean;
  scaleMode: string;
  caps: string;
  joints: string;
  miterLimit: number;
  fill: IGraphicsFill | null;

  constructor(
    thickness: number = NaN,
    pixelHinting: boolean = false,
    scaleMode: string = "normal",
    caps: string = "none",
    joints: string = "round",
    miterLimit: number = 3,
    fill: IGraphicsFill | null = null,
  ) {
    this.thickness = thickness;
    this.pixelHinting = pixelHinting;
    this.scaleMode = scaleMode;
    this.caps = caps;
    this.joints = joints;
    this.miterLimit = miterLimit;
    this.fill = fill;
  }

  /** @internal */
  $drawWith(graphics: Graphics): void {
    graphics.lineStyle(
      this.thickness,
      0,
      1,
      this.pixelHinting,
      this.scaleMode,
      this.caps,
      this.joints,
      this.miterLimit,
    );
    graphics.$setLineFill(this.fill?.$toFill() ?? null);
  }
}

nameClass(GraphicsStroke, "flash.display::GraphicsStroke", {
  description: { implements: ["flash.display::IGraphicsStroke", "flash.display::IGraphicsData"] },
});
