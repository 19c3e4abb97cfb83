const HEADER_SIZE = 12;
const ENTRY_SIZE = 16;
/** The number of contours, and then the box. */
const GLYPH_HEADER_SIZE = 10;

/**
 * Old font tools packed a TrueType file's tables without padding. Flash's compiler read such files, and a browser
 * refuses them. Any other file is given back as it is.
 */
export function withAlignedTables(file: Uint8Array<ArrayBuffer>): Uint8Array<ArrayBuffer> {
  const view = new DataView(file.buffer, file.byteOffset, file.length);
  const count = file.length >= HEADER_SIZE && view.getUint32(0) === 0x10000 ? view.getUint16(4) : 0;
  let end = HEADER_SIZE + count * ENTRY_SIZE;
  if (end > file.length) return file;
  const tables = Array.from({ length: count }, (_, index) => {
    const offsetAt = HEADER_SIZE + index * ENTRY_SIZE + 8;
    const [from, length, to] = [view.getUint32(offsetAt), view.getUint32(offsetAt + 4), end];
    end += Math.ceil(length / 4) * 4;
    return { offsetAt, from, length, to };
  });
  const isDamaged = end > file.length + 3 * count;
  if (isDamaged || tables.every(({ from }) => from % 4 === 0)) return file;

  const aligned = new Uint8Array(end);
  aligned.set(file.subarray(0, tables[0].to));
  for (const { offsetAt, from, length, to } of tables) {
    aligned.set(file.subarray(from, from + length), to);
    new DataView(aligned.buffer).setUint32(offsetAt, to);
  }
  return aligned;
}

/** A table of a TrueType or OpenType file, if it has one of at least `size` bytes. */
export function tableOf(file: Uint8Array, tag: string, size: number = 0): DataView | undefined {
  const view = new DataView(file.buffer, file.byteOffset, file.length);
  for (let i = 0, at = HEADER_SIZE; at + ENTRY_SIZE <= file.length && i < view.getUint16(4); i++, at += ENTRY_SIZE) {
    const start = view.getUint32(at + 8);
    const length = Math.min(view.getUint32(at + 12), file.length - start);
    if (String.fromCharCode(...file.subarray(at, at + 4)) === tag && length >= size) {
      return new DataView(file.buffer, file.byteOffset + start, length);
    }
  }
  return undefined;
}

/**
 * Flash's compiler read only a glyph's outline, and a browser refuses the whole font if one glyph's box ends before it
 * starts. The start stays, since it places the glyph.
 */
export function withOrderedBoxes(original: Uint8Array<ArrayBuffer>): Uint8Array<ArrayBuffer> {
  const file = original.slice();
  const [head, places, glyphs] = [tableOf(file, "head", 52), tableOf(file, "loca"), tableOf(file, "glyf")];
  if (!head || !places || !glyphs) return original;
  const step = head.getUint16(50) ? 4 : 2;
  const placeAt = (at: number): number => (step === 4 ? places.getUint32(at) : 2 * places.getUint16(at));
  for (let at = 0; at + 2 * step <= places.byteLength; at += step) {
    const start = placeAt(at);
    if (start + GLYPH_HEADER_SIZE > Math.min(placeAt(at + step), glyphs.byteLength)) continue;
    for (const min of [start + 2, start + 4]) {
      glyphs.setInt16(min + 4, Math.max(glyphs.getInt16(min), glyphs.getInt16(min + 4)));
    }
  }
  return file;
}
