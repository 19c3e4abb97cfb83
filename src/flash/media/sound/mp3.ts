import { id3Length } from "./id3.ts";

/** Kilobits a second, by a header's index: for MPEG-1, and for the later versions with lower rates. */
const BIT_RATES = [
  [0, 32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320],
  [0, 8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160],
];
const SAMPLE_RATES = [44100, 48000, 32000];
/** What the sample rate is divided by, by a header's version. */
const DIVISORS = [4, 0, 2, 1];

interface Frame {
  readonly start: number;
  readonly end: number;
  readonly milliseconds: number;
}

function frameAt(file: Uint8Array, start: number): Frame | undefined {
  if (file[start] !== 0xff || (file[start + 1] & 0xe6) !== 0xe2) return undefined;
  const divisor = DIVISORS[(file[start + 1] >> 3) & 3];
  const bitRate = BIT_RATES[divisor === 1 ? 0 : 1][file[start + 2] >> 4];
  const milliseconds = ((divisor === 1 ? 1152000 : 576000) * divisor) / SAMPLE_RATES[(file[start + 2] >> 2) & 3];
  const size = Math.floor((milliseconds * bitRate) / 8 + 1e-9);
  const end = start + size + ((file[start + 2] >> 1) & 1);
  return size > 0 && end <= file.length ? { start, end, milliseconds } : undefined;
}

function framesOf(file: Uint8Array): Frame[] {
  const frames: Frame[] = [];
  for (let at = id3Length(file); at < file.length; ) {
    const frame = frameAt(file, at);
    // Junk can look like one header, but hardly like two.
    const isSure = frame && (at === frames.at(-1)?.end || frame.end === file.length || frameAt(file, frame.end));
    if (isSure) frames.push(frame);
    at = isSure ? frame.end : at + 1;
  }
  return frames;
}

/**
 * The frames of an MP3 file alone, and how long they last. Flash played all of them, with the encoder's delay, and
 * programs that loop by `extract` skip that themselves. So the tag that would have a browser trim it is blanked.
 */
export function readMp3(file: Uint8Array): { audio: Uint8Array<ArrayBuffer>; milliseconds: number } | undefined {
  const frames = framesOf(file);
  if (frames.length === 0) return undefined;
  const audio = new Uint8Array(frames.reduce((size, { start, end }) => size + end - start, 0));
  let size = 0;
  for (const { start, end } of frames) {
    audio.set(file.subarray(start, end), size);
    size += end - start;
  }
  const tag = String.fromCharCode(...audio.subarray(0, 42)).search(/Xing|Info|VBRI/);
  if (tag >= 0) audio.fill(0, tag, frames[0].end - frames[0].start);
  return { audio, milliseconds: frames.reduce((sum, { milliseconds }) => sum + milliseconds, 0) };
}
