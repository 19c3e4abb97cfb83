import { createRequire } from "node:module";
import type OpenType from "opentype.js";
import type { Path } from "../../art/format.ts";
import { SwfError } from "../SwfError.ts";
import type { Typeface } from "./fonts.ts";

/** OpenType has whole numbers only, so the em is made larger. */
const SCALE = 4;

export const isPrintable = (code: number): boolean => code >= 32 && code < 0xffff;

/** Few ports have a font to write, and this takes longer to load than the whole porter. */
const loadOpenType = (): typeof OpenType => createRequire(import.meta.url)("opentype.js");

function outlineOf({ commands, data }: Path, outline: InstanceType<typeof OpenType.Path>): typeof outline {
  let next = 0;
  const point = (): [number, number] => [data[next++] * SCALE, -data[next++] * SCALE];
  for (const command of commands) {
    if (command === 1) outline.moveTo(...point());
    else if (command === 2) outline.lineTo(...point());
    else outline.quadraticCurveTo(...point(), ...point());
  }
  return outline;
}

/** An OpenType file. Its own name is of no account, as the browser is told the font's. */
export function writeFontFile(face: Typeface, layout: NonNullable<Typeface["layout"]>): Uint8Array {
  const opentype = loadOpenType();
  const indices = new Map(face.codes.map((code, index) => [code, index]));
  const glyphs = [...indices]
    .filter(([code]) => isPrintable(code))
    .sort(([a], [b]) => a - b)
    .map(([unicode, index]) => {
      const advanceWidth = Math.min(Math.round(layout.advances[index] * SCALE), 0x7fff);
      return new opentype.Glyph({
        name: `u${unicode}`,
        unicode,
        advanceWidth,
        path: outlineOf(face.outlines[index](), new opentype.Path()),
      });
    });
  const [ascent, descent] = [Math.round(layout.ascent * SCALE) || 1, Math.round(layout.descent * SCALE)];
  const font = new opentype.Font({
    familyName: "Embedded",
    styleName: "Regular",
    unitsPerEm: 1024 * SCALE,
    ascender: ascent,
    descender: -descent,
    // A TextField goes by these, which the library would take from the tallest glyph.
    tables: { os2: { usWinAscent: ascent, usWinDescent: descent } },
    glyphs: [new opentype.Glyph({ name: ".notdef", advanceWidth: 0, path: new opentype.Path() }), ...glyphs],
  });
  try {
    return withoutDates(Buffer.from(font.toArrayBuffer()));
  } catch {
    throw new SwfError(`symbol ${face.id} is corrupt: its glyphs do not make a font`);
  }
}

/** The library stamps the time in the `head` table, and a port must give the same bytes each time. */
function withoutDates(file: Buffer): Buffer {
  const entry = file.indexOf("head");
  const table = file.readUInt32BE(entry + 8);
  return file
    .fill(0, entry + 4, entry + 8)
    .fill(0, table + 8, table + 12)
    .fill(0, table + 20, table + 36);
}
