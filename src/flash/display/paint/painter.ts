import { Matrix } from "../../geom/Matrix.ts";
import type { Rectangle } from "../../geom/Rectangle.ts";
import { BitmapData, type Picture } from "../BitmapData.ts";
import type { BlendMode } from "../BlendMode.ts";
import { colorTransformer, swapRedAndBlue } from "../bitmap/color.ts";
import type { Area } from "../bitmap/surface.ts";
import type { DisplayObject } from "../DisplayObject.ts";
import { Bounds } from "../tree/Bounds.ts";
import { boundsOf, isWithin, masksOf, matrixBetween, matrixWithin } from "../tree/geometry.ts";
import { shownContent } from "../tree/nine-slice.ts";
import { BitmapWatch } from "./bitmaps.ts";
import { boxPath, type Canvas2D, createCanvas, cssColor, extentOf } from "./canvas.ts";
import { composite } from "./compositing.ts";
import { silhouettesOf } from "./masks.ts";
import { mapPixels } from "./pixels.ts";

/** Where objects are being painted. */
interface Target {
  readonly canvas: Canvas2D;
  /** Its pixels per stage pixel. */
  readonly pixelScale: number;
  /** Whether it holds one object apart from the rest. Only there do the modes ALPHA and ERASE work. */
  readonly isLayer: boolean;
  /** False within `BitmapData.draw`. */
  readonly isOnScreen: boolean;
  /** The object given to `BitmapData.draw`, whose own colour transform and blend mode are ignored. */
  readonly bare?: DisplayObject;
}

/** An object drawn by itself and filtered, kept for as long as it would come out the same. */
interface Layer {
  readonly key: string;
  readonly picture: Canvas2D;
  readonly bitmaps: BitmapWatch;
}

const layers: WeakMap<DisplayObject, Layer> = /* @__PURE__ */ new WeakMap();

function isShown({ $effects: { visible, alpha, tint, masked, isLayerMask } }: DisplayObject): boolean {
  return visible && (alpha > 0 || (tint?.alphaOffset ?? 0) > 0) && !masked && !isLayerMask;
}

/** How far an object's filters spread it, in stage pixels. */
function filterReach(object: DisplayObject): number {
  return object.$effects.filters.reduce((reach, filter) => reach + filter.$reach(), 0);
}

function shiftedTo({ x, y }: Rectangle, matrix: Matrix): Matrix {
  const shifted = matrix.clone();
  shifted.translate(-x, -y);
  return shifted;
}

/** The whole pixels that drawing an object can touch. Filters ignore an object's scale, but follow `pixelScale`. */
export function paintedBounds(object: DisplayObject, matrix: Matrix, pixelScale: number): Bounds {
  const { $content: content, $effects: effects } = object;
  const overhang = content?.$overhang?.() ?? 0;
  // A line's width need not follow the matrix, so the most that it can be is allowed for.
  const margin =
    pixelScale + (overhang && overhang * Math.max(Math.hypot(matrix.a, matrix.b, matrix.c, matrix.d), pixelScale));
  const bounds = content?.$bounds().transformed(matrix).roundOut(margin) ?? new Bounds();
  for (const child of object.$children) {
    if (isShown(child)) bounds.add(paintedBounds(child, matrixWithin(child, matrix), pixelScale));
  }
  if (effects.opaqueBackground !== null) bounds.add(boundsOf(object, matrix));
  if (effects.scrollRect) bounds.intersect(effects.scrollRect.transformed(matrix));
  return bounds.roundOut(filterReach(object) * pixelScale);
}

/** Draws an object with its children, filters and masks. Its own alpha is the caller's to apply. */
export function paint(canvas: Canvas2D, object: DisplayObject, matrix: Matrix, pixelScale: number): void {
  paintMasked({ canvas, pixelScale, isLayer: false, isOnScreen: true }, object, matrix);
}

/** A new canvas looks its fonts up again, which takes longer than drawing a label. A large one is not worth keeping. */
let spare: OffscreenCanvasRenderingContext2D | null = null;
const MOST_SPARE_PIXELS = 512 * 512;

/** What an object covers of `area`, and where that is; null if it covers nothing. */
export function rasterize(object: DisplayObject, area: Area, matrix: Matrix): Picture | null {
  const place = paintedBounds(object, matrix, 1).intersect(Object.assign(new Bounds(), area)).toRectangle();
  if (place.isEmpty()) return null;
  const canvas = spare ?? createCanvas(0, 0);
  spare = null;
  // Setting its size clears it.
  Object.assign(canvas.canvas, { width: place.width, height: place.height });
  paintMasked(
    { canvas, pixelScale: 1, isLayer: false, isOnScreen: false, bare: object },
    object,
    shiftedTo(place, matrix),
  );
  const image = canvas.getImageData(0, 0, place.width, place.height);
  if (place.width * place.height <= MOST_SPARE_PIXELS) spare = canvas;
  return { bitmap: BitmapData.fromImage(image), x: place.x, y: place.y };
}

function paintMasked(target: Target, object: DisplayObject, matrix: Matrix): void {
  const { canvas, pixelScale } = target;
  const mode = object === target.bare ? "normal" : object.$effects.blendMode;
  if ((mode === "alpha" || mode === "erase") && !target.isLayer) return;
  canvas.save();
  const stencils: ((target: Target, shift: Rectangle) => void)[] = [];
  for (const mask of masksOf(object)) {
    // BitmapData.draw takes an object from its place, but leaves a mask that is not part of it where it was.
    const isLeft = object === target.bare && !isWithin(mask, object);
    const maskMatrix = matrixBetween(mask, isLeft ? object.$holder : object);
    maskMatrix.concat(matrix);
    // A mask's alpha counts only when both it and what it masks are cached as bitmaps.
    if (mask.cacheAsBitmap && object.cacheAsBitmap && mask === object.$effects.mask) {
      stencils.push((stencil, place) => {
        stencil.canvas.globalAlpha = mask.$effects.alpha;
        paintWithEffects(stencil, mask, shiftedTo(place, maskMatrix), "normal");
      });
      continue;
    }
    const shapes = silhouettesOf(mask, maskMatrix);
    canvas.resetTransform();
    if (shapes.length <= 1) canvas.clip(shapes[0]?.path ?? new Path2D(), shapes[0]?.rule ?? "nonzero");
    else {
      // Shapes with holes add up only as pixels.
      stencils.push((stencil, { x, y }) => {
        stencil.canvas.translate(-x, -y);
        for (const { path, rule } of shapes) stencil.canvas.fill(path, rule);
      });
    }
  }
  const place =
    stencils.length > 0 && paintedBounds(object, matrix, pixelScale).intersect(extentOf(canvas)).toRectangle();
  if (!place) paintWithEffects(target, object, matrix, mode);
  else if (!place.isEmpty()) {
    const blank = (): Target => ({ ...target, canvas: createCanvas(place.width, place.height) });
    const picture = blank();
    paintWithEffects(picture, object, shiftedTo(place, matrix), mode === "normal" ? mode : "layer");
    picture.canvas.resetTransform();
    picture.canvas.globalCompositeOperation = "destination-in";
    for (const paintStencil of stencils) {
      const stencil = blank();
      paintStencil(stencil, place);
      picture.canvas.drawImage(stencil.canvas.canvas, 0, 0);
    }
    composite(canvas, picture.canvas, place.x, place.y, mode);
  }
  canvas.restore();
}

function paintWithEffects(target: Target, object: DisplayObject, matrix: Matrix, mode: BlendMode): void {
  const { canvas, pixelScale } = target;
  const { filters } = object.$effects;
  const tint = object === target.bare ? null : object.$effects.tint;
  if (filters.length === 0 && !tint && mode === "normal") {
    paintDirectly(target, object, matrix);
    return;
  }
  const inReach = extentOf(canvas).roundOut(filterReach(object) * pixelScale);
  const place = paintedBounds(object, matrix, pixelScale).intersect(inReach).toRectangle();
  if (place.isEmpty()) return;
  const inLayer = shiftedTo(place, matrix);

  const key = `${object.$revision} ${inLayer} ${place.size} ${pixelScale} ${!tint} ${target.isOnScreen}`;
  let layer = layers.get(object);
  if (layer?.key !== key || layer.bitmaps.isStale) {
    const picture = createCanvas(place.width, place.height);
    const bitmaps = BitmapWatch.during(() => {
      paintDirectly({ ...target, canvas: picture, isLayer: true }, object, inLayer);
      if (filters.length === 0 && !tint) return;
      const image = picture.getImageData(0, 0, place.width, place.height);
      const area = boundsOf(object, inLayer).roundOut();
      for (const filter of filters) filter.$apply(image, pixelScale, area);
      // An offset is added after the multiplier, so then the alpha cannot be left to the caller.
      const tinted = tint && colorTransformer(tint.alphaOffset ? object.transform.colorTransform : tint);
      if (tinted) mapPixels(image, (pixel) => swapRedAndBlue(tinted(swapRedAndBlue(pixel))));
      picture.putImageData(image, 0, 0);
    });
    layer = { key, picture, bitmaps };
    layers.set(object, layer);
  }
  layer.bitmaps.passOn();
  composite(canvas, layer.picture, place.x, place.y, mode);
}

function paintDirectly(target: Target, object: DisplayObject, matrix: Matrix): void {
  const { canvas } = target;
  const { scrollRect, opaqueBackground } = object.$effects;
  canvas.save();
  canvas.setTransform(matrix.a, matrix.b, matrix.c, matrix.d, matrix.tx, matrix.ty);
  if (scrollRect) canvas.clip(boxPath(scrollRect));
  if (opaqueBackground !== null) {
    canvas.fillStyle = cssColor(opaqueBackground);
    canvas.fill(boxPath(boundsOf(object, new Matrix())));
  }
  if (object.$content) {
    canvas.save();
    shownContent(object)?.$paint(canvas, target.pixelScale, target.isOnScreen);
    canvas.restore();
  }
  // Flash fades each child by itself, so the children of a translucent object show through each other.
  const alpha = canvas.globalAlpha;
  for (const child of object.$children) {
    if (!isShown(child)) continue;
    canvas.globalAlpha = Math.min(alpha * (child.$effects.tint?.alphaOffset ? 1 : child.$effects.alpha), 1);
    paintMasked(target, child, matrixWithin(child, matrix));
  }
  canvas.restore();
}
