/** One mip level of one side of a texture, top row first. */
export interface AtfLevel {
  /** As in `CubeTexture.uploadFromBitmapData`; 0 for a flat texture. */
  side: number;
  level: number;
  width: number;
  height: number;
  /** "rgba" is four bytes a pixel, with alpha as the file has it: never premultiplied here. */
  encoding: "rgba" | "dxt1" | "dxt5";
  /** May be a view of the file's own bytes. */
  data: Uint8Array;
}

export type Size = Pick<AtfLevel, "width" | "height">;
export type Texels = Pick<AtfLevel, "encoding" | "data">;

/** How many 4x4 blocks cover a side. */
export function blocksAlong(pixels: number): number {
  return (pixels + 3) >> 2;
}

export function blockCount({ width, height }: Size): number {
  return blocksAlong(width) * blocksAlong(height);
}

/** The part of a record that holds a level's blocks. */
export function blocksIn(record: Uint8Array, size: Size, bytesPerBlock: number): Uint8Array {
  const length = bytesPerBlock * blockCount(size);
  if (record.length < length) throw new Error(`it has ${record.length} bytes of ${length}`);
  return record.subarray(0, length);
}

/** Builds RGBA bytes from blocks. `decodeBlock` gives each block's 16 pixels, row by row, as words 0xAABBGGRR. */
export function decodeBlocks(
  { width, height }: Size,
  decodeBlock: (index: number, pixels: Int32Array) => void,
): Uint8Array {
  const image = new Int32Array(width * height);
  const block = new Int32Array(16);
  const columns = Math.min(4, width);
  const rows = Math.min(4, height);
  for (let top = 0, index = 0; top < height; top += 4) {
    for (let left = 0; left < width; left += 4) {
      decodeBlock(index++, block);
      for (let y = 0; y < rows; y++) {
        for (let x = 0; x < columns; x++) image[(top + y) * width + left + x] = block[4 * y + x];
      }
    }
  }
  return new Uint8Array(image.buffer);
}
