import { Bounds } from "../tree/Bounds.ts";

const FLAT_STEPS = 16;

/** One coordinate of a Bézier curve, by de Casteljau's steps. */
function along(controls: readonly number[], t: number): number {
  const values = [...controls];
  for (let count = values.length - 1; count > 0; count--) {
    for (let i = 0; i < count; i++) values[i] += (values[i + 1] - values[i]) * t;
  }
  return values[0];
}

/** Where one coordinate of a curve turns back: the roots of its slope, some of which may be NaN. */
function turningTimes([p, q, r, s]: readonly number[]): number[] {
  if (s === undefined) return [(p - q) / (p - 2 * q + r)];
  const [a, b, c] = [s - p + 3 * (q - r), 2 * (p - 2 * q + r), q - p];
  const half = -(b + (b < 0 ? -1 : 1) * Math.sqrt(b * b - 4 * a * c)) / 2;
  return [half / a, c / half];
}

function axesOf(x: number, y: number, points: readonly number[]): [xs: number[], ys: number[]] {
  return [
    [x, ...points.filter((_, i) => i % 2 === 0)],
    [y, ...points.filter((_, i) => i % 2 === 1)],
  ];
}

/** The box round a line or curve from (x, y). `points` are x and y in turn; those before the last pair bend it. */
export function segmentBounds(x: number, y: number, points: readonly number[]): Bounds {
  const bounds = new Bounds().addPoint(x, y).addPoint(points[points.length - 2], points[points.length - 1]);
  if (points.length === 2) return bounds;
  const [xs, ys] = axesOf(x, y, points);
  for (const t of [...turningTimes(xs), ...turningTimes(ys)]) {
    if (t > 0 && t < 1) bounds.addPoint(along(xs, t), along(ys, t));
  }
  return bounds;
}

/** The corners, x and y in turn, of straight steps that follow such a line or curve. */
export function flattened(x: number, y: number, points: readonly number[]): readonly number[] {
  if (points.length === 2) return points;
  const [xs, ys] = axesOf(x, y, points);
  return Array.from({ length: 2 * FLAT_STEPS }, (_, i) => along(i % 2 ? ys : xs, ((i >> 1) + 1) / FLAT_STEPS));
}
