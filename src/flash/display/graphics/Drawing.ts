import { type Canvas2D, measuringCanvas, scaleOf } from "../paint/canvas.ts";
import { Bounds } from "../tree/Bounds.ts";
import type { Content } from "../tree/Content.ts";
import type { Fill } from "./fills.ts";
import { Outline } from "./Outline.ts";

export interface LineStyle {
  readonly thickness: number;
  readonly color: string;
  readonly scales: boolean;
  readonly cap: CanvasLineCap;
  readonly join: CanvasLineJoin;
  readonly miterLimit: number;
}

interface FilledPart {
  readonly outline: Outline;
  readonly fill: Fill;
  rule: CanvasFillRule;
}

interface StrokedPart {
  readonly outline: Outline;
  readonly line: LineStyle;
}

const CURVE_SAMPLES = 32;

/** One coordinate of a Bézier curve, by de Casteljau's steps. */
function along(controls: number[], t: number): number {
  const values = [...controls];
  for (let count = values.length - 1; count > 0; count--) {
    for (let i = 0; i < count; i++) values[i] += (values[i + 1] - values[i]) * t;
  }
  return values[0];
}

/** What a Graphics has drawn: fills and lines in order, and the pen that adds to them. */
export class Drawing implements Content {
  readonly #parts: (FilledPart | StrokedPart)[] = [];
  readonly #bounds: Bounds = new Bounds();
  #filling: FilledPart | null = null;
  #stroking: StrokedPart | null = null;
  #line: LineStyle | null = null;
  #x: number = 0;
  #y: number = 0;

  /** Ends the fill under way, and starts another unless `fill` is null. */
  setFill(fill: Fill | null): void {
    const closingPoint = this.#filling?.outline.closingPoint;
    if (closingPoint) this.extend(closingPoint);
    this.#filling = fill && { outline: new Outline(this.#x, this.#y), fill, rule: "evenodd" };
    if (this.#filling) this.#parts.push(this.#filling);
    // The lines round the new fill go over it.
    this.#stroking = null;
  }

  setFillRule(rule: CanvasFillRule): void {
    if (this.#filling) this.#filling.rule = rule;
  }

  setLine(line: LineStyle | null): void {
    this.#line = line;
    this.#stroking = null;
  }

  moveTo(x: number, y: number): void {
    this.#x = x || 0;
    this.#y = y || 0;
    this.#filling?.outline.moveTo(this.#x, this.#y);
    this.#stroking?.outline.moveTo(this.#x, this.#y);
  }

  /** Draws from the pen to the last of the points, x and y in turn. Those before it bend the line. */
  extend(coordinates: readonly number[]): void {
    const points = coordinates.map((value) => (Number.isFinite(value) ? value : 0));
    if (this.#line && !this.#stroking) {
      this.#stroking = { outline: new Outline(this.#x, this.#y), line: this.#line };
      this.#parts.push(this.#stroking);
    }
    this.#filling?.outline.add(points);
    this.#stroking?.outline.add(points);

    const xs = [this.#x, ...points.filter((_, i) => i % 2 === 0)];
    const ys = [this.#y, ...points.filter((_, i) => i % 2 === 1)];
    const steps = points.length === 2 ? 1 : CURVE_SAMPLES;
    const radius = (this.#line?.thickness ?? 0) / 2;
    for (let i = 0; i <= steps; i++) this.#bounds.addPoint(along(xs, i / steps), along(ys, i / steps), radius);
    [this.#x, this.#y] = points.slice(-2);
  }

  $bounds(): Bounds {
    return this.#bounds;
  }

  $paint(canvas: Canvas2D): void {
    const scale = scaleOf(canvas.getTransform());
    for (const part of this.#parts) {
      if ("fill" in part) {
        part.fill(canvas, part.outline.path, part.rule, this.#bounds);
        continue;
      }
      const { thickness, scales, color, cap, join, miterLimit } = part.line;
      // However far it is scaled down, Flash draws a line a pixel wide.
      canvas.lineWidth = Math.max(scales ? thickness * scale : thickness, 1) / scale;
      canvas.strokeStyle = color;
      canvas.lineCap = cap;
      canvas.lineJoin = join;
      canvas.miterLimit = miterLimit;
      canvas.stroke(part.outline.path);
    }
  }

  $outlines(): Path2D[] {
    return this.#parts.filter((part) => "fill" in part).map((part) => part.outline.path);
  }

  $covers(x: number, y: number): boolean {
    const canvas = measuringCanvas();
    return this.#parts.some((part) => {
      if ("fill" in part) return canvas.isPointInPath(part.outline.path, x, y, part.rule);
      canvas.lineWidth = Math.max(part.line.thickness, 1);
      return canvas.isPointInStroke(part.outline.path, x, y);
    });
  }
}
