import type { ArtSymbol, Id, SoundCue } from "../../art/format.ts";
import type { Reader } from "../Reader.ts";
import { decodeAdpcm } from "./adpcm.ts";
import { readFlags, repeat } from "./records.ts";
import type { Source } from "./Source.ts";

const [NATIVE_PCM, ADPCM, MP3, PCM] = [0, 1, 2, 3];
/** A cue counts samples at this rate, whatever the sound's own. */
const SAMPLES_PER_MILLISECOND = 44.1;

export interface SoundFormat {
  codec: number;
  rate: number;
  sampleSize: number;
  channels: number;
  /** In the sound, or in each block of a stream. */
  sampleCount: number;
}

function readFormat(reader: Reader, readCount: () => number): SoundFormat {
  return {
    codec: reader.bits(4),
    rate: Math.floor(44100 / 2 ** (3 - reader.bits(2))),
    sampleSize: reader.bits(1) + 1,
    channels: reader.bits(1) + 1,
    sampleCount: readCount(),
  };
}

export function readSound(reader: Reader, source: Source): ArtSymbol {
  const format = readFormat(reader, () => reader.u32());
  return soundOf(source, "", format, [reader.bytes().subarray(format.codec === MP3 ? 2 : 0)]);
}

export function readStreamHead(reader: Reader): SoundFormat {
  reader.skip(1);
  return readFormat(reader, () => reader.u16());
}

/** Makes one sound of the blocks that a run of frames holds. */
export function addStream(source: Source, first: number, format: SoundFormat, blocks: Uint8Array[]): Id {
  const chunks = blocks.map((block) => block.subarray(format.codec === MP3 ? 4 : 0));
  return source.addPart(`${source.id}-${first}`, () => soundOf(source, `-${first}`, format, chunks));
}

function soundOf(source: Source, suffix: string, format: SoundFormat, allChunks: Uint8Array[]): ArtSymbol {
  const { codec, channels, sampleCount } = format;
  const chunks = allChunks.filter(({ length }) => length > 0);
  const withFile = (extension: string, bytes: Uint8Array): ArtSymbol => ({
    kind: "sound",
    file: source.addFile(suffix + extension, bytes),
  });
  if (chunks.length === 0) return { kind: "sound" };
  if (codec === MP3) return withFile(".mp3", Buffer.concat(chunks));
  if (codec === PCM || codec === NATIVE_PCM) return withFile(".wav", wavFile(format, Buffer.concat(chunks)));
  if (codec === ADPCM) {
    for (const chunk of chunks) source.spend(Math.min(sampleCount * channels * 2, chunk.length * 8));
    const samples = Buffer.concat(chunks.map((chunk) => decodeAdpcm(chunk, channels, sampleCount)));
    return withFile(".wav", wavFile({ ...format, sampleSize: 2 }, samples));
  }
  source.warn("is a Nellymoser or Speex sound, which cannot be decoded and stays silent");
  return { kind: "sound" };
}

function wavFile({ rate, sampleSize, channels }: SoundFormat, samples: Uint8Array): Uint8Array {
  const header = Buffer.from(`RIFF....WAVEfmt ${"\0".repeat(20)}data....`);
  header.writeUInt32LE(header.length - 8 + samples.length, 4);
  header.writeUInt32LE(16, 16);
  header.writeUInt16LE(1, 20);
  header.writeUInt16LE(channels, 22);
  header.writeUInt32LE(rate, 24);
  header.writeUInt32LE(rate * channels * sampleSize, 28);
  header.writeUInt16LE(channels * sampleSize, 32);
  header.writeUInt16LE(8 * sampleSize, 34);
  header.writeUInt32LE(samples.length, 40);
  return Buffer.concat([header, samples]);
}

/** Reads a SOUNDINFO record. Undefined if the SWF lacks the sound. */
export function readCue(reader: Reader, source: Source, which: number | string): SoundCue | undefined {
  const [, , stops, isSingle, hasEnvelope, hasLoops, hasEnd, hasStart] = readFlags(reader);
  const from = hasStart ? reader.u32() / SAMPLES_PER_MILLISECOND : 0;
  const to = hasEnd ? reader.u32() / SAMPLES_PER_MILLISECOND : undefined;
  const loops = hasLoops ? reader.u16() : 1;
  const levels = repeat(hasEnvelope ? reader.u8() : 0, () => {
    reader.skip(4);
    return (reader.u16() + reader.u16()) / 0x10000;
  });
  const sound = source.use(which, "sound");
  const sync = stops ? "stop" : isSingle ? "start" : "event";
  const volume = levels.length > 0 ? Math.max(...levels) : 1;
  return sound === undefined ? undefined : { sound, sync, from, to, loops, volume };
}
