import type { uint } from "../../../as3/types.ts";
import type { BitmapFilter } from "../../filters/BitmapFilter.ts";
import type { ColorTransform } from "../../geom/ColorTransform.ts";
import type { BlendMode } from "../BlendMode.ts";
import type { DisplayObject } from "../DisplayObject.ts";
import type { Bounds } from "./Bounds.ts";

const NONE: readonly never[] = [];

/** How a display object is drawn, apart from where. */
export class Effects {
  visible: boolean = true;
  alpha: number = 1;
  /** The colour transform without its alpha multiplier; null if that leaves nothing to do. */
  tint: ColorTransform | null = null;
  blendMode: BlendMode = "normal";
  filters: readonly BitmapFilter[] = NONE;
  opaqueBackground: uint | null = null;
  scrollRect: Bounds | null = null;
  scale9Grid: Bounds | null = null;
  cacheAsBitmap: boolean = false;
  mask: DisplayObject | null = null;
  /** The object that this one is the mask of. A mask is not drawn. */
  masked: DisplayObject | null = null;
  /** The siblings that clip it as a timeline's mask layers, besides `mask`. */
  layerMasks: readonly DisplayObject[] = NONE;
  /** Whether it is such a layer, and so is not drawn. */
  isLayerMask: boolean = false;
}
