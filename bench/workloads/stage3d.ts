import type { BitmapData, ByteArray, Context3D, IndexBuffer3D, Program3D, VertexBuffer3D } from "molehill";
import type { Flash } from "../contenders/flash.ts";
import { cellColor, type Mesh, square, wordsOf } from "./geometry.ts";

export interface Model {
  readonly vertices: VertexBuffer3D;
  readonly indices: IndexBuffer3D;
}

export function uploadProgram(flash: Flash, context: Context3D, vertex: string, fragment: string): Program3D {
  const program = context.createProgram();
  program.upload(flash.assemble("vertex", vertex), flash.assemble("fragment", fragment));
  return program;
}

/** Uploads a mesh and points the streams at it. */
export function useMesh(flash: Flash, context: Context3D, mesh: Mesh, usage: string = "staticDraw"): Model {
  const count = mesh.vertices.length / wordsOf(mesh);
  const vertices = context.createVertexBuffer(count, wordsOf(mesh), usage);
  vertices.uploadFromVector(flash.vector([...mesh.vertices]), 0, count);
  const indices = context.createIndexBuffer(mesh.indices.length);
  indices.uploadFromVector(flash.vector([...mesh.indices]), 0, mesh.indices.length);
  let offset = 0;
  for (const [index, size] of mesh.layout.entries()) {
    context.setVertexBufferAt(index, vertices, offset, `float${size}`);
    offset += size;
  }
  return { vertices, indices };
}

/** Sets up a square that shows the texture in slot 0, and gives its indices. */
export function useViewer(flash: Flash, context: Context3D, flags: string = "nomip"): IndexBuffer3D {
  const fragment = `tex oc, v0, fs0 <2d, nearest, clamp, ${flags}>`;
  context.setProgram(uploadProgram(flash, context, "mov op, va0\nmov v0, va1", fragment));
  context.setSamplerStateAt(0, "clamp", "nearest", flags === "mipnearest" ? flags : "mipnone");
  return useMesh(flash, context, square(1)).indices;
}

export function cellBitmap(flash: Flash, size: number, seed: number): BitmapData {
  const bitmap = new flash.BitmapData(size, size, true, 0xff000000);
  const side = size / 4;
  for (let cell = 0; cell < 16; cell++) {
    const [x, y] = [(cell & 3) * side, (cell >> 2) * side];
    bitmap.fillRect(new flash.Rectangle(x, y, side, side), cellColor(x, y, size, seed));
  }
  return bitmap;
}

export function toByteArray(flash: Flash, data: ArrayBufferView): ByteArray {
  const bytes = flash.byteArray(data.buffer as ArrayBuffer);
  bytes.endian = "littleEndian";
  return bytes;
}

export function drawAlone(context: Context3D, indices: IndexBuffer3D): void {
  context.clear();
  context.drawTriangles(indices);
  context.present();
}
