export interface Image {
  /** Rows from the top: floats as they are, or bytes that stand for 0 to 1. */
  readonly data: Float32Array | Uint8Array;
  readonly width: number;
  readonly height: number;
  /** Numbers for each pixel. */
  readonly channels: number;
}

/** How a kernel's coordinates lie on an image: the pixel that has their origin, and the pixels to a unit. */
export interface Placement {
  readonly x: number;
  readonly y: number;
  readonly scale: number;
}

/** An input of a running kernel. Each lookup returns the same array, so that it allocates nothing. */
export class Sampler {
  readonly #color: Float32Array = new Float32Array(4);
  readonly #image: Image;
  readonly #placement: Placement;
  readonly #clamps: boolean;
  readonly #unit: number;

  /** If it `clamps`, the edge's pixels go on for ever, as in a ShaderJob. In a filter, all outside is 0. */
  constructor(image: Image, placement: Placement, clamps: boolean) {
    this.#image = image;
    this.#placement = placement;
    this.#clamps = clamps;
    this.#unit = image.data instanceof Float32Array ? 1 : 1 / 255;
  }

  nearest(x: number, y: number): Float32Array {
    const { data, width, height, channels } = this.#image;
    const placement = this.#placement;
    const column = Math.floor(x * placement.scale + placement.x);
    const row = Math.floor(y * placement.scale + placement.y);
    const at = (clamp(row, height) * width + clamp(column, width)) * channels;
    const isSeen = this.#reaches(column, width) && this.#reaches(row, height);
    for (let i = 0; i < channels; i++) this.#color[i] = isSeen ? data[at + i] * this.#unit : 0;
    return this.#color;
  }

  /** The middle of a pixel is half a unit from its corner. */
  linear(x: number, y: number): Float32Array {
    const { data, width, height, channels } = this.#image;
    const placement = this.#placement;
    x = x * placement.scale + placement.x - 0.5;
    y = y * placement.scale + placement.y - 0.5;
    const column = Math.floor(x);
    const row = Math.floor(y);
    const across = x - column || 0;
    const down = y - row || 0;
    const leftShare = this.#reaches(column, width) ? 1 - across : 0;
    const rightShare = this.#reaches(column + 1, width) ? across : 0;
    const topShare = this.#reaches(row, height) ? (1 - down) * this.#unit : 0;
    const bottomShare = this.#reaches(row + 1, height) ? down * this.#unit : 0;
    const left = clamp(column, width) * channels;
    const right = clamp(column + 1, width) * channels;
    let top = clamp(row, height) * width * channels;
    let bottom = clamp(row + 1, height) * width * channels;
    for (let i = 0; i < channels; i++, top++, bottom++) {
      this.#color[i] =
        (data[top + left] * leftShare + data[top + right] * rightShare) * topShare +
        (data[bottom + left] * leftShare + data[bottom + right] * rightShare) * bottomShare;
    }
    return this.#color;
  }

  #reaches(index: number, size: number): boolean {
    return this.#clamps || (index >= 0 && index < size);
  }
}

function clamp(index: number, size: number): number {
  return index >= size ? size - 1 : index > 0 ? index | 0 : 0;
}
