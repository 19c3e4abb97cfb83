import { BitmapData } from "../flash/display/BitmapData.ts";
import { createCanvas, cssColor } from "../flash/display/paint/canvas.ts";
import { paint } from "../flash/display/paint/painter.ts";
import type { Stage } from "../flash/display/Stage.ts";
import { Matrix } from "../flash/geom/Matrix.ts";
import type { View } from "./View.ts";

/** Lays a stage's colour, its Stage3Ds and its display list over each other, one pixel to each of the stage's. */
export function takeScreenshot(stage: Stage, view: View, transparent: boolean): BitmapData {
  const { stageWidth: width, stageHeight: height } = stage;
  // Under NO_SCALE the stage is as large as the view, and `align` moves its origin within it.
  const { tx, ty } = stage.scaleMode === "noScale" ? view.matrix(1) : new Matrix();
  const picture = createCanvas(width, height);
  picture.fillStyle = cssColor(stage.color, transparent ? 0 : 1);
  picture.fillRect(0, 0, width, height);
  for (const { $shownCanvas: canvas, viewPort } of stage.stage3Ds) {
    if (canvas) picture.drawImage(canvas, viewPort.x + tx, viewPort.y + ty, viewPort.width, viewPort.height);
  }
  // On a canvas of its own, as blend modes do not mix with what lies below the display list.
  const displayList = createCanvas(width, height);
  paint(displayList, stage, new Matrix(1, 0, 0, 1, tx, ty), 1);
  picture.drawImage(displayList.canvas, 0, 0);
  return BitmapData.fromImage(picture.getImageData(0, 0, width, height), transparent);
}
