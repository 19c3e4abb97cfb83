/** @internal Whole pixels on each side of an image. */
export type Margins = readonly [left: number, top: number, right: number, bottom: number];

/** An effect for `DisplayObject.filters` and `BitmapData.applyFilter`. */
export abstract class BitmapFilter {
  clone(): BitmapFilter {
    return Object.assign(new (this.constructor as new () => BitmapFilter)(), this);
  }

  /** @internal How far the filter spreads an image. */
  $margins(): Margins {
    return [0, 0, 0, 0];
  }

  /** @internal The widest of its margins. */
  $reach(): number {
    return Math.max(...this.$margins());
  }

  /** @internal Filters, in place, an image that has room for that. `scale` is its pixels per stage pixel. */
  abstract $apply(image: ImageData, scale: number): void;
}
