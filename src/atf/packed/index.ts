import type { Codecs } from "../codecs.ts";
import { decodeJpegXr } from "./jpeg-xr.ts";
import { LevelUnpacker } from "./unpack.ts";

export { lzma } from "./lzma.ts";

export const unpackLevel: Codecs["unpackLevel"] = (format, records, size) =>
  new LevelUnpacker(decodeJpegXr, records, size).unpack(format);
