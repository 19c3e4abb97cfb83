import type { Margins } from "../BitmapFilter.ts";

export interface Blur {
  readonly blurX: number;
  readonly blurY: number;
  readonly quality: number;
}

const boxWidth = (blur: number): number => Math.min(Math.max(blur || 0, 0), 255);
const passes = ({ quality }: Blur): number => Math.min(Math.max(quality | 0, 0), 15);

/** The room round an image for a blurred copy that is moved by (dx, dy). */
export function blurMargins(blur: Blur, dx: number = 0, dy: number = 0): Margins {
  const spread = (box: number): number => Math.ceil(Math.max(boxWidth(box) - 1, 0) / 2) * passes(blur);
  const [x, y] = [spread(blur.blurX), spread(blur.blurY)];
  return [Math.max(x - dx, 0), Math.max(y - dy, 0), Math.max(x + dx, 0), Math.max(y + dy, 0)];
}

/** One channel of an RGBA image, as a plane of its own. */
export function channelOf({ data, width, height }: ImageData, channel: number): Float32Array {
  const plane = new Float32Array(width * height);
  for (let i = 0; i < plane.length; i++) plane[i] = data[4 * i + channel];
  return plane;
}

/** Flash's blur, in place: `quality` passes of a box `blurX` by `blurY`. */
export function blurPlane(plane: Float32Array, width: number, blur: Blur, scale: number): void {
  const height = plane.length / width;
  const sums = new Float64Array(Math.max(width, height) + 1);
  const [boxX, boxY] = [boxWidth(blur.blurX) * scale, boxWidth(blur.blurY) * scale];
  for (let pass = passes(blur); pass > 0; pass--) {
    if (boxX > 1) for (let y = 0; y < height; y++) blurLine(plane, y * width, 1, width, boxX, sums);
    if (boxY > 1) for (let x = 0; x < width; x++) blurLine(plane, x, width, height, boxY, sums);
  }
}

function blurLine(
  plane: Float32Array,
  start: number,
  stride: number,
  count: number,
  box: number,
  sums: Float64Array,
): void {
  for (let i = 0; i < count; i++) sums[i + 1] = sums[i] + plane[start + i * stride];
  for (let i = 0; i < count; i++) {
    plane[start + i * stride] = (sumTo(sums, count, i + 0.5 + box / 2) - sumTo(sums, count, i + 0.5 - box / 2)) / box;
  }
}

/** The sum of a line up to a position that may lie within a pixel. */
function sumTo(sums: Float64Array, count: number, position: number): number {
  if (position <= 0) return 0;
  if (position >= count) return sums[count];
  const whole = position | 0;
  return sums[whole] + (sums[whole + 1] - sums[whole]) * (position - whole);
}
