import { readAtfHeader, readAtfLevels } from "../../src/atf/index.ts";

/** Reads a file as an upload to a square texture does. */
export function readAtf(bytes, format, width, more = {}) {
  return readAtfLevels(bytes, readAtfHeader(bytes), { format, width, height: width, cube: false, ...more });
}

/** The R, G, B, A of one pixel. */
export const pixelAt = (rgba, index) => [...rgba.subarray(4 * index, 4 * index + 4)];
