import { flashError } from "../../../as3/errors.ts";
import type { int } from "../../../as3/types.ts";
import { over } from "../bitmap/color.ts";
import { sampleSmoothly } from "../bitmap/draw.ts";
import { surfaceOf } from "../paint/bitmaps.ts";
import { type Canvas2D, createCanvas, extentOf, matrixOf } from "../paint/canvas.ts";
import { unmultiplyImage } from "../paint/pixels.ts";
import { TriangleCulling } from "../TriangleCulling.ts";
import type { Bounds } from "../tree/Bounds.ts";
import type { BitmapFill } from "./fills.ts";

/** A corner, and the place in a bitmap that is pinned to it. `t` is 1 / depth. */
export interface Corner {
  readonly x: number;
  readonly y: number;
  readonly u: number;
  readonly v: number;
  readonly t: number;
}

/** Its corners run clockwise. */
export type Triangle = readonly [Corner, Corner, Corner];

/** Twice the area, which is positive for corners that run clockwise. */
const areaOf = (a: Corner, b: Corner, x: number, y: number): number =>
  (b.x - a.x) * (y - a.y) - (b.y - a.y) * (x - a.x);

function clockwise([a, b, c]: Triangle): Triangle {
  return areaOf(a, b, c.x, c.y) < 0 ? [a, c, b] : [a, b, c];
}

/** The triangles that `Graphics.drawTriangles` was given, less those that are culled. */
export function readTriangles(
  vertices: number[],
  indices: int[] | null,
  uvtData: number[] | null,
  culling: string,
): Triangle[] {
  const refuse = (hint: string): never => {
    throw flashError(2004, { hint });
  };
  if (!Object.values<string>(TriangleCulling).includes(culling)) refuse(`"${culling}" is not a TriangleCulling.`);
  const count = vertices.length / 2;
  if (count % 1) refuse("vertices must hold an x and a y for each corner.");
  if ((indices?.length ?? count) % 3) refuse("There must be three corners for each triangle.");
  const stride = uvtData && uvtData.length >= 3 * count ? 3 : 2;
  const corners = Array.from({ length: count }, (_, i) => ({
    x: vertices[2 * i] || 0,
    y: vertices[2 * i + 1] || 0,
    u: uvtData?.[stride * i] || 0,
    v: uvtData?.[stride * i + 1] || 0,
    t: (stride === 3 && uvtData?.[3 * i + 2]) || 1,
  }));
  const triangles: Triangle[] = [];
  for (let i = 0; i < (indices?.length ?? count); i += 3) {
    const [a, b, c] = [i, i + 1, i + 2].map((at) => corners[indices ? indices[at] : at]);
    // Flash stops at an index that names no corner.
    if (!a || !b || !c) break;
    const area = areaOf(a, b, c.x, c.y);
    if (culling === "none" || (culling === "positive" ? area < 0 : area > 0)) triangles.push(clockwise([a, b, c]));
  }
  return triangles;
}

/** Draws pixel by pixel: a canvas has no perspective, and would leave a seam between each two triangles. */
export function paintTextured(
  canvas: Canvas2D,
  triangles: readonly Triangle[],
  fill: BitmapFill,
  bounds: Bounds,
): void {
  const transform = canvas.getTransform();
  const {
    x: left,
    y: top,
    width,
    height,
  } = bounds.transformed(matrixOf(transform)).roundOut().intersect(extentOf(canvas)).toRectangle();
  const texture = surfaceOf(fill.bitmap);
  if (!texture || !(width > 0 && height > 0)) return;
  const image = new ImageData(width, height);
  const pixels = new Int32Array(image.data.buffer);
  const texel = (unit: number, size: number): number =>
    Math.min(Math.max(fill.repeat ? unit - Math.floor(unit) : unit, 0) * size, size - 0.001) || 0;
  const place = (corner: Corner): Corner => ({
    ...corner,
    x: transform.a * corner.x + transform.c * corner.y + transform.e - left,
    y: transform.b * corner.x + transform.d * corner.y + transform.f - top,
  });

  for (const triangle of triangles) {
    const [a, b, c] = clockwise([place(triangle[0]), place(triangle[1]), place(triangle[2])]);
    const [firstX, lastX] = [Math.max(Math.floor(Math.min(a.x, b.x, c.x)), 0), Math.max(a.x, b.x, c.x)];
    const [firstY, lastY] = [Math.max(Math.floor(Math.min(a.y, b.y, c.y)), 0), Math.max(a.y, b.y, c.y)];
    for (let y = firstY; y < lastY && y < height; y++) {
      for (let x = firstX; x < lastX && x < width; x++) {
        // Sampling just off the centre gives a pixel on a shared edge to only one of its two triangles.
        const [atX, atY] = [x + 0.500013, y + 0.500007];
        const [toA, toB, toC] = [areaOf(b, c, atX, atY), areaOf(c, a, atX, atY), areaOf(a, b, atX, atY)];
        if (!(toA > 0 && toB > 0 && toC > 0)) continue;
        const sum = toA * a.t + toB * b.t + toC * c.t;
        const u = texel((toA * a.t * a.u + toB * b.t * b.u + toC * c.t * c.u) / sum, texture.width);
        const v = texel((toA * a.t * a.v + toB * b.t * b.v + toC * c.t * c.v) / sum, texture.height);
        const pixel = fill.smooth ? sampleSmoothly(texture, u, v) : texture.pixels[(v | 0) * texture.width + (u | 0)];
        pixels[y * width + x] = over(pixel, pixels[y * width + x]);
      }
    }
  }
  unmultiplyImage(image);
  const scratch = createCanvas(width, height);
  scratch.putImageData(image, 0, 0);
  canvas.resetTransform();
  canvas.drawImage(scratch.canvas, left, top);
  canvas.setTransform(transform);
}
