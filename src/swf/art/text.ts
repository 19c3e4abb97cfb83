import type { Color, FieldSymbol, GlyphRun, TextSymbol } from "../../art/format.ts";
import { rgbOf } from "../../art/format.ts";
import type { Reader } from "../Reader.ts";
import type { Typeface } from "./fonts.ts";
import { readBox, readColor, readFlags, readMatrix, repeat, TWIPS } from "./records.ts";
import type { Source } from "./Source.ts";

export function readStaticText(reader: Reader, source: Source, hasAlpha: boolean): TextSymbol {
  const symbol: TextSymbol = { kind: "text", bounds: readBox(reader), matrix: readMatrix(reader), text: "", runs: [] };
  const [indexBits, advanceBits] = [reader.u8(), reader.u8()];
  if (indexBits > 32 || advanceBits > 32) reader.fail("its glyph numbers are too long");
  let face: Typeface | undefined;
  let color: Color = [0, 0, 0, 255];
  let [x, y, size] = [0, 0, 0];
  for (;;) {
    const flags = readFlags(reader);
    if (!flags.includes(true)) return symbol;
    const [, , , , hasFont, hasColor, hasY, hasX] = flags;
    if (hasFont) face = source.typeface(reader.u16());
    if (hasColor) color = readColor(reader, hasAlpha);
    if (hasX) x = reader.i16();
    if (hasY) y = reader.i16();
    if (hasFont) size = reader.u16() / TWIPS;
    const run: GlyphRun = { size, color, y: y / TWIPS, glyphs: [] };
    symbol.runs.push(run);
    for (let count = reader.u8(); count > 0; count--) {
      const index = reader.bits(indexBits);
      const outline = face?.outlines[index];
      if (face && outline) {
        // Glyphs of no bits each would let a few bytes stand for any number of them.
        source.spend(64);
        run.glyphs.push([source.addPart(`${face.id}-${index}`, () => ({ kind: "glyph", path: outline() })), x / TWIPS]);
        if (index in face.codes) symbol.text += String.fromCharCode(face.codes[index]);
      }
      x += reader.signedBits(advanceBits);
    }
  }
}

export function readField(reader: Reader, source: Source): FieldSymbol {
  const bounds = readBox(reader);
  const [hasText, wordWrap, multiline, displayAsPassword, isReadOnly, hasColor, hasLimit, hasFont] = readFlags(reader);
  const [hasFontClass, autoSizes, hasLayout, isUnselectable, border, , isHtml, embedFonts] = readFlags(reader);
  const format: FieldSymbol["format"] = {};
  if (hasFont || hasFontClass) {
    const face = source.typeface(hasFont ? reader.u16() : reader.string());
    if (hasFont && hasFontClass) reader.string();
    if (face) Object.assign(format, { font: face.name, bold: face.bold, italic: face.italic });
    format.size = reader.u16() / TWIPS;
  }
  if (hasColor) format.color = rgbOf(readColor(reader));
  const maxChars = hasLimit ? reader.u16() : 0;
  if (hasLayout) {
    format.align = ["left", "right", "center", "justify"][reader.u8()] ?? "left";
    [format.leftMargin, format.rightMargin, format.indent, format.leading] = repeat(4, () => reader.i16() / TWIPS);
  }
  // The name of an ActionScript 2 variable.
  reader.string();
  const settings = {
    type: isReadOnly ? "dynamic" : "input",
    selectable: !isUnselectable,
    ...{ wordWrap, multiline, displayAsPassword, maxChars, embedFonts, border, background: border },
    ...(autoSizes && { autoSize: "left" }),
    ...(hasText && { [isHtml ? "htmlText" : "text"]: reader.string() }),
  };
  return { kind: "field", bounds, format, settings };
}
