import { Matrix } from "../../geom/Matrix.ts";
import type { Canvas2D } from "../paint/canvas.ts";
import { Bounds } from "../tree/Bounds.ts";
import type { Content, Silhouette, Warp } from "../tree/Content.ts";
import { segmentBounds } from "./curves.ts";
import { type Fill, fillPath, movedFill } from "./fills.ts";
import { type LineStyle, reachOf, strokeOutline } from "./lines.ts";
import { Outline } from "./Outline.ts";
import { paintTextured, type Triangle } from "./triangles.ts";

interface FilledPart {
  readonly outline: Outline;
  readonly fill: Fill;
  rule: CanvasFillRule;
  /** If given, these place a bitmap fill, and its matrix does not. */
  readonly textured?: readonly Triangle[];
}

interface StrokedPart {
  readonly outline: Outline;
  readonly line: LineStyle;
}

export type Part = FilledPart | StrokedPart;

/** The matrix that lays one box over another. */
function fitting(from: Bounds, to: Bounds): Matrix {
  const a = (to.right - to.left) / (from.right - from.left) || 1;
  const d = (to.bottom - to.top) / (from.bottom - from.top) || 1;
  return new Matrix(a, 0, 0, d, to.left - a * from.left, to.top - d * from.top);
}

/** A gradient or bitmap is stretched evenly with its shape's box, unless `exact` says how the shape has moved. */
export function warpedPart(part: Part, warp: Warp, exact?: Matrix): Part {
  const outline = part.outline.warped(warp);
  const matrix = exact ?? fitting(part.outline.bounds, outline.bounds);
  if ("line" in part) return { outline, line: { ...part.line, fill: movedFill(part.line.fill, matrix) } };
  return { ...part, outline, fill: movedFill(part.fill, matrix) };
}

/** What a Graphics has drawn: fills and lines in order, and the pen that adds to them. */
export class Drawing implements Content {
  readonly parts: Part[] = [];
  /** Whether other objects show it too, so that it must be copied before it is added to. */
  isShared: boolean = false;
  #line: LineStyle | null = null;
  #bounds: Bounds = new Bounds();
  #edges: Bounds = new Bounds();
  #overhang: number = 0;
  #fill: Fill | null = null;
  #filling: FilledPart | null = null;
  #stroking: StrokedPart | null = null;
  #x: number = 0;
  #y: number = 0;

  /** A drawing with the same picture and pen, which shares the finished parts. */
  static copyOf(source: Drawing): Drawing {
    const copy = new Drawing();
    for (const part of source.parts) copy.#addPart(part);
    copy.#bounds.add(source.#bounds);
    copy.#edges.add(source.#edges);
    [copy.#fill, copy.#line, copy.#x, copy.#y] = [source.#fill, source.#line, source.#x, source.#y];
    for (const open of [source.#filling, source.#stroking]) {
      if (!open) continue;
      const own = warpedPart(open, (points) => points, new Matrix());
      copy.parts[source.parts.lastIndexOf(open)] = own;
      if ("fill" in own) copy.#filling = own;
      else copy.#stroking = own;
    }
    return copy;
  }

  /** Ends the drawing so that many objects can show it, with the bounds that its author recorded. */
  share(bounds: Bounds, edges: Bounds): this {
    this.setFill(null);
    this.line = null;
    [this.isShared, this.#bounds, this.#edges] = [true, bounds, edges];
    return this;
  }

  get line(): LineStyle | null {
    return this.#line;
  }
  set line(line: LineStyle | null) {
    this.#line = line;
    this.#stroking = null;
  }

  /** Ends the fill under way, and starts another unless `fill` is null. */
  setFill(fill: Fill | null): void {
    const closingPoint = this.#filling?.outline.closingPoint;
    if (closingPoint) this.extend(closingPoint);
    this.#fill = fill;
    this.#filling = null;
    // The lines round the new fill go over it.
    this.#stroking = null;
  }

  setFillRule(rule: CanvasFillRule): void {
    const part = this.#openFill();
    if (part) part.rule = rule;
  }

  moveTo(x: number, y: number): void {
    this.#x = Number.isFinite(x) ? x : 0;
    this.#y = Number.isFinite(y) ? y : 0;
    this.#filling?.outline.moveTo(this.#x, this.#y);
    this.#stroking?.outline.moveTo(this.#x, this.#y);
  }

  /** Draws from the pen to the last of the points, x and y in turn. Those before it bend the line. */
  extend(coordinates: readonly number[]): void {
    const points = coordinates.map((value) => (Number.isFinite(value) ? value : 0));
    const bounds = segmentBounds(this.#x, this.#y, points);
    this.#openFill()?.outline.add(points, bounds);
    if (this.#line) {
      this.#stroking ??= this.#addPart({ outline: new Outline(this.#x, this.#y), line: this.#line });
      this.#stroking.outline.add(points, bounds);
    }
    this.#edges.add(bounds);
    this.#bounds.add(bounds, (this.#line?.thickness ?? 0) / 2);
    this.#x = points[points.length - 2];
    this.#y = points[points.length - 1];
  }

  /** Unlike other shapes of one fill, triangles that overlap cut no holes in each other. */
  addTriangles(triangles: readonly Triangle[], isTextured: boolean): void {
    const fill = this.#fill;
    this.setFill(fill);
    const textured = isTextured ? triangles : undefined;
    if (fill) this.#filling = this.#addPart({ outline: new Outline(0, 0), fill, rule: "nonzero", textured });
    for (const [a, b, c] of triangles) {
      this.moveTo(a.x, a.y);
      for (const { x, y } of [b, c, a]) this.extend([x, y]);
    }
    this.setFill(fill);
  }

  $bounds(): Bounds {
    return this.#bounds;
  }

  $edges(): Bounds {
    return this.#edges;
  }

  $overhang(): number {
    return this.#overhang;
  }

  $paint(canvas: Canvas2D, pixelScale: number): void {
    for (const part of this.parts) {
      const { outline } = part;
      if (outline.bounds.isEmpty) continue;
      if ("line" in part) strokeOutline(canvas, outline, part.line, pixelScale);
      else if (part.textured && part.fill.type === "bitmap")
        paintTextured(canvas, part.textured, part.fill, outline.bounds);
      else fillPath(canvas, part.fill, outline.path, part.rule, outline.bounds);
    }
  }

  $silhouettes(): Silhouette[] {
    return this.parts.filter((part) => "fill" in part).map(({ outline, rule }) => ({ path: outline.path, rule }));
  }

  $covers(x: number, y: number): boolean {
    return this.parts.some((part) =>
      "fill" in part
        ? part.outline.bounds.contains(x, y) && part.outline.encloses(x, y, part.rule)
        : part.outline.passesWithin(Math.max(part.line.thickness, 1) / 2, x, y),
    );
  }

  $warped(warp: Warp, lineScale: number): Content {
    const result = new Drawing();
    for (const original of this.parts) {
      const part = warpedPart(original, warp);
      const thickness = "line" in part ? part.line.thickness * lineScale : 0;
      result.#addPart("line" in part ? { ...part, line: { ...part.line, thickness } } : part);
      result.#bounds.add(part.outline.bounds, thickness / 2);
    }
    return result;
  }

  #openFill(): FilledPart | null {
    if (this.#fill) {
      this.#filling ??= this.#addPart({ outline: new Outline(this.#x, this.#y), fill: this.#fill, rule: "evenodd" });
    }
    return this.#filling;
  }

  #addPart<Added extends Part>(part: Added): Added {
    this.parts.push(part);
    if ("line" in part) this.#overhang = Math.max(this.#overhang, (part.line.thickness / 2) * reachOf(part.line));
    return part;
  }
}
