import { flashError, requireArgument } from "../../../as3/errors.ts";
import {
  type Image,
  type Input,
  type Parameter,
  type Placement,
  type RowFunction,
  Sampler,
} from "../../../pixelbender/index.ts";
import { ByteArray } from "../../utils/ByteArray.ts";
import { BitmapData } from "../BitmapData.ts";
import { swapRedAndBlue, toArgb } from "../bitmap/color.ts";
import type { Shader } from "../Shader.ts";
import type { ShaderData } from "../ShaderData.ts";
import { ShaderInput } from "../ShaderInput.ts";
import { ShaderParameter } from "../ShaderParameter.ts";
import { shaderError } from "./errors.ts";

const AS_IT_LIES: Placement = { x: 0, y: 0, scale: 1 };

/** A program that has overwritten the ShaderParameter itself, in place of its `value`, gets the default. */
function numbersOf({ name, cells, metadata }: Parameter, data: ShaderData): number[] {
  const given: ArrayLike<unknown> =
    (data[name] instanceof ShaderParameter ? data[name].value : metadata.get("defaultValue")) ?? [];
  return cells.map((_, i) => {
    const value = i in Object(given) ? given[i] : 0;
    if (typeof value === "number") return value;
    throw flashError(2004, { hint: `Item ${i} of the parameter ${name} is ${value}, not a number.` });
  });
}

/** A kernel sees colours that are not premultiplied. */
function imageOfBitmap(bitmap: BitmapData): Image {
  const data = bitmap.$pixels().slice();
  const pixels = new Int32Array(data.buffer);
  for (let i = 0; i < pixels.length; i++) pixels[i] = swapRedAndBlue(toArgb(pixels[i]));
  return { data, width: bitmap.width, height: bitmap.height, channels: 4 };
}

function imageOf({ name, channels }: Input, data: ShaderData): Image {
  const { input, width, height } = data[name] instanceof ShaderInput ? data[name] : new ShaderInput();
  if (input instanceof BitmapData) return imageOfBitmap(input);
  const args = [name];
  if (!(input instanceof ByteArray || Array.isArray(input) || input instanceof Float32Array)) {
    throw shaderError(2164, { args, hint: `Set data.${name}.input to a BitmapData, a ByteArray or a Vector.` });
  }
  if (width < 1 || height < 1) throw shaderError(2166, { args, hint: `Set data.${name}.width and height.` });
  const floats =
    input instanceof ByteArray
      ? new Float32Array(input.toUint8Array().buffer, 0, input.length >> 2)
      : new Float32Array(input);
  if (floats.length < width * height * channels) {
    const hint = `${width} x ${height} pixels of ${channels} channels need more than its ${floats.length} numbers.`;
    throw shaderError(2165, { args, hint });
  }
  return { data: floats, width, height, channels };
}

/** A shader with copies of the values and images that it had at the start, which gives its result a row at a time. */
export class Evaluation {
  /** Three, or four with alpha. */
  readonly channels: number;
  readonly #run: RowFunction;
  readonly #values: Float64Array;
  readonly #samplers: Sampler[];
  readonly #placement: Placement;

  /** A filter passes what it filters as `subject`, which takes the place of the first input. */
  constructor(shader: Shader, subject?: Image, placement: Placement = AS_IT_LIES) {
    requireArgument(shader, "shader");
    const { data } = shader;
    if (!data) throw shaderError(2171, { hint: "Pass the Shader the bytes of a .pbj file." });
    const { parameters, inputs, output } = data.$kernel;
    this.channels = output.cells.length;
    if (this.channels !== 3 && this.channels !== 4) {
      throw shaderError(2162, { hint: `The kernel's output must have 3 or 4 channels, not ${this.channels}.` });
    }
    this.#samplers = inputs.map((input, i) =>
      subject && i === 0
        ? new Sampler(subject, placement, false)
        : new Sampler(imageOf(input, data), AS_IT_LIES, !subject),
    );
    this.#values = Float64Array.from(parameters.flatMap((parameter) => numbersOf(parameter, data)));
    this.#run = data.$compiled;
    this.#placement = placement;
  }

  /** `row` has `channels` places for each pixel. */
  floats(y: number, row: Float32Array): void {
    this.#run(row, y, this.#placement, this.#values, this.#samplers);
  }

  /** A function that writes a row into `image`, as R, G, B and A that are not premultiplied. */
  painterOf(image: Uint8ClampedArray, width: number): (y: number) => void {
    const { channels } = this;
    const row = new Float32Array(width * channels);
    return (y) => {
      this.floats(y, row);
      for (let from = 0, to = y * width * 4; from < row.length; from += channels, to += 4) {
        image[to] = row[from] * 255;
        image[to + 1] = row[from + 1] * 255;
        image[to + 2] = row[from + 2] * 255;
        image[to + 3] = channels === 4 ? row[from + 3] * 255 : 255;
      }
    };
  }
}
