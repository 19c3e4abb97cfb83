import type { FontSymbol, Path } from "../../art/format.ts";
import { Reader } from "../Reader.ts";
import { joinIntoLoops, readStrokes, toPath } from "./edges.ts";
import { isPrintable, writeFontFile } from "./font-file.ts";
import { readFlags, repeat, TWIPS } from "./records.ts";
import type { Source } from "./Source.ts";

/** A font as the SWF has it, at a size of 1024. */
export interface Typeface {
  id: string;
  name: string;
  bold: boolean;
  italic: boolean;
  /** Of each glyph, the character, and a function that reads its outline. */
  codes: number[];
  outlines: (() => Path)[];
  /** Missing from a font that only static text uses. */
  layout?: { ascent: number; descent: number; advances: number[] };
  /** DefineFont4 holds an OpenType file as it is. */
  file?: Uint8Array;
}

const readName = (reader: Reader): string => reader.string(reader.u8()).replace(/\0+$/, "");

/** `offsets` count from the start of `table`. */
function outlinesIn(table: Uint8Array, offsets: number[], id: string, unit: number): Typeface["outlines"] {
  return offsets.map((offset, index) => () => {
    const bytes = table.subarray(offset, offsets[index + 1]);
    const strokes = bytes.length > 1 ? readStrokes(new Reader(bytes, `symbol ${id}`)) : [];
    const pieces = strokes
      .filter(({ leftFill, rightFill }) => leftFill !== rightFill)
      .map(({ rightFill, points }) => (rightFill ? points : points.toReversed()));
    return toPath(joinIntoLoops(pieces), unit);
  });
}

function checkedOffsets(reader: Reader, offsets: number[]): number[] {
  if (offsets.some((offset, index) => offset < offsets[index - 1])) reader.fail("its glyphs overlap");
  return offsets;
}

/** `info` is the DefineFontInfo tag, which names the font and its characters. */
export function readFirstTypeface(
  reader: Reader,
  id: string,
  info: Reader | undefined,
  hasLanguage: boolean,
): Typeface {
  const table = reader.bytes();
  const head = new Reader(table, `symbol ${id}`);
  const first = table.length > 0 ? head.u16() : 0;
  const offsets = repeat(first >> 1, (index) => (index === 0 ? first : head.u16()));
  const outlines = outlinesIn(table, checkedOffsets(head, offsets), id, 1);
  if (!info) return { id, name: "", bold: false, italic: false, codes: [], outlines };
  const name = readName(info);
  const [, , , , , italic, bold, hasWideCodes] = readFlags(info);
  if (hasLanguage) info.skip(1);
  return { id, name, bold, italic, codes: offsets.map(() => (hasWideCodes ? info.u16() : info.u8())), outlines };
}

/** Versions 2 and 3, which differ in that the glyphs of 3 are twenty times the size. */
export function readTypeface(reader: Reader, id: string, version: number): Typeface {
  const unit = version === 3 ? TWIPS : 1;
  const [hasLayout, , , , hasWideOffsets, hasWideCodes, italic, bold] = readFlags(reader);
  reader.skip(1);
  const face = { id, name: readName(reader), bold, italic };
  const count = reader.u16();
  if (count === 0) return { ...face, codes: [], outlines: [] };

  const table = reader.bytes();
  const rest = new Reader(table, `symbol ${id}`);
  const offsets = checkedOffsets(
    rest,
    repeat(count + 1, () => (hasWideOffsets ? rest.u32() : rest.u16())),
  );
  rest.skip(offsets[count] - rest.position);
  const codes = repeat(count, () => (hasWideCodes ? rest.u16() : rest.u8()));
  const outlines = outlinesIn(table, offsets, id, unit).slice(0, count);
  if (!hasLayout) return { ...face, codes, outlines };
  const [ascent, descent] = repeat(3, () => rest.u16() / unit);
  return { ...face, codes, outlines, layout: { ascent, descent, advances: codes.map(() => rest.u16() / unit) } };
}

export function readOpenTypeface(reader: Reader, id: string): Typeface {
  const [, , , , , hasFile, italic, bold] = readFlags(reader);
  return { id, name: reader.string(), bold, italic, codes: [], outlines: [], ...(hasFile && { file: reader.bytes() }) };
}

export function fontOf(source: Source): FontSymbol {
  const face = source.typeface(Number(source.id)) as Typeface;
  const { name, bold, italic } = face;
  // A browser refuses a font that has no characters.
  const bytes = face.file ?? (face.layout && face.codes.some(isPrintable) && writeFontFile(face, face.layout));
  return {
    kind: "font",
    name,
    bold,
    italic,
    isCFF: face.file !== undefined,
    ...(bytes && { file: source.addFile(".otf", bytes) }),
  };
}
