import { nameClass } from "../../as3/declarations.ts";
import type { uint } from "../../as3/types.ts";
import type { Encoder } from "./BitmapData.ts";
import { createCanvas, dataUrlOf } from "./paint/canvas.ts";

/** Makes `BitmapData.encode` write a JPEG. It needs a page, whose canvas does the work. */
export class JPEGEncoderOptions implements Encoder {
  /** From 1 to 100. */
  quality: uint;

  constructor(quality: uint = 80) {
    this.quality = quality >>> 0;
  }

  /** @internal */
  $encode({ width, height, data }: ImageData): Uint8Array {
    if (typeof document === "undefined")
      throw new Error("A JPEG can be encoded only in a page. Use PNGEncoderOptions here.");
    const canvas = createCanvas(width, height);
    canvas.putImageData(new ImageData(data, width, height), 0, 0);
    const [, base64] = dataUrlOf(canvas.canvas, "image/jpeg", Math.min(this.quality, 100) / 100).split(",");
    return Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
  }
}

nameClass(JPEGEncoderOptions, "flash.display::JPEGEncoderOptions");
