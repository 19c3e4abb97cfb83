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

/** What fflate keeps of its place in a stream. It has no public way to tell where a stream ends. */
interface InflateState {
  /** The input that is not used up yet. */
  readonly p: Uint8Array;
  /** `f` is set in the last block, `l` within a block, and `p` counts the used bits of the input's first byte. */
  readonly s: { readonly f?: number; readonly l?: unknown; readonly p: number };
}

/** Also gives where the stream ends in `bytes`, as anything may follow it. */
function inflate(bytes: Uint8Array, Stream: typeof Inflate | typeof Unzlib): { inflated: Uint8Array; end: number } {
  const chunks: Uint8Array[] = [];
  let size = 0;
  const stream = new Stream((chunk) => {
    size += chunk.length;
    checkSize(size);
    chunks.push(chunk);
  });
  const state = stream as unknown as InflateState;
  let fed = 0;
  while (!state.s.f || state.s.l) {
    if (fed === bytes.length) throw new Error("the data is cut off");
    const step = bytes.subarray(fed, fed + INFLATE_STEP);
    stream.push(step);
    fed += step.length;
  }
  const whole = new Uint8Array(size);
  chunks.reduce((at, chunk) => {
    whole.set(chunk, at);
    return at + chunk.length;
  }, 0);
  return { inflated: whole, end: fed - state.p.length + Math.sign(state.s.p) };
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

/** fflate skips zlib's checksum. */
function unzlib(bytes: Uint8Array): Uint8Array {
  const { inflated, end } = inflate(bytes, Unzlib);
  if (end + 4 > bytes.length) throw new Error("the checksum is cut off");
  const checksum = new DataView(bytes.buffer, bytes.byteOffset).getInt32(end);
  if (checksum !== adler32(inflated)) throw new Error("the checksum is wrong");
  return inflated;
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
    return algorithm === CompressionAlgorithm.ZLIB ? unzlib(bytes) : inflate(bytes, Inflate).inflated;
  } catch (cause) {
    throw bytesError(2058, { hint: `These ${bytes.length} bytes, read as ${algorithm}: ${(cause as Error).message}.` });
  }
}
