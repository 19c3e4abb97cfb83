import type { BlendMode } from "../BlendMode.ts";
import { blendFor } from "../bitmap/blend.ts";
import { fade } from "../bitmap/color.ts";
import { type Canvas2D, createCanvas } from "./canvas.ts";
import { premultiplyImage, unmultiplyImage, wordsOf } from "./pixels.ts";

/** The modes that a canvas has a counterpart to. SHADER with no shader is NORMAL, as in Flash. */
const OPERATIONS: Readonly<Partial<Record<BlendMode, GlobalCompositeOperation>>> = {
  normal: "source-over",
  layer: "source-over",
  shader: "source-over",
  add: "lighter",
  darken: "darken",
  difference: "difference",
  erase: "destination-out",
  hardlight: "hard-light",
  lighten: "lighten",
  multiply: "multiply",
  overlay: "overlay",
  screen: "screen",
};

/** Lays a picture on a canvas at a whole pixel, within the canvas's clip and with its alpha. */
export function composite(canvas: Canvas2D, picture: Canvas2D, x: number, y: number, mode: BlendMode): void {
  const operation = OPERATIONS[mode];
  canvas.save();
  canvas.resetTransform();
  if (operation) {
    canvas.globalCompositeOperation = operation;
    canvas.drawImage(picture.canvas, x, y);
  } else {
    const { width, height } = picture.canvas;
    const images = [picture.getImageData(0, 0, width, height), canvas.getImageData(x, y, width, height)];
    images.forEach(premultiplyImage);
    const [source, target] = images.map(wordsOf);
    const [blend, alpha] = [blendFor(mode, true), Math.round(canvas.globalAlpha * 256)];
    for (let i = 0; i < source.length; i++) if (source[i] !== 0) target[i] = blend(fade(source[i], alpha), target[i]);
    unmultiplyImage(images[1]);
    // putImageData would ignore the clip.
    const result = createCanvas(width, height);
    result.putImageData(images[1], 0, 0);
    canvas.globalAlpha = 1;
    canvas.clearRect(x, y, width, height);
    canvas.drawImage(result.canvas, x, y);
  }
  canvas.restore();
}
