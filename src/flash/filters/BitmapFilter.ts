/** @internal Whole pixels on each side of an image. */
export type Margins = readonly [left: number, top: number, right: number, bottom: number];

/** An effect for `DisplayObject.filters` and `BitmapData.applyFilter`. */
export abstract class BitmapFilter {
  clone(): BitmapFilter {
    return Object.assign(new (this.constructor as new () => BitmapFilter)(), this);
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
   * @internal Filters, in place, an image that has room for that. `scale` is its pixels per stage pixel, and the top
   * left of the whole bitmap or object is at its pixel (x, y).
   */
  abstract $apply(image: ImageData, scale: number, x?: number, y?: number): void;
}
