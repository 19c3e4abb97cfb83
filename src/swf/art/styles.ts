import type { Affine, Color, Gradient, Line, Paint } from "../../art/format.ts";
import type { Reader } from "../Reader.ts";
import { readColor, readMatrix, repeat, TWIPS } from "./records.ts";
import type { Source } from "./Source.ts";

/** One style for a shape, and two for a morph: its start's and its end's. None if it cannot be drawn. */
export type Style = { paint: Paint; line?: Line }[];

export interface Styles {
  fills: Style[];
  lines: Style[];
}

/** The version of DefineShape that the records follow, and how many of each value they hold: 2 in a morph. */
export interface Dialect {
  version: number;
  ends: 1 | 2;
}

const [SOLID, LINEAR, RADIAL, FOCAL, FIRST_BITMAP, LAST_BITMAP] = [0, 0x10, 0x12, 0x13, 0x40, 0x43];

export function readStyles(reader: Reader, source: Source, dialect: Dialect): Styles {
  const count = (): number => {
    const short = reader.u8();
    return short === 0xff && dialect.version > 1 ? reader.u16() : short;
  };
  return {
    fills: repeat(count(), () => readPaints(reader, source, dialect).map((paint) => ({ paint }))),
    lines: repeat(count(), () => readLines(reader, source, dialect)),
  };
}

function readSolids(reader: Reader, { version, ends }: Dialect): Paint[] {
  return repeat(ends, () => ({ type: "solid", color: readColor(reader, version > 2) }));
}

function readPaints(reader: Reader, source: Source, dialect: Dialect): Paint[] {
  const type = reader.u8();
  if (type === SOLID) return readSolids(reader, dialect);
  if ([LINEAR, RADIAL, FOCAL].includes(type)) return readGradients(reader, type, dialect);
  if (type < FIRST_BITMAP || type > LAST_BITMAP) reader.fail(`there is no fill of type ${type}`);
  const bitmap = source.use(reader.u16(), "bitmap");
  // The matrix takes a bitmap's pixels to twips.
  const matrices = repeat(dialect.ends, () => readMatrix(reader).map((n, i) => (i < 4 ? n / TWIPS : n)) as Affine);
  if (bitmap === undefined) return [];
  return matrices.map((matrix) => ({ type: "bitmap", bitmap, matrix, repeat: !(type & 1), smooth: !(type & 2) }));
}

function readGradients(reader: Reader, type: number, { version, ends }: Dialect): Gradient[] {
  const matrices = repeat(ends, () => readMatrix(reader));
  const spread = ["pad", "reflect", "repeat", "pad"][reader.bits(2)];
  const interpolation = reader.bits(2) === 1 ? "linearRGB" : "rgb";
  const stops = repeat(reader.bits(4), () =>
    repeat(ends, (): [number, Color] => [reader.u8(), readColor(reader, version > 2)]),
  );
  return matrices.map((matrix, end) => ({
    type: type === LINEAR ? "linear" : "radial",
    matrix,
    colors: stops.map((stop) => stop[end][1]),
    ratios: stops.map((stop) => stop[end][0]),
    spread,
    interpolation,
    focus: type === FOCAL ? reader.fixed8() : 0,
  }));
}

function readLines(reader: Reader, source: Source, dialect: Dialect): Style {
  const widths = repeat(dialect.ends, () => reader.u16() / TWIPS);
  const line = { pixelHinting: false, scaleMode: "normal", caps: "round", joints: "round", miterLimit: 3 };
  let hasFill = false;
  if (dialect.version === 4) {
    line.caps = ["round", "none", "square", "round"][reader.bits(2)];
    line.joints = ["round", "bevel", "miter", "round"][reader.bits(2)];
    hasFill = reader.flag();
    line.scaleMode = ["normal", "horizontal", "vertical", "none"][reader.bits(2)];
    line.pixelHinting = reader.flag();
    reader.skip(1);
    if (line.joints === "miter") line.miterLimit = reader.fixed8();
  }
  const paints = hasFill ? readPaints(reader, source, dialect) : readSolids(reader, dialect);
  return paints.map((paint, end) => ({ paint, line: { width: widths[end], ...line } }));
}
