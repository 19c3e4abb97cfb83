import type { ByteArray, Context3D, Matrix3D } from "molehill";
import { SIZE, type Surface } from "../contenders/surface.ts";

const VERTEX_SHADER = "m44 op, va0, vc0\nmov v0, va1";
const FRAGMENT_SHADER = "mov oc, v0";

/** One red triangle that covers the back buffer. */
const VERTICES = [-1, -1, 1, 0, 0, -1, 3, 1, 0, 0, 3, -1, 1, 0, 0];

export function drawTriangle(
  context: Context3D,
  assemble: (stage: string, source: string) => ByteArray,
  matrix: Matrix3D,
): void {
  context.configureBackBuffer(SIZE, SIZE, 0, false);
  const program = context.createProgram();
  program.upload(assemble("vertex", VERTEX_SHADER), assemble("fragment", FRAGMENT_SHADER));
  const vertices = context.createVertexBuffer(3, 5);
  vertices.uploadFromVector(VERTICES, 0, 3);
  const indices = context.createIndexBuffer(3);
  indices.uploadFromVector([0, 1, 2], 0, 3);
  context.setProgram(program);
  context.setVertexBufferAt(0, vertices, 0, "float2");
  context.setVertexBufferAt(1, vertices, 2, "float3");
  context.setProgramConstantsFromMatrix("vertex", 0, matrix, true);
  context.clear();
  context.drawTriangles(indices);
  context.present();
}

/** Waits for GL, and notes the time if the triangle is there. */
export function finish(surface: Surface): void {
  const pixel = new Uint8Array(4);
  surface.read(1, pixel);
  if (pixel[0] === 255 && pixel[1] === 0) Reflect.set(globalThis, "firstFrameAt", performance.now());
}
