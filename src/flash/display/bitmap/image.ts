import { flashError } from "../../../as3/errors.ts";
import { OPAQUE, premultiply } from "./color.ts";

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

/** The picture as a BitmapData stores it: premultiplied, or with its alpha dropped. The pixels are the caller's own. */
export function pixelsOfImage(source: ImageSource, width: number, height: number, transparent: boolean): Int32Array {
  const words = new Int32Array(readImage(source, width, height).buffer);
  for (let i = 0; i < words.length; i++) {
    const word = words[i];
    if (!transparent) words[i] = word | OPAQUE;
    else if (word !== 0 && word >>> 24 !== 255) words[i] = premultiply(word);
  }
  return words;
}

/** Bytes R, G, B, A, not premultiplied. */
function readImage(source: ImageSource, width: number, height: number): Uint8ClampedArray {
  if ("data" in source) return source.data.slice();
  const canvas = new OffscreenCanvas(width, height);
  const context = canvas.getContext("2d", { willReadFrequently: true }) as OffscreenCanvasRenderingContext2D;
  context.drawImage(source, 0, 0, width, height);
  return context.getImageData(0, 0, width, height).data;
}
