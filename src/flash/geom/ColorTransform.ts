import { nameClass } from "../../as3/declarations.ts";
import type { uint } from "../../as3/types.ts";

/** Changes each channel (0 to 255, not premultiplied) to `channel * multiplier + offset`. */
export class ColorTransform {
  redMultiplier: number;
  greenMultiplier: number;
  blueMultiplier: number;
  alphaMultiplier: number;
  redOffset: number;
  greenOffset: number;
  blueOffset: number;
  alphaOffset: number;

  constructor(
    redMultiplier: number = 1,
    greenMultiplier: number = 1,
    blueMultiplier: number = 1,
    alphaMultiplier: number = 1,
    redOffset: number = 0,
    greenOffset: number = 0,
    blueOffset: number = 0,
    alphaOffset: number = 0,
  ) {
    this.redMultiplier = redMultiplier;
    this.greenMultiplier = greenMultiplier;
    this.blueMultiplier = blueMultiplier;
    this.alphaMultiplier = alphaMultiplier;
    this.redOffset = redOffset;
    this.greenOffset = greenOffset;
    this.blueOffset = blueOffset;
    this.alphaOffset = alphaOffset;
  }

  /** The colour offsets as 0xRRGGBB. Setting it also zeroes the colour multipliers, which gives a flat tint. */
  get color(): uint {
    return ((this.redOffset << 16) | (this.greenOffset << 8) | this.blueOffset) >>> 0;
  }

  set color(newColor: uint) {
    this.redMultiplier = this.greenMultiplier = this.blueMultiplier = 0;
    this.redOffset = (newColor >> 16) & 255;
    this.greenOffset = (newColor >> 8) & 255;
    this.blueOffset = newColor & 255;
  }

  /** Combines two transforms. Whatever its name and Adobe's reference say, `second` acts first. */
  concat(second: ColorTransform): void {
    this.redOffset += this.redMultiplier * second.redOffset;
    this.greenOffset += this.greenMultiplier * second.greenOffset;
    this.blueOffset += this.blueMultiplier * second.blueOffset;
    this.alphaOffset += this.alphaMultiplier * second.alphaOffset;
    this.redMultiplier *= second.redMultiplier;
    this.greenMultiplier *= second.greenMultiplier;
    this.blueMultiplier *= second.blueMultiplier;
    this.alphaMultiplier *= second.alphaMultiplier;
  }

  toString(): string {
    return (
      `(redMultiplier=${this.redMultiplier}, greenMultiplier=${this.greenMultiplier}, ` +
      `blueMultiplier=${this.blueMultiplier}, alphaMultiplier=${this.alphaMultiplier}, ` +
      `redOffset=${this.redOffset}, greenOffset=${this.greenOffset}, ` +
      `blueOffset=${this.blueOffset}, alphaOffset=${this.alphaOffset})`
    );
  }
}

nameClass(ColorTransform, "flash.geom::ColorTransform");
