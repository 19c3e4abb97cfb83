import { Bounds } from "../tree/Bounds.ts";
import type { Warp } from "../tree/Content.ts";
import { flattened, segmentBounds } from "./curves.ts";

/** A start, and the lines and curves that follow on from it. Each of those is 1, 2 or 3 points, x and y in turn. */
export interface Contour {
  readonly x: number;
  readonly y: number;
  readonly segments: (readonly number[])[];
}

function endOf({ x, y, segments }: Contour): readonly number[] {
  return segments.at(-1)?.slice(-2) ?? [x, y];
}

function isClosed(contour: Contour): boolean {
  const [x, y] = endOf(contour);
  return x === contour.x && y === contour.y;
}

/** A line that comes back to its start is joined there, where an open one gets caps. */
function svgOf(contour: Contour): string {
  const steps = contour.segments.map((points) => "LQC"[points.length / 2 - 1] + points.join());
  return `M${contour.x},${contour.y}${steps.join("")}${steps.length > 1 && isClosed(contour) ? "Z" : ""}`;
}

function polygonOf({ x, y, segments }: Contour): number[] {
  const corners = [x, y];
  for (const points of segments) corners.push(...flattened(corners[corners.length - 2], corners.at(-1) ?? 0, points));
  return corners;
}

/** A path in the making. Only drawing it needs a browser. */
export class Outline {
  readonly contours: Contour[] = [];
  readonly bounds: Bounds = new Bounds();
  #path: Path2D | null = null;
  #polygons: number[][] | null = null;

  constructor(x: number, y: number) {
    this.moveTo(x, y);
  }

  get path(): Path2D {
    // Chromium's closePath takes longer the longer the path is, and its parser does not.
    this.#path ??= new Path2D(this.contours.map(svgOf).join(""));
    return this.#path;
  }

  /** The point that closes the contour being drawn, or null if it is closed already. */
  get closingPoint(): [x: number, y: number] | null {
    const contour = this.contours[this.contours.length - 1];
    return isClosed(contour) ? null : [contour.x, contour.y];
  }

  moveTo(x: number, y: number): void {
    if (this.contours.at(-1)?.segments.length === 0) this.contours.pop();
    this.contours.push({ x, y, segments: [] });
  }

  /** Adds a line, or a curve of one or two control points, whose box is `bounds`. */
  add(points: readonly number[], bounds: Bounds): void {
    this.contours[this.contours.length - 1].segments.push(points);
    this.bounds.add(bounds);
    this.#path = this.#polygons = null;
  }

  warped(warp: Warp): Outline {
    const result = new Outline(0, 0);
    for (const contour of this.contours) {
      let pen = warp([contour.x, contour.y]);
      result.moveTo(pen[0], pen[1]);
      for (const points of contour.segments.map(warp)) {
        result.add(points, segmentBounds(pen[0], pen[1], points));
        pen = points.slice(-2);
      }
    }
    return result;
  }

  encloses(x: number, y: number, rule: CanvasFillRule): boolean {
    let winding = 0;
    for (const p of this.#flat()) {
      for (let from = p.length - 2, to = 0; to < p.length; from = to, to += 2) {
        const [x0, y0, x1, y1] = [p[from], p[from + 1], p[to], p[to + 1]];
        if (y0 <= y !== y1 <= y && x >= x0 + ((x1 - x0) * (y - y0)) / (y1 - y0)) winding += Math.sign(y1 - y0);
      }
    }
    return (rule === "nonzero" ? winding : winding % 2) !== 0;
  }

  passesWithin(distance: number, x: number, y: number): boolean {
    return this.#flat().some((p) => {
      for (let i = 2; i < p.length; i += 2) {
        const [dx, dy, toX, toY] = [p[i] - p[i - 2], p[i + 1] - p[i - 1], x - p[i - 2], y - p[i - 1]];
        const t = Math.min(Math.max((toX * dx + toY * dy) / (dx * dx + dy * dy) || 0, 0), 1);
        if (Math.hypot(toX - t * dx, toY - t * dy) <= distance) return true;
      }
      return false;
    });
  }

  #flat(): number[][] {
    this.#polygons ??= this.contours.map(polygonOf);
    return this.#polygons;
  }
}
