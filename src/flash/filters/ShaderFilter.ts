import { nameClass } from "../../as3/declarations.ts";
import type { int } from "../../as3/types.ts";
import type { Area } from "../display/bitmap/surface.ts";
import type { Shader } from "../display/Shader.ts";
import { Evaluation } from "../display/shader/Evaluation.ts";
import { shaderError } from "../display/shader/errors.ts";
import { BitmapFilter, type Margins } from "./BitmapFilter.ts";

/** Runs a Shader over an image, which takes the place of its first input. Its clones share the Shader. */
export class ShaderFilter extends BitmapFilter {
  shader: Shader;
  /** How far the result reaches past the image. */
  leftExtension: int = 0;
  topExtension: int = 0;
  rightExtension: int = 0;
  bottomExtension: int = 0;

  constructor(shader: Shader | null = null) {
    super();
    this.shader = shader as Shader;
  }

  /** @internal */
  override get $needsWholeImage(): boolean {
    return true;
  }

  /** @internal */
  override $margins(): Margins {
    return [this.leftExtension, this.topExtension, this.rightExtension, this.bottomExtension];
  }

  /** @internal */
  $apply({ data, width, height }: ImageData, scale: number, { left: x, top: y }: Area): void {
    const subject = { data: new Uint8Array(data), width, height, channels: 4 };
    const evaluation = new Evaluation(this.shader, subject, { x, y, scale });
    if (this.shader.data.$kernel.inputs.length === 0) throw shaderError(2167, { hint: "A filter needs an input." });
    const paint = evaluation.painterOf(data, width);
    for (let row = 0; row < height; row++) paint(row);
  }
}

nameClass(ShaderFilter, "flash.filters::ShaderFilter");
