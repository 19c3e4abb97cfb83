import { AtfError, DECODING_FAILED, FORMAT_MISMATCH, SIZE_MISMATCH } from "./AtfError.ts";
import { codecs } from "./codecs.ts";
import { AtfFormat } from "./format.ts";
import { type AtfHeader, readBigEndian } from "./header.ts";
import { type AtfLevel, blocksIn, type Size, type Texels } from "./level.ts";

export interface AtfTarget extends Size {
  /** A `Context3DTextureFormat`. */
  format: string;
  cube: boolean;
}

const MAX_SIDE = 4096;

/** For each ATF format: the texture format that takes it, and the records in a level before version 3 and from it. */
const FORMATS: Record<number, [textureFormat: string, oldRecords: number, records: number] | undefined> = {
  0: ["bgra", 1, 1],
  1: ["bgra", 1, 1],
  2: ["compressed", 8, 11],
  3: ["compressed", 3, 4],
  4: ["compressedAlpha", 10, 16],
  5: ["compressedAlpha", 3, 4],
  12: ["compressed", 0, 12],
  13: ["compressedAlpha", 0, 17],
};

/** Makes Flash's checks in Flash's order, and returns the number of records in a level. */
function checkHeader({ version, format, cube, width, height, levelCount }: AtfHeader, texture: AtfTarget): number {
  const layout = FORMATS[format];
  if (!layout)
    throw new AtfError(
      format > AtfFormat.LOSSY_ALPHA ? DECODING_FAILED : FORMAT_MISMATCH,
      `ATF has no format ${format}.`,
    );
  const [textureFormat, oldRecords, records] = layout;
  if (textureFormat !== texture.format) {
    throw new AtfError(FORMAT_MISMATCH, `This ATF file needs a "${textureFormat}" texture, not "${texture.format}".`);
  }
  const side = Math.max(width, height);
  const size = `${width} x ${height}`;
  if (side > MAX_SIDE || levelCount < 1 || 2 ** (levelCount - 1) > side) {
    throw new AtfError(DECODING_FAILED, `The ATF header is corrupt: it gives ${levelCount} levels of ${size}.`);
  }
  if (width !== texture.width || height !== texture.height) {
    throw new AtfError(SIZE_MISMATCH, `The ATF file is ${size} and the texture ${texture.width} x ${texture.height}.`);
  }
  if (cube !== texture.cube) {
    throw new AtfError(
      FORMAT_MISMATCH,
      `This ATF file needs a texture from ${cube ? "createCubeTexture" : "createTexture"}.`,
    );
  }
  if (version < 3 && !oldRecords)
    throw new AtfError(DECODING_FAILED, `ATF version ${version} has no format ${format}.`);
  return version < 3 ? oldRecords : records;
}

function decodeLevel(format: number, records: Uint8Array[], size: Size): Texels {
  const [dxt] = records;
  if (dxt.length && format === AtfFormat.RAW_COMPRESSED) return { encoding: "dxt1", data: blocksIn(dxt, size, 8) };
  if (dxt.length && format === AtfFormat.RAW_COMPRESSED_ALPHA)
    return { encoding: "dxt5", data: blocksIn(dxt, size, 16) };
  if (!codecs.unpackLevel) throw new Error('it is not raw DXT, so it needs import "molehill/atf"');
  return codecs.unpackLevel(format, records, size);
}

/** Checks a file against the texture that it is meant for, and decodes the levels that are not empty. */
export function readAtfLevels(bytes: Uint8Array, header: AtfHeader, texture: AtfTarget): AtfLevel[] {
  const recordCount = checkHeader(header, texture);
  const prefixSize = header.version === 0 ? 3 : 4;
  let at = header.start;
  const readRecord = (): Uint8Array => {
    const start = at + prefixSize;
    at = start + readBigEndian(bytes, at, prefixSize);
    if (!(at <= bytes.length)) throw new Error("a record runs past the end of the data");
    return bytes.subarray(start, at);
  };

  const levels: AtfLevel[] = [];
  for (let face = 0; face < (header.cube ? 6 : 1); face++) {
    // ATF has each negative side before the positive one, and Stage3D after.
    const side = header.cube ? face ^ 1 : 0;
    for (let level = 0; level < header.levelCount && at < header.end; level++) {
      const size = { width: header.width >> level || 1, height: header.height >> level || 1 };
      try {
        const records = Array.from({ length: recordCount }, readRecord);
        if (records.some((record) => record.length))
          levels.push({ side, level, ...size, ...decodeLevel(header.format, records, size) });
      } catch (cause) {
        const place = `Level ${level}${header.cube ? ` of side ${side}` : ""}`;
        throw new AtfError(DECODING_FAILED, `${place} of the ATF file cannot be read: ${(cause as Error).message}.`);
      }
    }
  }
  return levels;
}
