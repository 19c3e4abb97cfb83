import { encode } from "fast-png";
import { nameClass } from "../../as3/declarations.ts";
import type { Encoder } from "./BitmapData.ts";

/** Makes `BitmapData.encode` write a PNG. */
export class PNGEncoderOptions implements Encoder {
  fastCompression: boolean;

  constructor(fastCompression: boolean = false) {
    this.fastCompression = fastCompression;
  }

  /** @internal */
  $encode({ width, height, data }: ImageData, transparent: boolean): Uint8Array {
    const picture = {
      width,
      height,
      channels: transparent ? 4 : 3,
      data: transparent ? data : data.filter((_, i) => i % 4 < 3),
    };
    return encode(picture, { zlib: { level: this.fastCompression ? 1 : 6 } });
  }
}

nameClass(PNGEncoderOptions, "flash.display::PNGEncoderOptions");
