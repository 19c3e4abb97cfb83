import type { int } from "../../../as3/types.ts";
import { Matrix } from "../../geom/Matrix.ts";
import { BitmapData } from "../BitmapData.ts";
import { colorTransformer, swapRedAndBlue } from "../bitmap/color.ts";
import type { DisplayObject } from "../DisplayObject.ts";
import { Bounds } from "../tree/Bounds.ts";
import { boundsOf, matrixBetween, matrixWithin } from "../tree/geometry.ts";
import { BitmapWatch } from "./bitmaps.ts";
import { type Canvas2D, createCanvas, cssColor, toDOMMatrix } from "./canvas.ts";
import { COMPOSITING } from "./compositing.ts";
import { mapPixels } from "./pixels.ts";

/** An object drawn by itself and filtered, kept for as long as it would come out the same. */
interface Layer {
  readonly key: string;
  readonly image: OffscreenCanvas;
  readonly bitmaps: BitmapWatch;
}

const layers: WeakMap<DisplayObject, Layer> = /* @__PURE__ */ new WeakMap();

function isShown({ $effects: effects }: DisplayObject): boolean {
  return effects.visible && effects.alpha > 0 && !effects.masked;
}

/** How far an object's filters spread it, in stage pixels. */
function filterReach(object: DisplayObject): number {
  return object.$effects.filters.reduce((reach, filter) => reach + filter.$reach(), 0);
}

/** The whole pixels that drawing an object can touch. Filters ignore an object's scale, but follow `pixelScale`. */
export function paintedBounds(object: DisplayObject, matrix: Matrix, pixelScale: number): Bounds {
  const bounds = object.$content?.$bounds().transformed(matrix).roundOut(pixelScale) ?? new Bounds();
  for (const child of object.$children) {
    if (isShown(child)) bounds.add(paintedBounds(child, matrixWithin(child, matrix), pixelScale));
  }
  if (object.$effects.opaqueBackground !== null) bounds.add(boundsOf(object, matrix));
  return bounds.roundOut(filterReach(object) * pixelScale);
}

/** Draws an object with its children and filters. Its own alpha and blend mode are the caller's to apply. */
export function paint(canvas: Canvas2D, object: DisplayObject, matrix: Matrix, pixelScale: number): void {
  const { filters, tint, blendMode, mask } = object.$effects;
  canvas.save();
  if (mask) clipTo(canvas, mask, matrixBetween(mask, object), matrix);
  if (filters.length > 0 || tint || blendMode !== "normal") paintAsLayer(canvas, object, matrix, pixelScale);
  else paintDirectly(canvas, object, matrix, pixelScale);
  canvas.restore();
}

export function rasterize(object: DisplayObject, width: int, height: int, matrix: Matrix): BitmapData {
  const canvas = createCanvas(width, height);
  paint(canvas, object, matrix, 1);
  return BitmapData.fromImage(canvas.getImageData(0, 0, width, height));
}

function paintDirectly(canvas: Canvas2D, object: DisplayObject, matrix: Matrix, pixelScale: number): void {
  const { scrollRect, opaqueBackground } = object.$effects;
  canvas.setTransform(matrix.a, matrix.b, matrix.c, matrix.d, matrix.tx, matrix.ty);
  if (scrollRect) canvas.clip(boxPath(scrollRect));
  if (opaqueBackground !== null) {
    canvas.fillStyle = cssColor(opaqueBackground);
    canvas.fill(boxPath(boundsOf(object, new Matrix())));
  }
  if (object.$content) {
    canvas.save();
    object.$content.$paint(canvas);
    canvas.restore();
  }
  // Flash fades each child by itself, so the children of a translucent object show through each other.
  const alpha = canvas.globalAlpha;
  for (const child of object.$children) {
    if (!isShown(child)) continue;
    canvas.globalAlpha = Math.min(alpha * child.$effects.alpha, 1);
    canvas.globalCompositeOperation = COMPOSITING[child.$effects.blendMode];
    paint(canvas, child, matrixWithin(child, matrix), pixelScale);
  }
}

function paintAsLayer(canvas: Canvas2D, object: DisplayObject, matrix: Matrix, pixelScale: number): void {
  const inReach = Bounds.of(0, 0, canvas.canvas.width, canvas.canvas.height).roundOut(filterReach(object) * pixelScale);
  const { x, y, width, height } = paintedBounds(object, matrix, pixelScale).intersect(inReach).toRectangle();
  if (!(width > 0 && height > 0)) return;
  const inLayer = matrix.clone();
  inLayer.translate(-x, -y);

  const key = `${object.$revision} ${inLayer} ${width} ${height} ${pixelScale}`;
  let layer = layers.get(object);
  if (layer?.key !== key || layer.bitmaps.isStale) {
    const scratch = createCanvas(width, height);
    const bitmaps = BitmapWatch.during(() => paintDirectly(scratch, object, inLayer, pixelScale));
    applyFilters(scratch, object, inLayer, pixelScale);
    layer = { key, image: scratch.canvas, bitmaps };
    layers.set(object, layer);
  }
  layer.bitmaps.passOn();
  canvas.resetTransform();
  canvas.drawImage(layer.image, x, y);
}

function applyFilters(canvas: Canvas2D, object: DisplayObject, matrix: Matrix, pixelScale: number): void {
  const { filters, tint } = object.$effects;
  if (filters.length === 0 && !tint) return;
  const image = canvas.getImageData(0, 0, canvas.canvas.width, canvas.canvas.height);
  const { x, y } = boundsOf(object, matrix).toRectangle();
  for (const filter of filters) filter.$apply(image, pixelScale, Math.floor(x), Math.floor(y));
  const tinted = tint && colorTransformer(tint);
  if (tinted) mapPixels(image, (pixel) => swapRedAndBlue(tinted(swapRedAndBlue(pixel))));
  canvas.putImageData(image, 0, 0);
}

function clipTo(canvas: Canvas2D, mask: DisplayObject, toMasked: Matrix, toCanvas: Matrix): void {
  toMasked.concat(toCanvas);
  const shape = new Path2D();
  let parts = 0;
  const add = ({ $content: content, $children: children }: DisplayObject, matrix: Matrix): void => {
    for (const outline of content ? (content.$outlines?.() ?? [boxPath(content.$bounds())]) : []) {
      shape.addPath(outline, toDOMMatrix(matrix));
      parts++;
    }
    for (const child of children) add(child, matrixWithin(child, matrix));
  };
  add(mask, toMasked);
  canvas.resetTransform();
  // A single fill keeps its holes; several must add up where they overlap.
  canvas.clip(shape, parts === 1 ? "evenodd" : "nonzero");
}

function boxPath(bounds: Bounds): Path2D {
  const { x, y, width, height } = bounds.toRectangle();
  const path = new Path2D();
  path.rect(x, y, width, height);
  return path;
}
