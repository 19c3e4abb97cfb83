import { type Canvas2D, measuringCanvas } from "../../display/paint/canvas.ts";
import { type Heights, recordedHeights } from "./font-heights.ts";
import { cssFont, type Face, isSameFace } from "./style.ts";

/** Browsers round a font's heights to whole pixels, so they are asked for at a size where that does not matter. */
const LARGE = 2048;

export function useFace(canvas: Canvas2D, face: Face): void {
  canvas.font = cssFont(face);
  canvas.letterSpacing = `${face.letterSpacing}px`;
  canvas.fontKerning = face.kerning ? "normal" : "none";
  // Hinted advances would not match the glyphs once they are scaled.
  canvas.textRendering = "geometricPrecision";
}

let measuredFace: Face | undefined;

function measure(text: string, face: Face): TextMetrics {
  const canvas = measuringCanvas();
  if (!measuredFace || !isSameFace(face, measuredFace)) useFace(canvas, face);
  measuredFace = face;
  return canvas.measureText(text);
}

export function widthOf(text: string, face: Face): number {
  return measure(text, face).width;
}

/** How far each of a row of characters moves the pen. A kerning pair's change goes to its first. */
export function advancesOf(characters: readonly string[], face: Face): number[] {
  const known = new Map<string, number>();
  const width = (text: string): number => known.get(text) ?? (known.set(text, widthOf(text, face)).get(text) as number);
  return characters.map((character, i) => {
    const next = face.kerning ? (characters[i + 1] ?? "") : "";
    return width(character + next) - (next ? width(next) : 0);
  });
}

function boxHeightsOf(face: Face): Heights {
  const { fontBoundingBoxAscent, fontBoundingBoxDescent } = measure("", { ...face, size: LARGE });
  return { ascent: (fontBoundingBoxAscent * face.size) / LARGE, descent: (fontBoundingBoxDescent * face.size) / LARGE };
}

/** The room that a font asks for above and below the baseline. */
export function lineHeightsOf(face: Face): Heights {
  return recordedHeights(face, "line") ?? boxHeightsOf(face);
}

/** How the baseline divides a font's em square. */
export function emHeightsOf(face: Face): Heights {
  const recorded = recordedHeights(face, "em");
  if (recorded) return recorded;
  const canvas = measuringCanvas();
  const { ascent: whole } = boxHeightsOf(face);
  canvas.textBaseline = "top";
  const ascent = whole - boxHeightsOf(face).ascent;
  canvas.textBaseline = "alphabetic";
  return { ascent, descent: face.size - ascent };
}
