import { type Canvas2D, cssColor } from "../paint/canvas.ts";
import type { Bounds } from "../tree/Bounds.ts";
import type { Gradient, GradientStop } from "./fills.ts";

/** Before its matrix moves it, a gradient spans this many pixels each side of the origin. */
const GRADIENT_RADIUS = 819.2;
const MOST_REPEATS = 256;
const LINEAR_RGB_STEPS = 16;
const GAMMA = 2.2;

/** A canvas gradient only pads, so one that repeats is laid out as many times over as it takes to cover `area`. */
export function canvasGradient(canvas: Canvas2D, gradient: Gradient, area: Bounds): CanvasGradient {
  const { type, spread, focalPoint } = gradient;
  const farthest = Math.hypot(Math.max(-area.left, area.right), Math.max(-area.top, area.bottom));
  const extra = spread === "pad" ? 0 : Math.min(Math.ceil((2 * farthest) / GRADIENT_RADIUS) || 0, MOST_REPEATS);
  const first = type === "linear" ? -extra : 0;
  const count = extra + 1 - first;
  const focus = focalPoint * GRADIENT_RADIUS;
  const result =
    type === "linear"
      ? canvas.createLinearGradient(-count * GRADIENT_RADIUS, 0, count * GRADIENT_RADIUS, 0)
      : canvas.createRadialGradient(focus, 0, 0, focus * (1 - count), 0, count * GRADIENT_RADIUS);

  const given = gradient.interpolation === "rgb" ? gradient.stops : mixedInLinearRGB(gradient.stops);
  const stops = [{ ...given[0], offset: 0 }, ...given, { ...given[given.length - 1], offset: 1 }];
  const mirrored = stops.map((stop) => ({ ...stop, offset: 1 - stop.offset })).reverse();
  for (let i = 0; i < count; i++) {
    for (const { color, alpha, offset } of spread === "reflect" && (first + i) % 2 ? mirrored : stops) {
      result.addColorStop((i + offset) / count, cssColor(color, alpha));
    }
  }
  return result;
}

function mixedInLinearRGB(stops: readonly GradientStop[]): GradientStop[] {
  return stops.flatMap((from, index) => {
    const to = stops[index + 1];
    if (!to) return [from];
    return Array.from({ length: LINEAR_RGB_STEPS }, (_, step) => {
      const mix = (start: number, end: number): number => start + ((end - start) * step) / LINEAR_RGB_STEPS;
      const channel = (shift: number): number => {
        const light = mix(((from.color >> shift) & 255) ** GAMMA, ((to.color >> shift) & 255) ** GAMMA);
        return Math.round(light ** (1 / GAMMA)) << shift;
      };
      const color = channel(16) | channel(8) | channel(0);
      return { color, alpha: mix(from.alpha, to.alpha), offset: mix(from.offset, to.offset) };
    });
  });
}
