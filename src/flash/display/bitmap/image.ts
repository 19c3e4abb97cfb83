import { flashError } from "../../../as3/errors.ts";

/** A picture that the browser has already decoded. */
export type ImageSource = Exclude<CanvasImageSource, SVGImageElement> | ImageData;

/** A picture's own size, which for an element is not the size that it is shown at. */
export function sizeOfImage(source: ImageSource): [width: number, height: number] {
  const [width, height] =
    "naturalWidth" in source
      ? [source.naturalWidth, source.naturalHeight]
      : "videoWidth" in source
        ? [source.videoWidth, source.videoHeight]
        : "displayWidth" in source
          ? [source.displayWidth, source.displayHeight]
          : [source.width, source.height];
  if (width && height) return [width, height];
  throw flashError(2015, { hint: "The image has no pixels. Has it loaded? Await its decode() first." });
}

/** Bytes R, G, B, A, not premultiplied. */
export function readImage(source: ImageSource, width: number, height: number): Uint8ClampedArray {
  if ("data" in source) return source.data;
  const canvas = new OffscreenCanvas(width, height);
  const context = canvas.getContext("2d", { willReadFrequently: true }) as OffscreenCanvasRenderingContext2D;
  context.drawImage(source, 0, 0, width, height);
  return context.getImageData(0, 0, width, height).data;
}
