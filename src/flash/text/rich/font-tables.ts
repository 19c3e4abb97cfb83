const HEADER_SIZE = 12;
const ENTRY_SIZE = 16;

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
