import { nameClass } from "../../as3/declarations.ts";
import type { Area } from "../display/bitmap/surface.ts";

/** @internal Whole pixels on each side of an image. */
export type Margins = readonly [left: number, top: number, right: number, bottom: number];

/** An effect for `DisplayObject.filters` and `BitmapData.applyFilter`. */
export abstract class BitmapFilter {
  clone(): BitmapFilter {
    const fields = Object.entries(this).map(([name, value]) => [name, Array.isArray(value) ? [...value] : value]);
    return Object.assign(new (this.constructor as new () => BitmapFilter)(), Object.fromEntries(fields));
  }

  /** @internal Whether `applyFilter` works on all of its source, whatever the rectangle. */
  get $needsWholeImage(): boolean {
    return false;
  }

  /** @internal How far the filter spreads an image. */
  $margins(): Margins {
    return [0, 0, 0, 0];
  }

  /** @internal The widest of its margins. */
  $reach(): number {
    return Math.max(...this.$margins());
  }

  /**
   * @internal Filters, in place, an image that has room for that. `scale` is its pixels per stage pixel, and `area`
   * is where the whole bitmap or object lies in it.
   */
  abstract $apply(image: ImageData, scale: number, area: Area): void;
}

nameClass(BitmapFilter, "flash.filters::BitmapFilter");
