import { ByteArray, Matrix, Matrix3D, Rectangle, Vector3D } from "@awayjs/core";
import { AGALMiniAssembler, BitmapImage2D, ContextWebGL, type Part, Settings } from "@awayjs/stage";
import { AwayContext, bytesOf } from "./awayjs-shim.ts";
import type { Flash } from "./flash.ts";
import { compete } from "./runner.ts";
import { canvasSurface, createCanvas } from "./surface.ts";

// AwayJS antialiases by default, whatever configureBackBuffer is told.
Settings.ENABLE_ANTIALIAS = false;

class BitmapData extends BitmapImage2D {
  /** AwayJS's own draws the pixel on the GPU, for which it needs a whole stage. This is set-up, and is not timed. */
  override setPixel32(x: number, y: number, color: number): void {
    this.fillRect(new Rectangle(x, y, 1, 1), color, true);
  }
}

const awayjs = {
  BitmapData,
  ByteArray,
  Matrix,
  Matrix3D,
  Vector3D,
  vector: (values: number[]) => values,
  rawData: (matrix: Matrix3D) => matrix._rawData,
  assemble: (stage: "vertex" | "fragment", source: string) => new AGALMiniAssembler().assemble(source, stage)[stage],
  bytecode: ({ data }: Part) => bytesOf(data),
  async open() {
    const canvas = createCanvas();
    return { context: new AwayContext(new ContextWebGL(canvas)), surface: canvasSurface(canvas) };
  },
};

compete(() => awayjs as unknown as Flash);
