import type { Path } from "../../art/format.ts";
import type { Reader } from "../Reader.ts";
import type { Styles } from "./styles.ts";

/** In twips. In a morph, `end` is where the point has got to at the last. */
export interface Point {
  x: number;
  y: number;
  isControl?: boolean;
  end?: Point;
}

/** Edges that follow on from each other in one style. The numbers count from 1 in `styles`; 0 is none. */
export interface Stroke {
  styles: Styles | undefined;
  leftFill: number;
  rightFill: number;
  line: number;
  points: Point[];
}

const [MOVE_TO, LINE_TO, CURVE_TO] = [1, 2, 3];

/** Reads a SHAPE record. Only those of DefineShape tags have styles, and may bring in new ones on the way. */
export function readStrokes(reader: Reader, styles?: Styles, readStyles?: () => Styles): Stroke[] {
  const strokes: Stroke[] = [];
  let stroke: Stroke = { styles, leftFill: 0, rightFill: 0, line: 0, points: [{ x: 0, y: 0 }] };
  reader.align();
  let [fillBits, lineBits] = [reader.bits(4), reader.bits(4)];
  for (;;) {
    if (reader.flag()) {
      readEdge(reader, stroke.points);
      continue;
    }
    if (stroke.points.length > 1) strokes.push(stroke);
    const changes = reader.bits(5);
    if (changes === 0) return strokes;
    stroke = { ...stroke, points: [{ ...(stroke.points.at(-1) as Point) }] };
    if (changes & 1) {
      const size = reader.bits(5);
      stroke.points = [{ x: reader.signedBits(size), y: reader.signedBits(size) }];
    }
    const bringsStyles = changes & 16 && readStyles;
    if (bringsStyles) Object.assign(stroke, { leftFill: 0, rightFill: 0, line: 0 });
    if (changes & 2) stroke.leftFill = reader.bits(fillBits);
    if (changes & 4) stroke.rightFill = reader.bits(fillBits);
    if (changes & 8) stroke.line = reader.bits(lineBits);
    if (!bringsStyles) continue;
    stroke.styles = readStyles();
    reader.align();
    [fillBits, lineBits] = [reader.bits(4), reader.bits(4)];
  }
}

function readEdge(reader: Reader, points: Point[]): void {
  const isStraight = reader.flag();
  const size = reader.bits(4) + 2;
  const step = (movesX: boolean, movesY: boolean): Point => {
    const { x, y } = points[points.length - 1];
    return { x: x + (movesX ? reader.signedBits(size) : 0), y: y + (movesY ? reader.signedBits(size) : 0) };
  };
  if (!isStraight) points.push({ ...step(true, true), isControl: true });
  const isFree = !isStraight || reader.flag();
  const isVertical = !isFree && reader.flag();
  points.push(step(!isVertical, isFree || isVertical));
}

function* edgesOf({ points }: Stroke): Generator<Point[], undefined> {
  for (let from = 0, to = 1; to < points.length; from = to++) {
    if (points[to].isControl) to++;
    yield points.slice(from, to + 1);
  }
}

function asCurve(edge: Point[]): Point[] {
  const [from, to] = edge;
  return edge.length === 3 ? edge : [from, { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2, isControl: true }, to];
}

/** Gives each of a morph's points its end. The two shapes have the same edges, but a line may become a curve. */
export function pairStrokes(starts: Stroke[], ends: Stroke[]): void {
  const endEdges = ends.flatMap((stroke) => [...edgesOf(stroke)]).values();
  for (const stroke of starts) {
    stroke.points = [...edgesOf(stroke)].flatMap((edge, index) => {
      const endEdge = endEdges.next().value ?? edge;
      const [from, to] = edge.length === endEdge.length ? [edge, endEdge] : [asCurve(edge), asCurve(endEdge)];
      return from.map((point, i) => ({ ...point, end: to[i] })).slice(index === 0 ? 0 : 1);
    });
  }
}

const keyOf = ({ x, y }: Point): string => `${x},${y}`;

/** A SWF lists the edges of a fill in any order. This joins them, head to tail, into outlines. */
export function joinIntoLoops(pieces: Point[][]): Point[][] {
  const byStart = new Map<string, Point[][]>();
  for (const piece of pieces.toReversed()) {
    const key = keyOf(piece[0]);
    if (!byStart.get(key)?.push(piece)) byStart.set(key, [piece]);
  }
  const loops: Point[][] = [];
  for (const [first] of pieces) {
    const start = keyOf(first);
    const loop: Point[] = [];
    for (let piece = byStart.get(start)?.pop(); piece; ) {
      for (const point of piece.slice(loop.length > 0 ? 1 : 0)) loop.push(point);
      const reached = keyOf(loop[loop.length - 1]);
      piece = reached === start ? undefined : byStart.get(reached)?.pop();
    }
    if (loop.length > 0) loops.push(loop);
  }
  return loops;
}

/** A line runs on across a change of fill, with a joint and no caps. */
export function joinInOrder(pieces: Point[][]): Point[][] {
  const lines: Point[][] = [];
  for (const piece of pieces) {
    const line = lines.at(-1);
    if (line && keyOf(line[line.length - 1]) === keyOf(piece[0])) for (const point of piece.slice(1)) line.push(point);
    else lines.push([...piece]);
  }
  return lines;
}

export function toPath(outlines: Point[][], unit: number, isEnd: boolean = false): Path {
  const path: Path = { commands: [], data: [] };
  for (const outline of outlines) {
    outline.forEach((point, index) => {
      const { x, y } = (isEnd && point.end) || point;
      path.data.push(x / unit, y / unit);
      if (!point.isControl)
        path.commands.push(index === 0 ? MOVE_TO : outline[index - 1].isControl ? CURVE_TO : LINE_TO);
    });
  }
  return path;
}
