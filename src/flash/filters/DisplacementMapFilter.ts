import { nameClass } from "../../as3/declarations.ts";
import type { uint } from "../../as3/types.ts";
import type { BitmapData } from "../display/BitmapData.ts";
import { premultiply, swapRedAndBlue, toArgb } from "../display/bitmap/color.ts";
import { mix } from "../display/bitmap/draw.ts";
import { type Area, clip, wholeArea } from "../display/bitmap/surface.ts";
import { clamp } from "../display/graphics/fills.ts";
import { surfaceOf } from "../display/paint/bitmaps.ts";
import { wordOf, wordsOf } from "../display/paint/pixels.ts";
import { Point } from "../geom/Point.ts";
import { BitmapFilter } from "./BitmapFilter.ts";

/** By BitmapDataChannel. */
const SHIFTS: Readonly<Record<number, number | undefined>> = { 1: 16, 2: 8, 4: 0, 8: 24 };

/** Fetches each pixel from elsewhere: a map's channel of 128 is no move, and each step from that is `scale` / 256 pixels. */
export class DisplacementMapFilter extends BitmapFilter {
  mapBitmap: BitmapData | null;
  /** Where the map's top left lies in the picture. */
  mapPoint: Point | null;
  /** A BitmapDataChannel. */
  componentX: uint;
  componentY: uint;
  scaleX: number;
  scaleY: number;
  /** A DisplacementMapFilterMode. */
  mode: string;
  color: uint;
  alpha: number;

  constructor(
    mapBitmap: BitmapData | null = null,
    mapPoint: Point | null = null,
    componentX: uint = 0,
    componentY: uint = 0,
    scaleX: number = 0,
    scaleY: number = 0,
    mode: string = "wrap",
    color: uint = 0,
    alpha: number = 0,
  ) {
    super();
    this.mapBitmap = mapBitmap;
    this.mapPoint = new Point((mapPoint?.x ?? 0) | 0, (mapPoint?.y ?? 0) | 0);
    this.componentX = componentX >>> 0;
    this.componentY = componentY >>> 0;
    this.scaleX = scaleX;
    this.scaleY = scaleY;
    this.mode = mode;
    this.color = color & 0xffffff;
    this.alpha = alpha;
  }

  /** @internal */
  $apply(image: ImageData, scale: number, area: Area): void {
    const map = this.mapBitmap && surfaceOf(this.mapBitmap);
    if (!map) return;
    const { left, top, right, bottom } = clip(area, wholeArea(image));
    const { mode, scaleX, scaleY, componentX, componentY } = this;
    const { x: mapLeft, y: mapTop } = this.mapPoint ?? new Point();
    const pixels = wordsOf(image);
    const source = pixels.map(premultiply);
    const outside = premultiply(wordOf(this.color, this.alpha));
    /** In 256ths of a pixel. */
    const move = (argb: number, component: uint, amount: number): number => {
      const shift = SHIFTS[component];
      return shift === undefined ? 0 : Math.round((((argb >> shift) & 255) - 128) * amount * scale);
    };
    const within = (at: number, start: number, end: number): number =>
      mode === "clamp" ? clamp(at, start, end - 1) : at - Math.floor((at - start) / (end - start)) * (end - start);
    const fetch = (x: number, y: number, own: number): number => {
      const isOutside = x < left || y < top || x >= right || y >= bottom;
      if (isOutside && (mode === "ignore" || mode === "color")) return mode === "color" ? outside : own;
      return source[within(y, top, bottom) * image.width + within(x, left, right)];
    };
    for (let y = top; y < bottom; y++) {
      for (let x = left; x < right; x++) {
        const mapX = Math.floor((x - area.left) / scale - mapLeft);
        const mapY = Math.floor((y - area.top) / scale - mapTop);
        if (mapX < 0 || mapY < 0 || mapX >= map.width || mapY >= map.height) continue;
        const argb = toArgb(map.pixels[mapY * map.width + mapX]);
        const [dx, dy] = [move(argb, componentX, scaleX), move(argb, componentY, scaleY)];
        const [fromX, fromY, own] = [x + (dx >> 8), y + (dy >> 8), source[y * image.width + x]];
        const upper = mix(fetch(fromX, fromY, own), fetch(fromX + 1, fromY, own), dx & 255);
        const lower = mix(fetch(fromX, fromY + 1, own), fetch(fromX + 1, fromY + 1, own), dx & 255);
        pixels[y * image.width + x] = swapRedAndBlue(toArgb(mix(upper, lower, dy & 255)));
      }
    }
  }
}

nameClass(DisplacementMapFilter, "flash.filters::DisplacementMapFilter");
