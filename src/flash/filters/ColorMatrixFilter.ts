import { nameClass } from "../../as3/declarations.ts";
import { BitmapFilter } from "./BitmapFilter.ts";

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
  $apply({ data }: ImageData): void {
    const m = this.#matrix;
    for (let i = 0; i < data.length; i += 4) {
      const [r, g, b, a] = [data[i], data[i + 1], data[i + 2], data[i + 3]];
      if (a === 0) continue;
      for (let row = 0; row < 20; row += 5) {
        data[i + row / 5] = m[row] * r + m[row + 1] * g + m[row + 2] * b + m[row + 3] * a + m[row + 4];
      }
    }
  }
}

nameClass(ColorMatrixFilter, "flash.filters::ColorMatrixFilter");
