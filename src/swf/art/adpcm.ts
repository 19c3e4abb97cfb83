import { Reader } from "../Reader.ts";
import { repeat } from "./records.ts";

const PACKET_SAMPLES = 4096;

/** The IMA's step sizes. */
const STEPS = [
  7, 8, 9, 10, 11, 12, 13, 14, 16, 17, 19, 21, 23, 25, 28, 31, 34, 37, 41, 45, 50, 55, 60, 66, 73, 80, 88, 97, 107, 118,
  130, 143, 157, 173, 190, 209, 230, 253, 279, 307, 337, 371, 408, 449, 494, 544, 598, 658, 724, 796, 876, 963, 1060,
  1166, 1282, 1411, 1552, 1707, 1878, 2066, 2272, 2499, 2749, 3024, 3327, 3660, 4026, 4428, 4871, 5358, 5894, 6484,
  7132, 7845, 8630, 9493, 10442, 11487, 12635, 13899, 15289, 16818, 18500, 20350, 22385, 24623, 27086, 29794, 32767,
];

/** How a code's size moves the step, for codes of 2 to 5 bits. */
const STEP_MOVES = [
  [-1, 2],
  [-1, -1, 2, 4],
  [-1, -1, -1, -1, 2, 4, 6, 8],
  [-1, -1, -1, -1, -1, -1, -1, -1, 1, 2, 4, 6, 8, 10, 13, 16],
];

const clamp = (value: number, low: number, high: number): number => Math.min(Math.max(value, low), high);

/** Gives up to `count` 16-bit samples for each channel, in turn. */
export function decodeAdpcm(bytes: Uint8Array, channels: number, count: number): Uint8Array {
  const reader = new Reader(bytes, "a sound");
  const codeSize = reader.bits(2) + 2;
  const sign = 1 << (codeSize - 1);
  const samples = new Int16Array(Math.min(count * channels, bytes.length * 4));
  let states: { sample: number; step: number }[] = [];
  let length = 0;
  for (let bitsLeft = bytes.length * 8 - 2; length < samples.length; ) {
    const startsPacket = length % (PACKET_SAMPLES * channels) === 0;
    bitsLeft -= channels * (startsPacket ? 22 : codeSize);
    if (bitsLeft < 0) break;
    if (startsPacket) states = repeat(channels, () => ({ sample: reader.signedBits(16), step: reader.bits(6) }));
    for (const state of states) {
      if (!startsPacket) {
        const code = reader.bits(codeSize);
        let step = STEPS[state.step];
        let change = 0;
        for (let bit = sign >> 1; bit > 0; bit >>= 1, step >>= 1) if (code & bit) change += step;
        state.sample = clamp(state.sample + (code & sign ? -1 : 1) * (change + step), -32768, 32767);
        state.step = clamp(state.step + STEP_MOVES[codeSize - 2][code & (sign - 1)], 0, STEPS.length - 1);
      }
      samples[length++] = state.sample;
    }
  }
  return new Uint8Array(samples.buffer, 0, length * 2);
}
