import { nameClass } from "../../as3/declarations.ts";
import { int } from "../../as3/values.ts";
import { vectorOf } from "../../as3/vector-mark.ts";
import { exactValue } from "./errors.ts";
import type { Graphics } from "./Graphics.ts";
import { GraphicsPathCommand } from "./GraphicsPathCommand.ts";
import { GraphicsPathWinding } from "./GraphicsPathWinding.ts";
import type { IGraphicsData, IGraphicsPath } from "./IGraphicsData.ts";

/** `Graphics.drawPath`, as data. */
export class GraphicsPath implements IGraphicsPath, IGraphicsData {
  #winding: string = "evenOdd";
  commands: int[] | null;
  data: number[] | null;

  constructor(commands: int[] | null = null, data: number[] | null = null, winding: string = "evenOdd") {
    this.commands = commands;
    this.data = data;
    this.winding = winding;
  }

  get winding(): string {
    return this.#winding;
  }
  set winding(value: string) {
    this.#winding = exactValue(GraphicsPathWinding, value, "winding");
  }

  moveTo(x: number, y: number): void {
    this.$add(GraphicsPathCommand.MOVE_TO, x, y);
  }

  lineTo(x: number, y: number): void {
    this.$add(GraphicsPathCommand.LINE_TO, x, y);
  }

  curveTo(controlX: number, controlY: number, anchorX: number, anchorY: number): void {
    this.$add(GraphicsPathCommand.CURVE_TO, controlX, controlY, anchorX, anchorY);
  }

  cubicCurveTo(
    controlX1: number,
    controlY1: number,
    controlX2: number,
    controlY2: number,
    anchorX: number,
    anchorY: number,
  ): void {
    this.$add(GraphicsPathCommand.CUBIC_CURVE_TO, controlX1, controlY1, controlX2, controlY2, anchorX, anchorY);
  }

  wideMoveTo(x: number, y: number): void {
    this.$add(GraphicsPathCommand.WIDE_MOVE_TO, 0, 0, x, y);
  }

  wideLineTo(x: number, y: number): void {
    this.$add(GraphicsPathCommand.WIDE_LINE_TO, 0, 0, x, y);
  }

  /** @internal */
  $add(command: int, ...coordinates: number[]): void {
    this.commands ??= vectorOf<int>(int, []);
    this.data ??= vectorOf<number>(Number, []);
    this.commands.push(command);
    this.data.push(...coordinates);
  }

  /** @internal */
  $drawWith(graphics: Graphics): void {
    if (this.commands && this.data) graphics.drawPath(this.commands, this.data, this.#winding);
  }
}

nameClass(GraphicsPath, "flash.display::GraphicsPath", {
  description: { implements: ["flash.display::IGraphicsPath", "flash.display::IGraphicsData"] },
});
