import type { uint } from "../../../as3/types.ts";
import type { BitmapFilter } from "../../filters/BitmapFilter.ts";
import type { ColorTransform } from "../../geom/ColorTransform.ts";
import type { DisplayObject } from "../DisplayObject.ts";
import type { CanvasBlendMode } from "../paint/compositing.ts";
import type { Bounds } from "./Bounds.ts";

/** How a display object is drawn, apart from where. */
export class Effects {
  visible: boolean = true;
  alpha: number = 1;
  /** The colour transform without its alpha multiplier; null if that leaves nothing to do. */
  tint: ColorTransform | null = null;
  blendMode: CanvasBlendMode = "normal";
  filters: readonly BitmapFilter[] = [];
  opaqueBackground: uint | null = null;
  scrollRect: Bounds | null = null;
  mask: DisplayObject | null = null;
  /** The object that this one is the mask of. A mask is not drawn. */
  masked: DisplayObject | null = null;
}
