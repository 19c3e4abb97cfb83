import type { Graphics } from "./Graphics.ts";
import type { Fill } from "./graphics/fills.ts";

/** One step of `Graphics.drawGraphicsData`: a fill, a stroke or a path. */
export interface IGraphicsData {
  /** @internal */
  $drawWith(graphics: Graphics): void;
}

/** What a shape or a GraphicsStroke is coloured with. */
export interface IGraphicsFill extends IGraphicsData {
  /** @internal */
  $toFill(): Fill | null;
}

export interface IGraphicsPath extends IGraphicsData {}

export interface IGraphicsStroke extends IGraphicsData {}
