/** Flash mixed, made and extracted all sound at this rate. */
export const SAMPLE_RATE = 44100;

export type Stereo = readonly [left: Float32Array, right: Float32Array];

export const toSamples = (milliseconds: number): number => Math.round((milliseconds * SAMPLE_RATE) / 1000);
export const toMilliseconds = (samples: number): number => (samples * 1000) / SAMPLE_RATE;

export const silence = (length: number): Stereo => [new Float32Array(length), new Float32Array(length)];

/** Live views. The one channel of a mono sound is on both sides. */
export function sidesOf(buffer: AudioBuffer): Stereo {
  return [buffer.getChannelData(0), buffer.getChannelData(Math.min(buffer.numberOfChannels - 1, 1))];
}

/** Takes `count` samples for each channel from `next`, which gives the channels in turn, and brings them to our rate. */
export function bufferOf(next: () => number, count: number, channels: number, rate: number): AudioBuffer {
  // `Float32Array.from` is far slower, and a synthesiser comes here many times a second.
  const given = new Float32Array(count * channels);
  for (let i = 0; i < given.length; i++) given[i] = next();
  const length = Math.max(Math.round((count * SAMPLE_RATE) / rate), 1);
  const buffer = new AudioBuffer({ length, numberOfChannels: channels, sampleRate: SAMPLE_RATE });
  for (let channel = 0; channel < channels && count > 0; channel++) {
    const samples = buffer.getChannelData(channel);
    for (let i = 0; i < length; i++) {
      const place = (i * rate) / SAMPLE_RATE;
      const whole = Math.floor(place);
      const before = given[whole * channels + channel];
      const after = given[Math.min(Math.ceil(place), count - 1) * channels + channel];
      samples[i] = before + (after - before) * (place - whole);
    }
  }
  return buffer;
}
