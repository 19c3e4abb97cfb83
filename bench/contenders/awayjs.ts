import { ByteArray, Matrix, Matrix3D, Rectangle, Vector3D } from "@awayjs/core";
import { AGALMiniAssembler, BitmapImage2D, ContextWebGL, type Part, Settings } from "@awayjs/stage";
import { AwayContext, bytesOf } from "./awayjs-shim.ts";
import type { Flash } from "./flash.ts";
import { compete } from "./runner.ts";
import { canvasSurface, createCanvas } from "./surface.ts";

// AwayJS antialiases by default, whatever configureBackBuffer is told.
Settings.ENABLE_ANTIALIAS = false;

class BitmapData extends BitmapImage2D {
  /** To fill on the GPU, as it does by default, AwayJS needs a whole stage. This is set-up, and is not timed. */
  override fillRect(rectangle: Rectangle, color: number): void {
    super.fillRect(rectangle, color, true);
  }
}

const awayjs = {
  BitmapData,
  ByteArray,
  Matrix,
  Matrix3D,
  Rectangle,
  Vector3D,
  vector: (values: number[]) => values,
  byteArray(contents: ArrayBuffer) {
    const bytes = new ByteArray();
    bytes.setArrayBuffer(contents);
    return bytes;
  },
  rawData: (matrix: Matrix3D) => matrix._rawData,
  assemble: (stage: "vertex" | "fragment", source: string) => new AGALMiniAssembler().assemble(source, stage)[stage],
  bytecode: ({ data }: Part) => bytesOf(data),
  async open() {
    const canvas = createCanvas();
    return { context: new AwayContext(new ContextWebGL(canvas)), surface: canvasSurface(canvas) };
  },
};

compete(() => awayjs as unknown as Flash);
