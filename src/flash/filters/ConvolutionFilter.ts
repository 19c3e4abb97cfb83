import { nameClass } from "../../as3/declarations.ts";
import type { uint } from "../../as3/types.ts";
import { type Area, clip, wholeArea } from "../display/bitmap/surface.ts";
import { clamp as limit } from "../display/graphics/fills.ts";
import { wordOf, wordsOf } from "../display/paint/pixels.ts";
import { BitmapFilter } from "./BitmapFilter.ts";

/** Makes each pixel a weighted sum of those round it: to sharpen, emboss or find edges. */
export class ConvolutionFilter extends BitmapFilter {
  matrixX: number;
  matrixY: number;
  /** The weights, row by row. */
  matrix: number[] | null;
  divisor: number;
  bias: number;
  preserveAlpha: boolean;
  /** Whether the picture's outer pixels go on past its edge. If not, `color` and `alpha` do. */
  clamp: boolean;
  color: uint;
  alpha: number;

  constructor(
    matrixX: number = 0,
    matrixY: number = 0,
    matrix: number[] | null = null,
    divisor: number = 1,
    bias: number = 0,
    preserveAlpha: boolean = true,
    clamp: boolean = true,
    color: uint = 0,
    alpha: number = 0,
  ) {
    super();
    this.matrixX = limit(matrixX | 0, 0, 15);
    this.matrixY = limit(matrixY | 0, 0, 15);
    this.matrix = Array.from({ length: this.matrixX * this.matrixY }, (_, i) => Number(matrix?.[i]) || 0);
    this.divisor = divisor;
    this.bias = bias;
    this.preserveAlpha = preserveAlpha;
    this.clamp = clamp;
    this.color = color & 0xffffff;
    this.alpha = limit(alpha, 0, 1);
  }

  /** @internal */
  override $reach(): number {
    return Math.max(this.matrixX, this.matrixY) >> 1;
  }

  /** @internal */
  $apply(image: ImageData, _scale: number, area: Area): void {
    const { matrixX, matrixY, matrix, bias } = this;
    if (!matrix || matrixX * matrixY === 0) return;
    const { data, width } = image;
    const { left, top, right, bottom } = clip(area, wholeArea(image));
    const source = wordsOf(image).slice();
    const outside = wordOf(this.color, this.alpha);
    const divisor = this.divisor || 1;
    const pixelAt = (x: number, y: number): number => {
      const column = limit(x, left, right - 1);
      const row = limit(y, top, bottom - 1);
      return this.clamp || (column === x && row === y) ? source[row * width + column] : outside;
    };
    for (let y = top; y < bottom; y++) {
      for (let x = left; x < right; x++) {
        let [red, green, blue, alpha] = [0, 0, 0, 0];
        for (let i = 0; i < matrixX * matrixY; i++) {
          const weight = matrix[i];
          if (!weight) continue;
          const pixel = pixelAt(x + (i % matrixX) - (matrixX >> 1), y + ((i / matrixX) | 0) - (matrixY >> 1));
          red += weight * (pixel & 255);
          green += weight * ((pixel >> 8) & 255);
          blue += weight * ((pixel >> 16) & 255);
          alpha += weight * (pixel >>> 24);
        }
        const at = 4 * (y * width + x);
        data[at] = red / divisor + bias;
        data[at + 1] = green / divisor + bias;
        data[at + 2] = blue / divisor + bias;
        if (!this.preserveAlpha) data[at + 3] = alpha / divisor + bias;
      }
    }
  }
}

nameClass(ConvolutionFilter, "flash.filters::ConvolutionFilter");
