import { constants, type Inflate, inflateSync } from "node:zlib";
import { lzma } from "../atf/packed/lzma.ts";
import { type Bounds, Reader } from "./Reader.ts";
import { SwfError } from "./SwfError.ts";

export interface Tag {
  code: number;
  body: Uint8Array;
}

export interface Swf {
  version: number;
  bounds: Bounds;
  frameRate: number;
  frameCount: number;
  /** Without the End tag. */
  tags: Tag[];
  /** Of the movie within its file, which may go on with other data. */
  length: number;
}

interface Unpacked {
  body: Uint8Array;
  /** Absent if the body is not packed, and so ends with its End tag. */
  packedLength?: number;
}

const MAX_UNPACKED_BYTES: number = 256 * 2 ** 20;
const MAX_TAGS = 2_000_000;
const HEADER_BYTES = 8;
const LONG_TAG = 0x3f;

const UNPACKERS: Record<string, (packed: Uint8Array, size: number) => Unpacked> = {
  FWS: (body) => ({ body }),
  CWS: unpackZlib,
  ZWS: unpackLzma,
};

/** Whether a file starts as a SWF does. */
export const isSwf = (file: Uint8Array): boolean => Object.hasOwn(UNPACKERS, signatureOf(file));

const signatureOf = (file: Uint8Array): string => String.fromCharCode(...file.subarray(0, 3));

/** Splits a file into its header and tags, whose bodies are not looked at. */
export function readSwf(file: Uint8Array): Swf {
  if (!isSwf(file)) throw new SwfError("it is not a SWF, which starts with FWS, CWS or ZWS");
  const header = new Reader(file.subarray(3), "the file");
  const version = header.u8();
  const size = Math.max(0, header.u32() - HEADER_BYTES);
  checkUnpackedSize(size);

  let unpacked: Unpacked;
  try {
    unpacked = UNPACKERS[signatureOf(file)](header.bytes(), size);
  } catch {
    throw new SwfError("its compressed data is corrupt or cut off");
  }
  const { body, packedLength } = unpacked;
  const reader = new Reader(body, "the file");
  const swf = {
    version,
    bounds: reader.bounds(),
    frameRate: reader.u16() / 0x100,
    frameCount: reader.u16(),
    tags: readTags(reader),
    length: HEADER_BYTES + (packedLength ?? reader.position),
  };
  // A wrong length in the header does no harm if the End tag is there.
  if (body.length < size && body.subarray(-2).some(Boolean)) throw new SwfError("the file is cut off");
  return swf;
}

/** Reads up to an End tag or the end of the bytes: a movie's tags, or a sprite's. */
export function readTags(reader: Reader): Tag[] {
  const tags: Tag[] = [];
  while (reader.remaining > 0) {
    const head = reader.u16();
    const code = head >> 6;
    if (code === 0) break;
    if (tags.length === MAX_TAGS) throw new SwfError(`it has more than the limit of ${MAX_TAGS} tags`);
    tags.push({ code, body: reader.bytes((head & LONG_TAG) === LONG_TAG ? reader.u32() : head & LONG_TAG) });
  }
  return tags;
}

export function checkUnpackedSize(size: number): void {
  if (size > MAX_UNPACKED_BYTES) {
    throw new SwfError(`it unpacks to more than the limit of ${MAX_UNPACKED_BYTES / 2 ** 20} MiB`);
  }
}

/** Flash plays a file whose stream lacks its checksum, and some tools write such files. */
function unpackZlib(packed: Uint8Array, size: number): Unpacked {
  const options = { maxOutputLength: size + 2 ** 16, finishFlush: constants.Z_SYNC_FLUSH, info: true };
  const { buffer, engine } = inflateSync(packed, options) as unknown as { buffer: Uint8Array; engine: Inflate };
  return { body: buffer, packedLength: engine.bytesWritten };
}

/** After the stream's length come five bytes of properties, then the stream. A length of 0 says nothing. */
function unpackLzma(packed: Uint8Array, size: number): Unpacked {
  const body = lzma.decompress(packed.subarray(4, 9), packed.subarray(9), size);
  const streamLength = new Reader(packed, "the file").u32() || packed.length;
  return { body, packedLength: Math.min(9 + streamLength, packed.length) };
}
