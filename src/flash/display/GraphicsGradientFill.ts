import { nameClass } from "../../as3/declarations.ts";
import type { uint } from "../../as3/types.ts";
import type { Matrix } from "../geom/Matrix.ts";
import { FillData } from "./graphics/FillData.ts";
import { type Fill, gradientFill } from "./graphics/fills.ts";
import type { IGraphicsData, IGraphicsFill } from "./IGraphicsData.ts";

/** `Graphics.beginGradientFill`, as data. */
export class GraphicsGradientFill extends FillData implements IGraphicsFill, IGraphicsData {
  type: string;
  colors: uint[] | null;
  alphas: number[] | null;
  ratios: number[] | null;
  matrix: Matrix | null;
  spreadMethod: string;
  interpolationMethod: string;
  focalPointRatio: number;

  constructor(
    type: string = "linear",
    colors: uint[] | null = null,
    alphas: number[] | null = null,
    ratios: number[] | null = null,
    matrix: Matrix | null = null,
    spreadMethod: string = "pad",
    interpolationMethod: string = "rgb",
    focalPointRatio: number = 0,
  ) {
    super();
    this.type = type;
    this.colors = colors;
    this.alphas = alphas;
    this.ratios = ratios;
    this.matrix = matrix;
    this.spreadMethod = spreadMethod;
    this.interpolationMethod = interpolationMethod;
    this.focalPointRatio = focalPointRatio;
  }

  /** @internal */
  $toFill(): Fill | null {
    const { type, colors, alphas, ratios, matrix, spreadMethod, interpolationMethod, focalPointRatio } = this;
    return gradientFill(type, colors ?? [], alphas, ratios, matrix, spreadMethod, interpolationMethod, focalPointRatio);
  }
}

nameClass(GraphicsGradientFill, "flash.display::GraphicsGradientFill", {
  description: { implements: ["flash.display::IGraphicsFill", "flash.display::IGraphicsData"] },
});
