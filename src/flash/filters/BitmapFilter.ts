/** An effect for `DisplayObject.filters`. */
export abstract class BitmapFilter {
  clone(): BitmapFilter {
    return Object.assign(new (this.constructor as new () => BitmapFilter)(), this);
  }

  /** @internal How many pixels the filter spreads an image, at most. */
  abstract $reach(): number;

  /** @internal Filters, in place, an image that has room for that. `scale` is its pixels per stage pixel. */
  abstract $apply(image: ImageData, scale: number): void;
}
