import { deflateSync, Inflate, Unzlib, zlibSync } from "fflate";
import { requireArgument } from "../../../as3/errors.ts";
import { codecs, type LzmaCodec } from "../../../atf/codecs.ts";
import { CompressionAlgorithm } from "../CompressionAlgorithm.ts";
import { bytesError } from "./errors.ts";

const MAX_INFLATED_MIB = 256;
const MAX_INFLATED_BYTES = MAX_INFLATED_MIB * 2 ** 20;

/** DEFLATE grows at most 1,032 times, so feeding it this much at once overshoots the limit by 16 MiB at worst. */
const INFLATE_STEP = 16384;

export function checkAlgorithm(algorithm: string): void {
  requireArgument(algorithm, "algorithm");
  if (!Object.values<string>(CompressionAlgorithm).includes(algorithm)) {
    throw bytesError(2058, { hint: `The algorithm must be "zlib", "deflate" or "lzma", not "${algorithm}".` });
  }
}

function lzma(): LzmaCodec {
  if (!codecs.lzma) throw bytesError(2058, { hint: 'LZMA is not in the core. Add: import "molehill/atf";' });
  return codecs.lzma;
}

export function compress(bytes: Uint8Array, algorithm: string): Uint8Array {
  if (algorithm === CompressionAlgorithm.LZMA) return lzma().compress(bytes);
  // Flash used the highest level, which shows in zlib's header: 78 DA.
  return (algorithm === CompressionAlgorithm.ZLIB ? zlibSync : deflateSync)(bytes, { level: 9 });
}

function checkSize(size: number): void {
  if (size > MAX_INFLATED_BYTES) throw new Error(`it holds more than the limit of ${MAX_INFLATED_MIB} MiB`);
}

function inflate(bytes: Uint8Array, Stream: typeof Inflate | typeof Unzlib): Uint8Array {
  const chunks: Uint8Array[] = [];
  let size = 0;
  const stream = new Stream((chunk) => {
    size += chunk.length;
    checkSize(size);
    chunks.push(chunk);
  });
  for (let at = 0; at < bytes.length; at += INFLATE_STEP) {
    stream.push(bytes.subarray(at, at + INFLATE_STEP), at + INFLATE_STEP >= bytes.length);
  }
  const whole = new Uint8Array(size);
  chunks.reduce((at, chunk) => {
    whole.set(chunk, at);
    return at + chunk.length;
  }, 0);
  return whole;
}

function adler32(bytes: Uint8Array): number {
  let low = 1;
  let high = 0;
  for (let at = 0; at < bytes.length; ) {
    // The sums stay below 2^31 for this many bytes.
    for (const end = Math.min(at + 2048, bytes.length); at < end; at++) {
      low += bytes[at];
      high += low;
    }
    low %= 65521;
    high %= 65521;
  }
  return (high << 16) | low;
}

/** fflate skips zlib's checksum, and does not say where it is. Other bytes may follow it, so it is searched for. */
function unzlib(bytes: Uint8Array): Uint8Array {
  const inflated = inflate(bytes, Unzlib);
  const checksum = adler32(inflated);
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  for (let at = bytes.length - 4; at > 2; at--) if (view.getInt32(at) === checksum) return inflated;
  throw new Error("the checksum is wrong");
}

function unlzma(bytes: Uint8Array, codec: LzmaCodec): Uint8Array {
  if (bytes.length < 13) throw new Error("the header is cut short");
  const size = new DataView(bytes.buffer, bytes.byteOffset).getBigInt64(5, true);
  if (size < 0) throw new Error("its header does not give the size");
  checkSize(Number(size));
  return codec.decompress(bytes.subarray(0, 5), bytes.subarray(13), Number(size));
}

export function uncompress(bytes: Uint8Array, algorithm: string): Uint8Array {
  const codec = algorithm === CompressionAlgorithm.LZMA && lzma();
  try {
    if (codec) return unlzma(bytes, codec);
    return algorithm === CompressionAlgorithm.ZLIB ? unzlib(bytes) : inflate(bytes, Inflate);
  } catch (cause) {
    throw bytesError(2058, { hint: `These ${bytes.length} bytes, read as ${algorithm}: ${(cause as Error).message}.` });
  }
}
