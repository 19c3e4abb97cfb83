import { nameClass } from "../../as3/declarations.ts";
import type { int } from "../../as3/types.ts";
import type { Untyped } from "../../as3/values.ts";

/** An image that a kernel samples. Its `name` is a property too. */
export class ShaderInput {
  [name: string]: Untyped;
  #index: int = 0;
  #channels: int = 0;
  #input: Untyped = null;
  #width: int = 0;
  #height: int = 0;

  /** @internal */
  static $of(index: int, channels: int): ShaderInput {
    const input = new ShaderInput();
    input.#index = index;
    input.#channels = channels;
    return input;
  }

  get index(): int {
    return this.#index;
  }

  get channels(): int {
    return this.#channels;
  }

  /** A BitmapData, or `channels` numbers for each pixel: in an array, or as little-endian floats in a ByteArray. */
  get input(): Untyped {
    return this.#input;
  }
  set input(input: Untyped) {
    this.#input = input ?? null;
  }

  /** Needed unless the input is a BitmapData, as is `height`. */
  get width(): int {
    return this.#width;
  }
  set width(value: int) {
    this.#width = value | 0;
  }

  get height(): int {
    return this.#height;
  }
  set height(value: int) {
    this.#height = value | 0;
  }

  toString(): string {
    return "[object ShaderInput]";
  }
}

nameClass(ShaderInput, "flash.display::ShaderInput");
