import type { int, uint } from "../../../as3/types.ts";
import { BitmapFilter } from "../BitmapFilter.ts";

/** The settings that the gradient glow and the gradient bevel share. */
export abstract class GradientFilter extends BitmapFilter {
  distance: number;
  angle: number;
  colors: uint[] | null;
  alphas: number[] | null;
  /** Where each colour lies, from 0 to 255. */
  ratios: number[] | null;
  blurX: number;
  blurY: number;
  strength: number;
  quality: int;
  /** A BitmapFilterType. */
  type: string;
  knockout: boolean;

  constructor(
    distance: number = 4,
    angle: number = 45,
    colors: uint[] | null = null,
    alphas: number[] | null = null,
    ratios: number[] | null = null,
    blurX: number = 4,
    blurY: number = 4,
    strength: number = 1,
    quality: int = 1,
    type: string = "inner",
    knockout: boolean = false,
  ) {
    super();
    this.distance = distance;
    this.angle = angle;
    this.colors = [...(colors ?? [])];
    this.alphas = [...(alphas ?? [])];
    this.ratios = [...(ratios ?? [])];
    this.blurX = blurX;
    this.blurY = blurY;
    this.strength = strength;
    this.quality = quality | 0;
    this.type = type;
    this.knockout = knockout;
  }
}
