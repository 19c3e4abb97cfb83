import { BitmapFilter } from "./BitmapFilter.ts";
import { applyColorMatrix } from "./color-matrix.ts";

/** Makes each of red, green, blue and alpha from a row of five numbers: a multiplier for each, and an offset. */
export class ColorMatrixFilter extends BitmapFilter {
  #matrix: readonly number[] = [1, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 1, 0];

  constructor(matrix: number[] | null = null) {
    super();
    if (matrix) this.matrix = matrix;
  }

  /** Twenty numbers, copied on the way in and out. */
  get matrix(): number[] {
    return [...this.#matrix];
  }
  set matrix(value: number[]) {
    this.#matrix = this.#matrix.map((_, i) => Number(value[i]) || 0);
  }

  override clone(): BitmapFilter {
    return new ColorMatrixFilter(this.matrix);
  }

  /** @internal */
  $reach(): number {
    return 0;
  }

  /** @internal */
  $apply(image: ImageData): void {
    applyColorMatrix(image.data, this.#matrix);
  }
}
