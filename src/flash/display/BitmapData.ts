import { nameClass } from "../../as3/declarations.ts";
import { flashError, numberedError, requireArgument, wrongType } from "../../as3/errors.ts";
import { type int, uint } from "../../as3/values.ts";
import { vectorOf } from "../../as3/vector-mark.ts";
import { vectorType } from "../../as3/vectors.ts";
import type { BitmapFilter } from "../filters/BitmapFilter.ts";
import type { ColorTransform } from "../geom/ColorTransform.ts";
import { Matrix } from "../geom/Matrix.ts";
import { Point } from "../geom/Point.ts";
import { Rectangle } from "../geom/Rectangle.ts";
import { ByteArray } from "../utils/ByteArray.ts";
import type { Bitmap } from "./Bitmap.ts";
import { blendFor } from "./bitmap/blend.ts";
import { colorTransformer, OPAQUE, onlyRaisesAlpha, swapRedAndBlue, toArgb, toPixel } from "./bitmap/color.ts";
import * as copy from "./bitmap/copy.ts";
import { drawSurface } from "./bitmap/draw.ts";
import { filteredArea, filterPixels, readImage } from "./bitmap/filter.ts";
import { type ImageSource, pixelsOfImage, sizeOfImage } from "./bitmap/image.ts";
import { withoutMetadata } from "./bitmap/metadata.ts";
import { noise, perlinNoise } from "./bitmap/noise.ts";
import * as rows from "./bitmap/rows.ts";
import { colorBounds, difference, floodFill, histogram, overlaps } from "./bitmap/search.ts";
import {
  type Area,
  areaOf,
  createSurface,
  forEachIndex,
  forEachRow,
  roundedArea,
  type Surface,
  shifted,
  type Transfer,
  transferOf,
  wholeArea,
} from "./bitmap/surface.ts";
import { displayError } from "./errors.ts";

/** 16384 x 16384: the largest canvas or texture that browsers give. */
const MAX_PIXELS = 2 ** 28;

/** What `BitmapData.draw` takes: a BitmapData or a display object. */
export interface IBitmapDrawable {
  readonly width: number;
  readonly height: number;
  /** @internal Gives what it covers of `area`, already transformed. */
  $rasterize?(area: Area, matrix: Matrix): Picture | null;
}

/** What `BitmapData.encode` takes. The options hold the encoder, so a program that names none carries none. */
export interface Encoder {
  /** @internal */
  $encode(image: ImageData, transparent: boolean): Uint8Array;
}

/** @internal Pixels, and where their top left belongs. */
export interface Picture {
  readonly bitmap: BitmapData;
  readonly x: number;
  readonly y: number;
}

/**
 * Pixels in memory; it needs no DOM. Colours go in and come out as 0xAARRGGBB, but as in Flash they are stored
 * premultiplied: a faint pixel loses precision, a clear one loses its colour, and textures get premultiplied texels.
 */
export class BitmapData {
  #surface: Surface | null;
  #version: number = 0;
  /** @internal Gives the pixels of a class that is linked to an image, which ignores its constructor's arguments. */
  declare $link?: () => BitmapData;

  /** It may have up to 2^28 pixels. */
  constructor(width: int, height: int, transparent: boolean = true, fillColor: uint = 0xffffffff) {
    if (this.$link) {
      this.#surface = this.$link().clone().#surface;
      return;
    }
    width |= 0;
    height |= 0;
    if (width < 1 || height < 1 || width * height > MAX_PIXELS) {
      throw flashError(2015, { hint: `A bitmap has from 1 to ${MAX_PIXELS} pixels, not ${width} x ${height}.` });
    }
    this.#surface = createSurface(width, height, Boolean(transparent));
    const pixel = toPixel(fillColor, transparent);
    if (pixel !== 0) this.#surface.pixels.fill(pixel);
  }

  /**
   * Copies a loaded image, canvas, video frame or ImageData. The browser has applied any colour profile by then,
   * which Flash did not; `BitmapData.decode` gives the colours in the file.
   */
  static fromImage(source: ImageSource, transparent: boolean = true): BitmapData {
    requireArgument(source, "source");
    const [width, height] = sizeOfImage(source);
    const bitmap = new BitmapData(width, height, transparent, 0);
    bitmap.#surface = { ...bitmap.#read(), pixels: pixelsOfImage(source, width, height, transparent) };
    bitmap.$version++;
    return bitmap;
  }

  /** Decodes an image file in a browser or worker. Like Flash, it ignores colour profiles, gamma and EXIF rotation. */
  static async decode(file: Blob, transparent: boolean = true): Promise<BitmapData> {
    const image = await createImageBitmap(await withoutMetadata(file), { colorSpaceConversion: "none" });
    try {
      return BitmapData.fromImage(image, transparent);
    } finally {
      image.close();
    }
  }

  get width(): int {
    return this.#read().width;
  }

  get height(): int {
    return this.#read().height;
  }

  get transparent(): boolean {
    return this.#read().transparent;
  }

  get rect(): Rectangle {
    return new Rectangle(0, 0, this.width, this.height);
  }

  /** @internal */
  get $disposed(): boolean {
    return this.#surface === null;
  }

  /** @internal Rises on each change. Whoever writes through `$pixels` raises it. */
  get $version(): number {
    return this.#version;
  }

  /** @internal */
  set $version(version: number) {
    this.#write();
    this.#version = version;
  }

  /** @internal The live, premultiplied bytes R, G, B, A, from the top row down. */
  $pixels(): Uint8Array {
    return new Uint8Array(this.#read().pixels.buffer);
  }

  clone(): BitmapData {
    const { width, height, transparent, pixels } = this.#read();
    const clone = new BitmapData(width, height, transparent, 0);
    clone.#write().pixels.set(pixels);
    return clone;
  }

  /** Frees the pixels. Anything else then throws #2015. */
  dispose(): void {
    this.#surface = null;
    this.#version++;
  }

  /** Does nothing: a Bitmap is repainted at most once a frame anyway. */
  lock(): void {}

  /** Does nothing: see `lock`. */
  unlock(_changeRect: Rectangle | null = null): void {}

  /** 0xRRGGBB, or 0 outside the bitmap. */
  getPixel(x: int, y: int): uint {
    return this.getPixel32(x, y) & 0xffffff;
  }

  /** 0xAARRGGBB, or 0 outside the bitmap. */
  getPixel32(x: int, y: int): uint {
    const surface = this.#read();
    const index = indexOf(surface, x, y);
    return index < 0 ? 0 : toArgb(surface.pixels[index]) >>> 0;
  }

  /** Sets the colour and keeps the pixel's alpha. */
  setPixel(x: int, y: int, color: uint): void {
    const surface = this.#write();
    const index = indexOf(surface, x, y);
    if (index >= 0)
      surface.pixels[index] = toPixel((surface.pixels[index] & OPAQUE) | (color & ~OPAQUE), surface.transparent);
  }

  setPixel32(x: int, y: int, color: uint): void {
    const surface = this.#write();
    const index = indexOf(surface, x, y);
    if (index >= 0) surface.pixels[index] = toPixel(color, surface.transparent);
  }

  /** The colours in `rect`, row by row, as unsigned ints. The position is left at the end. */
  getPixels(rect: Rectangle): ByteArray {
    const bytes = new ByteArray();
    this.copyPixelsToByteArray(rect, bytes);
    return bytes;
  }

  copyPixelsToByteArray(rect: Rectangle, data: ByteArray): void {
    rows.copyToBytes(this.#read(), areaOf(this.#read(), rect), data);
  }

  /** Reads an unsigned int for each pixel. If they run out it throws EOFError, keeping the pixels set so far. */
  setPixels(rect: Rectangle, inputByteArray: ByteArray): void {
    rows.copyFromBytes(this.#write(), areaOf(this.#read(), rect), inputByteArray);
  }

  /** The colours in `rect`, row by row. */
  getVector(rect: Rectangle): uint[] {
    return vectorOf(uint, rows.toVector(this.#read(), areaOf(this.#read(), rect)));
  }

  setVector(rect: Rectangle, inputVector: ArrayLike<uint>): void {
    rows.copyFromVector(this.#write(), rect, inputVector);
  }

  /** Writes `rect` as an image file, at the position of `byteArray` or into a new one. */
  encode(rect: Rectangle, compressor: object, byteArray: ByteArray | null = null): ByteArray {
    const surface = this.#read();
    const area = areaOf(surface, rect, "rectangle");
    requireArgument(compressor, "compressor");
    if (!("$encode" in compressor))
      throw flashError(2004, { hint: "Pass a PNGEncoderOptions or a JPEGEncoderOptions." });
    if (area.right === area.left) throw flashError(2006, { hint: `${rect} holds none of the bitmap's pixels.` });
    const bytes = byteArray ?? new ByteArray();
    bytes.writeBytes((compressor as Encoder).$encode(readImage(surface, area), surface.transparent));
    return bytes;
  }

  /** Replaces the pixels in `rect`, without blending. */
  fillRect(rect: Rectangle, color: uint): void {
    const surface = this.#write();
    const pixel = toPixel(color, surface.transparent);
    forEachRow(surface, areaOf(surface, rect), (start, end) => surface.pixels.fill(pixel, start, end));
  }

  floodFill(x: int, y: int, color: uint): void {
    const surface = this.#write();
    const index = indexOf(surface, x, y);
    if (index >= 0) floodFill(surface, index, toPixel(color, surface.transparent));
  }

  /** Moves the picture. What it uncovers keeps its old pixels. */
  scroll(x: int, y: int): void {
    const surface = this.#write();
    copy.replacePixels(shifted(surface, surface, wholeArea(surface), x | 0, y | 0));
  }

  colorTransform(rect: Rectangle, colorTransform: ColorTransform): void {
    const surface = this.#write();
    const area = areaOf(surface, rect);
    requireArgument(colorTransform, "colorTransform");
    if (onlyRaisesAlpha(colorTransform)) return;
    const transform = colorTransformer(colorTransform);
    forEachIndex(surface, area, (i) => {
      surface.pixels[i] = toPixel(transform(toArgb(surface.pixels[i])), surface.transparent);
    });
  }

  /**
   * Draws a BitmapData or a display object over what is there. `clipRect` is in this bitmap's pixels.
   * With `smoothing`, halving a bitmap averages each four pixels, as a mip level needs.
   */
  draw(
    source: IBitmapDrawable,
    matrix: Matrix | null = null,
    colorTransform: ColorTransform | null = null,
    blendMode: string | null = null,
    clipRect: Rectangle | null = null,
    smoothing: boolean = false,
  ): void {
    const target = this.#read();
    requireArgument(source, "source");
    const area = clipRect ? areaOf(target, clipRect) : wholeArea(target);
    const brush = { matrix, colorTransform, smoothing, blend: blendFor(blendMode ?? "normal", target.transparent) };
    if (source instanceof BitmapData) {
      // These two modes work on layers of the display list, and Flash skips them for a bare BitmapData.
      if (blendMode !== "alpha" && blendMode !== "erase") drawSurface(source.#read(), target, area, brush);
    } else if (isBitmap(source) && !source.$hasEffects()) {
      brush.smoothing ||= source.smoothing;
      if (source.bitmapData) drawSurface(source.bitmapData.#read(), target, area, brush);
    } else if (source.$rasterize) {
      const picture = source.$rasterize(area, matrix ?? new Matrix());
      const shift = picture && new Matrix(1, 0, 0, 1, picture.x, picture.y);
      if (picture) drawSurface(picture.bitmap.#read(), target, area, { ...brush, matrix: shift });
    } else {
      const hint = "draw takes a BitmapData or a display object. BitmapData.fromImage converts an image or a canvas.";
      throw displayError(2005, { args: [0, "IBitmapDrawable"], hint });
    }
    this.#write();
  }

  /** The same as `draw`: there is only one quality. */
  drawWithQuality(
    source: IBitmapDrawable,
    matrix: Matrix | null = null,
    colorTransform: ColorTransform | null = null,
    blendMode: string | null = null,
    clipRect: Rectangle | null = null,
    smoothing: boolean = false,
    _quality: string | null = null,
  ): void {
    this.draw(source, matrix, colorTransform, blendMode, clipRect, smoothing);
  }

  /** Copies without scaling. It blends if `mergeAlpha` is set or this bitmap is opaque, and otherwise replaces. */
  copyPixels(
    sourceBitmapData: BitmapData,
    sourceRect: Rectangle,
    destPoint: Point,
    alphaBitmapData: BitmapData | null = null,
    alphaPoint: Point | null = null,
    mergeAlpha: boolean = false,
  ): void {
    const transfer = this.#transfer(sourceBitmapData, sourceRect, destPoint);
    const blend = mergeAlpha || !this.transparent;
    const { x, y } = alphaPoint ?? new Point();
    // Flash does not apply a picture's alpha to itself a second time.
    const ownAlpha = alphaBitmapData === sourceBitmapData && x === sourceRect.x && y === sourceRect.y;
    if (alphaBitmapData?.transparent && !ownAlpha) {
      copy.copyMasked(
        transfer,
        alphaBitmapData.#read(),
        (destPoint.x | 0) - (x | 0),
        (destPoint.y | 0) - (y | 0),
        blend,
      );
    } else if (blend) {
      copy.overlayPixels(transfer);
    } else {
      copy.replacePixels(transfer);
    }
  }

  /** Replaces pixels with filtered ones, over all of `generateFilterRect`, which may be more than `sourceRect`. */
  applyFilter(sourceBitmapData: BitmapData, sourceRect: Rectangle, destPoint: Point, filter: BitmapFilter): void {
    const { source, target, dx, dy } = this.#transfer(sourceBitmapData, sourceRect, destPoint);
    requireArgument(filter, "filter");
    filterPixels(source, roundedArea(sourceRect, "sourceRect"), target, dx, dy, filter);
  }

  /** `sourceRect`, grown by as far as the filter spreads it. */
  generateFilterRect(sourceRect: Rectangle, filter: BitmapFilter): Rectangle {
    requireArgument(filter, "filter");
    const { left, top, right, bottom } = filteredArea(this.#read(), roundedArea(sourceRect, "sourceRect"), filter);
    return new Rectangle(left, top, right - left, bottom - top);
  }

  /** Copies one `BitmapDataChannel` into another. */
  copyChannel(
    sourceBitmapData: BitmapData,
    sourceRect: Rectangle,
    destPoint: Point,
    sourceChannel: uint,
    destChannel: uint,
  ): void {
    copy.copyChannel(this.#transfer(sourceBitmapData, sourceRect, destPoint), sourceChannel >>> 0, destChannel >>> 0);
  }

  /** Mixes each channel: a multiplier of 0 keeps this bitmap's, and 256 takes the source's. */
  merge(
    sourceBitmapData: BitmapData,
    sourceRect: Rectangle,
    destPoint: Point,
    redMultiplier: uint,
    greenMultiplier: uint,
    blueMultiplier: uint,
    alphaMultiplier: uint,
  ): void {
    const transfer = this.#transfer(sourceBitmapData, sourceRect, destPoint);
    copy.merge(transfer, [blueMultiplier, greenMultiplier, redMultiplier, alphaMultiplier]);
  }

  /** Looks each channel up in its array of 256 colours, and adds the four results. */
  paletteMap(
    sourceBitmapData: BitmapData,
    sourceRect: Rectangle,
    destPoint: Point,
    redArray: ArrayLike<uint> | null = null,
    greenArray: ArrayLike<uint> | null = null,
    blueArray: ArrayLike<uint> | null = null,
    alphaArray: ArrayLike<uint> | null = null,
  ): void {
    copy.paletteMap(this.#transfer(sourceBitmapData, sourceRect, destPoint), [
      blueArray,
      greenArray,
      redArray,
      alphaArray,
    ]);
  }

  /** Sets to `color` each pixel where `(source & mask) operation (threshold & mask)` holds, and counts them. */
  threshold(
    sourceBitmapData: BitmapData,
    sourceRect: Rectangle,
    destPoint: Point,
    operation: string,
    threshold: uint,
    color: uint = 0,
    mask: uint = 0xffffffff,
    copySource: boolean = false,
  ): uint {
    const transfer = this.#transfer(sourceBitmapData, sourceRect, destPoint);
    requireArgument(operation, "operationStr");
    const holds = copy.comparisonFor(operation);
    // Flash tests the premultiplied colour.
    const test = (pixel: number): boolean => holds((swapRedAndBlue(pixel) & mask) >>> 0, (threshold & mask) >>> 0);
    return copy.replaceMatching(transfer, test, color, copySource);
  }

  /** Copies scattered pixels, or fills them if the source is this bitmap. Pass the result as the next call's seed. */
  pixelDissolve(
    sourceBitmapData: BitmapData,
    sourceRect: Rectangle,
    destPoint: Point,
    randomSeed: int = 0,
    numPixels: int = 0,
    fillColor: uint = 0,
  ): int {
    const transfer = this.#transfer(sourceBitmapData, sourceRect, destPoint);
    numPixels |= 0;
    if (numPixels < 0)
      throw numberedError(RangeError, 2027, `Parameter numPixels must be a non-negative number; got ${numPixels}.`);
    return copy.dissolve(transfer, randomSeed | 0, numPixels, fillColor);
  }

  /** Fills with random values. A seed gives the picture that it gave in Flash. */
  noise(randomSeed: int, low: uint = 0, high: uint = 255, channelOptions: uint = 7, grayScale: boolean = false): void {
    noise(this.#write(), randomSeed | 0, low & 255, high & 255, channelOptions, grayScale);
  }

  /** Fills with Perlin noise whose largest features are `baseX` by `baseY` pixels. `stitch` makes it tile. */
  perlinNoise(
    baseX: number,
    baseY: number,
    numOctaves: uint,
    randomSeed: int,
    stitch: boolean,
    fractalNoise: boolean,
    channelOptions: uint = 7,
    grayScale: boolean = false,
    offsets: readonly Point[] | null = null,
  ): void {
    const options = {
      baseX,
      baseY,
      octaves: numOctaves >>> 0,
      seed: randomSeed | 0,
      stitch,
      fractal: fractalNoise,
      offsets,
    };
    perlinNoise(this.#write(), channelOptions, grayScale, options);
  }

  /** The box around the pixels where `(pixel & mask) == color`, or around the others if `findColor` is false. */
  getColorBoundsRect(mask: uint, color: uint, findColor: boolean = true): Rectangle {
    return colorBounds(this.#read(), mask, color, Boolean(findColor));
  }

  /** 256 counts each for red, green, blue and alpha. */
  histogram(hRect: Rectangle | null = null): number[][] {
    const channels = histogram(this.#read(), areaOf(this.#read(), hRect ?? this.rect));
    return vectorOf(
      vectorType(Number),
      channels.map((counts) => vectorOf(Number, counts)),
    );
  }

  /** 0 if the two are the same, -3 or -4 if their widths or heights differ, or else a picture of the differences. */
  compare(otherBitmapData: BitmapData): BitmapData | int {
    const { width, height, pixels } = this.#read();
    const other = BitmapData.#readArgument(otherBitmapData, "otherBitmapData");
    if (width !== other.width) return -3;
    if (height !== other.height) return -4;
    if (pixels.every((pixel, i) => pixel === other.pixels[i])) return 0;
    const result = new BitmapData(width, height, true, 0);
    result.#write().pixels.set(pixels.map((pixel, i) => difference(pixel, other.pixels[i])));
    return result;
  }

  /** Whether this bitmap, placed at `firstPoint`, is opaque enough at a Point, in a Rectangle or under another bitmap. */
  hitTest(
    firstPoint: Point,
    firstAlphaThreshold: uint,
    secondObject: object,
    secondBitmapDataPoint: Point | null = null,
    secondAlphaThreshold: uint = 1,
  ): boolean {
    const surface = this.#read();
    requireArgument(firstPoint, "firstPoint");
    const alpha = Math.min(255, firstAlphaThreshold >>> 0);
    const offset = ({ x, y }: Point | Rectangle): [int, int] => [
      (x | 0) - (firstPoint.x | 0),
      (y | 0) - (firstPoint.y | 0),
    ];
    if (secondObject instanceof Point) return this.getPixel32(...offset(secondObject)) >>> 24 >= Math.max(1, alpha);
    if (secondObject instanceof Rectangle) {
      const rect = new Rectangle(...offset(secondObject), secondObject.width | 0, secondObject.height | 0);
      return overlaps(shifted(surface, surface, areaOf(surface, rect), 0, 0), alpha, alpha);
    }
    const other = isBitmap(secondObject) ? secondObject.bitmapData : secondObject;
    if (!(other instanceof BitmapData)) throw displayError(2005, { args: [0, "BitmapData"] });
    const source = other.#read();
    requireArgument(secondBitmapDataPoint, "secondBitmapDataPoint");
    const transfer = shifted(source, surface, wholeArea(surface), ...offset(secondBitmapDataPoint));
    return overlaps(transfer, Math.min(255, secondAlphaThreshold >>> 0), alpha);
  }

  #read(): Surface {
    if (!this.#surface) throw flashError(2015, { hint: "This BitmapData has been disposed." });
    return this.#surface;
  }

  #write(): Surface {
    const surface = this.#read();
    surface.half = undefined;
    this.#version++;
    return surface;
  }

  #transfer(source: BitmapData, sourceRect: Rectangle, destPoint: Point): Transfer {
    const target = this.#write();
    return transferOf(BitmapData.#readArgument(source, "sourceBitmapData"), sourceRect, target, destPoint);
  }

  static #readArgument(bitmapData: BitmapData, parameter: string): Surface {
    requireArgument(bitmapData, parameter);
    if (!(bitmapData instanceof BitmapData)) throw wrongType(bitmapData, "flash.display.BitmapData");
    return bitmapData.#read();
  }
}

/** The index of a pixel, or -1 outside the surface. */
function indexOf({ width, height }: Surface, x: int, y: int): number {
  return x >>> 0 < width && y >>> 0 < height ? (y | 0) * width + (x | 0) : -1;
}

function isBitmap(object: object | null): object is Pick<Bitmap, "bitmapData" | "smoothing" | "$hasEffects"> {
  return "bitmapData" in Object(object) && "pixelSnapping" in Object(object);
}

nameClass(BitmapData, "flash.display::BitmapData", { description: { implements: ["flash.display::IBitmapDrawable"] } });
