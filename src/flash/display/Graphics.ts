import { nameClass } from "../../as3/declarations.ts";
import { flashError, requireArgument } from "../../as3/errors.ts";
import { interfaceType } from "../../as3/interfaces.ts";
import type { int, uint } from "../../as3/types.ts";
import { vectorOf } from "../../as3/vector-mark.ts";
import type { Matrix } from "../geom/Matrix.ts";
import type { BitmapData } from "./BitmapData.ts";
import { CapsStyle } from "./CapsStyle.ts";
import type { DisplayObject } from "./DisplayObject.ts";
import { acceptedValue, exactValue } from "./errors.ts";
import { GraphicsPathCommand } from "./GraphicsPathCommand.ts";
import { GraphicsPathWinding } from "./GraphicsPathWinding.ts";
import { Drawing } from "./graphics/Drawing.ts";
import { bitmapFill, clamp, type Fill, gradientFill, solidFill } from "./graphics/fills.ts";
import { graphicsDataOf } from "./graphics/read-back.ts";
import { readTriangles } from "./graphics/triangles.ts";
import type { IGraphicsData } from "./IGraphicsData.ts";
import { JointStyle } from "./JointStyle.ts";
import type { Bounds } from "./tree/Bounds.ts";
import type { Content } from "./tree/Content.ts";
import { globalMatrix } from "./tree/geometry.ts";

/** How far along its tangents the control points of a cubic quarter circle lie. */
const KAPPA = 0.5522847498;

/** How many numbers each of GraphicsPathCommand's values takes. */
const COMMAND_LENGTHS: readonly number[] = [0, 2, 2, 4, 4, 4, 6];

const graphicsOf: WeakMap<DisplayObject, Graphics> = /* @__PURE__ */ new WeakMap();

/** The vector drawing of a Shape or Sprite. Where the shapes of one fill overlap, they cut holes in each other. */
export class Graphics {
  readonly #owner: DisplayObject;

  /** @internal */
  constructor(owner: DisplayObject) {
    if (!owner) throw flashError(2012, { args: ["Graphics$"], hint: "Use the graphics of a Shape or Sprite." });
    this.#owner = owner;
  }

  /** @internal */
  static $of(owner: DisplayObject): Graphics {
    const graphics = graphicsOf.get(owner) ?? new Graphics(owner);
    graphicsOf.set(owner, graphics);
    return graphics;
  }

  /** Removes the drawing, and forgets the fill and the line style. */
  clear(): void {
    if (!this.#owner.$content) return;
    this.#owner.$content = null;
    this.#owner.$changed();
  }

  beginFill(color: uint, alpha: number = 1): void {
    this.$edit().setFill(solidFill(color, alpha));
  }

  /** `ratios` place the colours from 0 to 255; `Matrix.createGradientBox` makes the matrix. */
  beginGradientFill(
    type: string,
    colors: uint[],
    alphas: number[] | null,
    ratios: number[] | null,
    matrix: Matrix | null = null,
    spreadMethod: string = "pad",
    interpolationMethod: string = "rgb",
    focalPointRatio: number = 0,
  ): void {
    this.$edit().setFill(
      gradientFill(type, colors, alphas, ratios, matrix, spreadMethod, interpolationMethod, focalPointRatio),
    );
  }

  /** Without `repeat`, the bitmap's outer pixels are stretched. */
  beginBitmapFill(
    bitmap: BitmapData,
    matrix: Matrix | null = null,
    repeat: boolean = true,
    smooth: boolean = false,
  ): void {
    this.$edit().setFill(bitmapFill(bitmap, matrix, repeat, smooth));
  }

  /** Closes the shape, with the current line, and ends the fill. */
  endFill(): void {
    this.$edit().setFill(null);
  }

  /** With no thickness there is no line; 0 is a hairline. `pixelHinting` has no effect. */
  lineStyle(
    thickness: number = NaN,
    color: uint = 0,
    alpha: number = 1,
    pixelHinting: boolean = false,
    scaleMode: string = "normal",
    caps: string | null = null,
    joints: string | null = null,
    miterLimit: number = 3,
  ): void {
    const line = {
      thickness: clamp(thickness, 0, 255),
      fill: solidFill(color, alpha),
      pixelHinting,
      scaleMode,
      caps: acceptedValue(CapsStyle, caps ?? "round", "caps"),
      joints: acceptedValue(JointStyle, joints ?? "round", "joints"),
      miterLimit: clamp(miterLimit, 1, 255),
    };
    this.$edit().line = Number.isNaN(thickness) ? null : line;
  }

  /** Colours the line that `lineStyle` has set up. */
  lineGradientStyle(
    type: string,
    colors: uint[],
    alphas: number[] | null,
    ratios: number[] | null,
    matrix: Matrix | null = null,
    spreadMethod: string = "pad",
    interpolationMethod: string = "rgb",
    focalPointRatio: number = 0,
  ): void {
    this.$setLineFill(
      gradientFill(type, colors, alphas, ratios, matrix, spreadMethod, interpolationMethod, focalPointRatio),
    );
  }

  /** Colours the line that `lineStyle` has set up. */
  lineBitmapStyle(
    bitmap: BitmapData,
    matrix: Matrix | null = null,
    repeat: boolean = true,
    smooth: boolean = false,
  ): void {
    this.$setLineFill(bitmapFill(bitmap, matrix, repeat, smooth));
  }

  moveTo(x: number, y: number): void {
    this.$edit().moveTo(x, y);
  }

  lineTo(x: number, y: number): void {
    this.$edit().extend([x, y]);
  }

  curveTo(controlX: number, controlY: number, anchorX: number, anchorY: number): void {
    this.$edit().extend([controlX, controlY, anchorX, anchorY]);
  }

  cubicCurveTo(
    controlX1: number,
    controlY1: number,
    controlX2: number,
    controlY2: number,
    anchorX: number,
    anchorY: number,
  ): void {
    this.$edit().extend([controlX1, controlY1, controlX2, controlY2, anchorX, anchorY]);
  }

  drawRect(x: number, y: number, width: number, height: number): void {
    this.drawRoundRect(x, y, width, height, 0, 0);
  }

  drawCircle(x: number, y: number, radius: number): void {
    this.drawEllipse(x - radius, y - radius, 2 * radius, 2 * radius);
  }

  /** `x` and `y` are the top left of the box round the ellipse. */
  drawEllipse(x: number, y: number, width: number, height: number): void {
    this.drawRoundRect(x, y, width, height, Infinity, Infinity);
  }

  drawRoundRect(
    x: number,
    y: number,
    width: number,
    height: number,
    ellipseWidth: number,
    ellipseHeight: number = NaN,
  ): void {
    const rx = clamp(ellipseWidth, 0, Math.abs(width)) / 2;
    const ry = clamp(Number.isNaN(ellipseHeight) ? ellipseWidth : ellipseHeight, 0, Math.abs(height)) / 2;
    this.#drawBox(x, y, width, height, [rx, rx, rx, rx], [ry, ry, ry, ry]);
  }

  drawRoundRectComplex(
    x: number,
    y: number,
    width: number,
    height: number,
    topLeftRadius: number,
    topRightRadius: number,
    bottomLeftRadius: number,
    bottomRightRadius: number,
  ): void {
    const most = Math.min(Math.abs(width), Math.abs(height)) / 2;
    const radii = [topLeftRadius, topRightRadius, bottomRightRadius, bottomLeftRadius].map((r) => clamp(r, 0, most));
    this.#drawBox(x, y, width, height, radii, radii);
  }

  /** Runs GraphicsPathCommands, each of which takes its coordinates from `data` in turn, until either runs out. */
  drawPath(commands: int[], data: number[], winding: string = "evenOdd"): void {
    const rule = exactValue(GraphicsPathWinding, winding, "winding") === "nonZero" ? "nonzero" : "evenodd";
    if (!commands?.length || !data?.length) return;
    if (data.length % 2) throw flashError(2004, { hint: "data must hold an x and a y for each point." });
    const drawing = this.$edit();
    drawing.setFillRule(rule);
    let next = 0;
    for (const command of commands) {
      const length = COMMAND_LENGTHS[command];
      if (length === 0) continue;
      if (!(next + length <= data.length)) return;
      const points = Array.from({ length }, (_, i) => data[next + i]);
      const [x, y] = points.slice(-2);
      next += length;
      if (command === GraphicsPathCommand.MOVE_TO || command === GraphicsPathCommand.WIDE_MOVE_TO) drawing.moveTo(x, y);
      else drawing.extend(command === GraphicsPathCommand.WIDE_LINE_TO ? [x, y] : points);
    }
  }

  /** `uvtData` pins a bitmap fill to each corner: u and v from 0 to 1 and, for perspective, t as 1 / depth. */
  drawTriangles(
    vertices: number[],
    indices: int[] | null = null,
    uvtData: number[] | null = null,
    culling: string = "none",
  ): void {
    const triangles = readTriangles(vertices ?? [], indices, uvtData, culling);
    this.$edit().addTriangles(triangles, Boolean(uvtData?.length));
  }

  drawGraphicsData(graphicsData: IGraphicsData[]): void {
    for (const item of graphicsData ?? []) item?.$drawWith(this);
  }

  /** The drawing, with those of all objects below it if `recurse` is set, in the stage's coordinates. */
  readGraphicsData(recurse: boolean = true): IGraphicsData[] {
    const read = (object: DisplayObject): IGraphicsData[] => [
      ...(object.$content instanceof Drawing ? graphicsDataOf(object.$content, globalMatrix(object)) : []),
      ...(recurse ? object.$children.flatMap(read) : []),
    ];
    return vectorOf(interfaceType("flash.display::IGraphicsData"), read(this.#owner));
  }

  /** Replaces the drawing with another's. It is cheap: the two share what has been drawn. */
  copyFrom(sourceGraphics: Graphics): void {
    requireArgument(sourceGraphics, "sourceGraphics");
    const source = sourceGraphics.#owner.$content;
    this.#owner.$content = source instanceof Drawing ? Drawing.copyOf(source) : null;
    this.#owner.$changed();
  }

  /** @internal */
  $setLineFill(fill: Fill | null): void {
    const drawing = this.$edit();
    drawing.line = drawing.line && fill && { ...drawing.line, fill };
  }

  /** @internal */
  $edit(): Drawing {
    const held = (this.#owner.$content as Drawing | null) ?? new Drawing();
    const drawing = held.isShared ? Drawing.copyOf(held) : held;
    this.#owner.$content = drawing;
    this.#owner.$changed();
    return drawing;
  }

  /** @internal The drawing so far, for any number of Shapes to take as their `$content`. */
  $freeze(bounds: Bounds, edges: Bounds = bounds): Content {
    return this.$edit().share(bounds, edges);
  }

  /** The radii go clockwise from the top left. */
  #drawBox(x: number, y: number, width: number, height: number, rx: number[], ry: number[]): void {
    const [left, right] = [Math.min(x, x + width), Math.max(x, x + width)];
    const [top, bottom] = [Math.min(y, y + height), Math.max(y, y + height)];
    const drawing = this.$edit();
    /** A side up to (fromX, fromY), and a quarter ellipse from there that cuts off the corner. */
    const side = (fromX: number, fromY: number, cornerX: number, cornerY: number, toX: number, toY: number): void => {
      const bent = (endX: number, endY: number): number[] => [
        endX + (cornerX - endX) * KAPPA,
        endY + (cornerY - endY) * KAPPA,
      ];
      drawing.extend([fromX, fromY]);
      if (fromX !== toX || fromY !== toY) drawing.extend([...bent(fromX, fromY), ...bent(toX, toY), toX, toY]);
    };
    drawing.moveTo(left + rx[0], top);
    side(right - rx[1], top, right, top, right, top + ry[1]);
    side(right, bottom - ry[2], right, bottom, right - rx[2], bottom);
    side(left + rx[3], bottom, left, bottom, left, bottom - ry[3]);
    side(left, top + ry[0], left, top, left + rx[0], top);
  }
}

nameClass(Graphics, "flash.display::Graphics");
