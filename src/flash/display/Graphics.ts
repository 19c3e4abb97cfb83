import { flashError, requireArgument } from "../../as3/errors.ts";
import type { int, uint } from "../../as3/types.ts";
import { Matrix } from "../geom/Matrix.ts";
import type { BitmapData } from "./BitmapData.ts";
import { CapsStyle } from "./CapsStyle.ts";
import type { DisplayObject } from "./DisplayObject.ts";
import { acceptedValue } from "./errors.ts";
import { GradientType } from "./GradientType.ts";
import { GraphicsPathCommand } from "./GraphicsPathCommand.ts";
import { GraphicsPathWinding } from "./GraphicsPathWinding.ts";
import { Drawing } from "./graphics/Drawing.ts";
import { bitmapFill, gradientFill, solidFill } from "./graphics/fills.ts";
import { InterpolationMethod } from "./InterpolationMethod.ts";
import { JointStyle } from "./JointStyle.ts";
import { LineScaleMode } from "./LineScaleMode.ts";
import { cssColor } from "./paint/canvas.ts";
import { SpreadMethod } from "./SpreadMethod.ts";

/** How far along its tangents the control points of a cubic quarter circle lie. */
const KAPPA = 0.5522847498;

/** How many numbers each of GraphicsPathCommand's values takes. */
const COMMAND_LENGTHS: readonly number[] = [0, 2, 2, 4, 4, 4, 6];

const graphicsOf: WeakMap<DisplayObject, Graphics> = /* @__PURE__ */ new WeakMap();

const clamp = (value: number, low: number, high: number): number => Math.min(Math.max(value || 0, low), high);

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
    this.#edit().setFill(solidFill(color >>> 0, alpha));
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
    requireArgument(colors, "colors");
    const stops = colors.map((color, i) => ({
      color: color >>> 0,
      alpha: alphas?.[i] ?? 1,
      offset: clamp(ratios ? ratios[i] / 255 : i / (colors.length - 1), 0, 1),
    }));
    const fill = gradientFill({
      type: acceptedValue(GradientType, type, "type"),
      stops,
      matrix: matrix?.clone() ?? new Matrix(),
      spread: acceptedValue(SpreadMethod, spreadMethod ?? "pad", "spreadMethod"),
      interpolation: acceptedValue(InterpolationMethod, interpolationMethod ?? "rgb", "interpolationMethod"),
      focalPoint: clamp(focalPointRatio, -0.99, 0.99),
    });
    this.#edit().setFill(stops.length > 0 ? fill : null);
  }

  /** Without `repeat` the fill ends with the bitmap, where Flash would stretch its outer pixels. */
  beginBitmapFill(
    bitmap: BitmapData,
    matrix: Matrix | null = null,
    repeat: boolean = true,
    smooth: boolean = false,
  ): void {
    requireArgument(bitmap, "bitmap");
    this.#edit().setFill(bitmapFill(bitmap, matrix?.clone() ?? new Matrix(), repeat, smooth));
  }

  /** Closes the shape, with the current line, and ends the fill. */
  endFill(): void {
    this.#edit().setFill(null);
  }

  /** With no thickness there is no line; 0 is a hairline. `pixelHinting` has no effect. */
  lineStyle(
    thickness: number = NaN,
    color: uint = 0,
    alpha: number = 1,
    _pixelHinting: boolean = false,
    scaleMode: string = "normal",
    caps: string | null = null,
    joints: string | null = null,
    miterLimit: number = 3,
  ): void {
    const cap = acceptedValue(CapsStyle, caps ?? "round", "caps");
    const line = {
      thickness: clamp(thickness, 0, 255),
      color: cssColor(color >>> 0, alpha),
      scales: scaleMode !== LineScaleMode.NONE,
      cap: cap === "none" ? "butt" : cap,
      join: acceptedValue(JointStyle, joints ?? "round", "joints"),
      miterLimit,
    } as const;
    this.#edit().setLine(Number.isNaN(thickness) ? null : line);
  }

  moveTo(x: number, y: number): void {
    this.#edit().moveTo(x, y);
  }

  lineTo(x: number, y: number): void {
    this.#edit().extend([x, y]);
  }

  curveTo(controlX: number, controlY: number, anchorX: number, anchorY: number): void {
    this.#edit().extend([controlX, controlY, anchorX, anchorY]);
  }

  cubicCurveTo(
    controlX1: number,
    controlY1: number,
    controlX2: number,
    controlY2: number,
    anchorX: number,
    anchorY: number,
  ): void {
    this.#edit().extend([controlX1, controlY1, controlX2, controlY2, anchorX, anchorY]);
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
    const [left, right] = [Math.min(x, x + width), Math.max(x, x + width)];
    const [top, bottom] = [Math.min(y, y + height), Math.max(y, y + height)];
    const rx = clamp(ellipseWidth, 0, right - left) / 2;
    const ry = clamp(Number.isNaN(ellipseHeight) ? ellipseWidth : ellipseHeight, 0, bottom - top) / 2;
    const [bendX, bendY] = [rx * (1 - KAPPA), ry * (1 - KAPPA)];
    const drawing = this.#edit();
    const side = (toX: number, toY: number, ...corner: number[]): void => {
      drawing.extend([toX, toY]);
      if (rx > 0 || ry > 0) drawing.extend(corner);
    };
    drawing.moveTo(left + rx, top);
    side(right - rx, top, right - bendX, top, right, top + bendY, right, top + ry);
    side(right, bottom - ry, right, bottom - bendY, right - bendX, bottom, right - rx, bottom);
    side(left + rx, bottom, left + bendX, bottom, left, bottom - bendY, left, bottom - ry);
    side(left, top + ry, left, top + bendY, left + bendX, top, left + rx, top);
  }

  /** Runs GraphicsPathCommands, each of which takes its coordinates from `data` in turn. */
  drawPath(commands: int[], data: number[], winding: string = "evenOdd"): void {
    const drawing = this.#edit();
    drawing.setFillRule(acceptedValue(GraphicsPathWinding, winding, "winding") === "nonZero" ? "nonzero" : "evenodd");
    let next = 0;
    for (const command of commands ?? []) {
      const length = COMMAND_LENGTHS[command];
      if (!length) continue;
      if (next + length > data.length) throw flashError(2004, { hint: "data is too short for the commands." });
      const points = data.slice(next, next + length);
      const [x, y] = points.slice(-2);
      next += length;
      if (command === GraphicsPathCommand.MOVE_TO || command === GraphicsPathCommand.WIDE_MOVE_TO) drawing.moveTo(x, y);
      else drawing.extend(command === GraphicsPathCommand.WIDE_LINE_TO ? [x, y] : points);
    }
  }

  #edit(): Drawing {
    this.#owner.$content ??= new Drawing();
    this.#owner.$changed();
    return this.#owner.$content as Drawing;
  }
}
