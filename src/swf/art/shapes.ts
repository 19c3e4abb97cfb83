import type { MorphSymbol, Part, ShapeSymbol } from "../../art/format.ts";
import type { Reader } from "../Reader.ts";
import { joinInOrder, joinIntoLoops, type Point, pairStrokes, readStrokes, type Stroke, toPath } from "./edges.ts";
import { readBox, repeat, TWIPS } from "./records.ts";
import type { Source } from "./Source.ts";
import { readStyles, type Style, type Styles } from "./styles.ts";

const NON_ZERO_WINDING = 4;

export function readShape(reader: Reader, source: Source, version: number): ShapeSymbol {
  const bounds = readBox(reader);
  if (version === 4) readBox(reader);
  const nonZero = version === 4 && (reader.u8() & NON_ZERO_WINDING) !== 0;
  const styles = (): Styles => readStyles(reader, source, { version, ends: 1 });
  const parts = partsOf(readStrokes(reader, styles(), styles), 0);
  return { kind: "shape", bounds, parts, ...(nonZero && { nonZero }) };
}

export function readMorph(reader: Reader, source: Source, version: number): MorphSymbol {
  const bounds = repeat(2, () => readBox(reader));
  if (version === 2) {
    repeat(2, () => readBox(reader));
    reader.skip(1);
  }
  reader.skip(4);
  const strokes = readStrokes(reader, readStyles(reader, source, { version: version + 2, ends: 2 }));
  pairStrokes(strokes, readStrokes(reader));
  const [from, to] = bounds.map((box, end) => ({ bounds: box, parts: partsOf(strokes, end) }));
  return { kind: "morph", from, to };
}

/** Each set of styles is a layer, with its fills below its lines. `end` is 1 for the end of a morph. */
function partsOf(strokes: Stroke[], end: number): Part[] {
  const pieces = new Map<Style, Point[][]>();
  const add = (style: Style | undefined, points: Point[]): void => {
    if (style?.[end] && !pieces.get(style)?.push(points)) pieces.set(style, [points]);
  };
  for (const { styles, leftFill, rightFill, line, points } of strokes) {
    // Turned round, every edge has its fill on the right. One with the same fill on both sides bounds nothing.
    if (leftFill !== rightFill) {
      add(styles?.fills[leftFill - 1], points.toReversed());
      add(styles?.fills[rightFill - 1], points);
    }
    add(styles?.lines[line - 1], points);
  }
  return [...new Set(strokes.map(({ styles }) => styles as Styles))]
    .flatMap(({ fills, lines }) => [...fills, ...lines])
    .filter((style) => pieces.has(style))
    .map((style) => {
      const join = style[end].line ? joinInOrder : joinIntoLoops;
      return { ...style[end], path: toPath(join(pieces.get(style) as Point[][]), TWIPS, end === 1) };
    });
}
