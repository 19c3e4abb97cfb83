import { decodeImageFile } from "../flash/display/bitmap/image-file.ts";
import { Sprite } from "../flash/display/Sprite.ts";
import { Rectangle } from "../flash/geom/Rectangle.ts";
import { type Class, link } from "../flash/system/link.ts";
import { preload } from "./preload.ts";

/** ActionScript's `[Embed]` of an image with a `scaleGrid`: a class of Sprites whose corners keep their size. */
export function embedSlicedImage(
  url: string | URL,
  { left, top, right, bottom }: Record<"left" | "top" | "right" | "bottom", number>,
  linked: Class = class EmbeddedSlicedImage extends Sprite {},
): new () => Sprite {
  const picture = preload(url, "an image", (bytes) => decodeImageFile(new Blob([bytes])));
  return link(linked, (instance) => {
    const sprite = instance as Sprite;
    const { graphics } = sprite;
    const xs = [0, left, right, picture().width];
    const ys = [0, top, bottom, picture().height];
    // A grid stretches each fill evenly, so each cell needs one of its own.
    for (let row = 0; row < 3; row++) {
      for (let column = 0; column < 3; column++) {
        graphics.beginBitmapFill(picture(), null, false);
        graphics.drawRect(xs[column], ys[row], xs[column + 1] - xs[column], ys[row + 1] - ys[row]);
      }
    }
    graphics.endFill();
    sprite.scale9Grid = new Rectangle(left, top, right - left, bottom - top);
  });
}
