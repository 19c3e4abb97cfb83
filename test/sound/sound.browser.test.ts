import { ByteArray, SampleDataEvent, Sound, SoundMixer, SoundTransform, URLRequest } from "molehill";
import { expect, onTestFinished, test, vi } from "vitest";
import { record } from "../player/shapes.ts";
import { nextEvent, open, urlOf } from "../player/support.ts";
import { frames, id3v2, infoFrame } from "./files.ts";

const floatsIn = (bytes) => Array.from({ length: bytes.bytesAvailable / 4 }, () => bytes.readFloat());

function bytesOf(values, write = "writeFloat") {
  const bytes = new ByteArray();
  for (const value of values) bytes[write](value);
  bytes.position = 0;
  return bytes;
}

function steady(left, right, count = 4410) {
  const sound = new Sound();
  sound.loadPCMFromByteArray(bytesOf(Array(count).fill([left, right]).flat()), count);
  return sound;
}

function extracted(sound, ...range) {
  const bytes = new ByteArray();
  const count = sound.extract(bytes, ...range);
  bytes.position = 0;
  return [count, floatsIn(bytes)];
}

function spectrum(...settings) {
  const bytes = new ByteArray();
  SoundMixer.computeSpectrum(bytes, ...settings);
  return floatsIn(bytes);
}

/** Answers each request with the next count of samples. The nth answer's are all n / 4 on the left. */
function synthesizer(counts) {
  const sound = new Sound();
  const positions = [];
  sound.addEventListener(SampleDataEvent.SAMPLE_DATA, ({ position, data }) => {
    const count = counts[positions.length];
    data.writeBytes(
      bytesOf(
        Array(count)
          .fill([positions.push(position) / 4, 0])
          .flat(),
      ),
    );
  });
  return { sound, positions };
}

test("PCM of any rate is extracted as stereo at 44,100 Hz, from where the last call ended", () => {
  const sound = new Sound();
  sound.loadPCMFromByteArray(bytesOf([0, 16384], "writeShort"), 2, "short", false, 22050);
  expect(extracted(sound, 2)).toEqual([2, [0, 0, 0.25, 0.25]]);
  expect(extracted(sound, 9)).toEqual([2, [0.5, 0.5, 0.5, 0.5]]);
  expect(extracted(sound, 1, 1)).toEqual([1, [0.25, 0.25]]);
});

test.each([
  ["too few bytes", (sound) => sound.loadPCMFromByteArray(bytesOf([1]), 1), 2084],
  ["an unknown format", (sound) => sound.loadPCMFromByteArray(bytesOf([1, 1]), 1, "double"), 2008],
  ["bytes that are no MP3", (sound) => sound.loadCompressedDataFromByteArray(bytesOf([1, 1]), 8), 2068],
  ["a second load", () => steady(0, 0).load(new URLRequest("a.mp3")), 2037],
])("%s is refused", (_, load, errorID) => {
  expect(() => load(new Sound())).toThrow(expect.objectContaining({ errorID }));
});

test("MP3 bytes have their length and tags at once, and play while the browser decodes them", async () => {
  const { movie } = await open();
  const file = bytesOf([...id3v2(3, { TPE1: "\0Me" }), ...frames(4)], "writeByte");
  const sound = new Sound();
  const log = record(sound, ["id3"]);
  sound.loadCompressedDataFromByteArray(file, file.length);
  file.clear();
  expect([sound.length, sound.id3.artist, log]).toEqual([expect.closeTo((4 * 1152) / 44.1), "Me", ["id3"]]);
  const ends = record(sound.play(), ["soundComplete"]);
  movie.step(6);
  expect(ends).toEqual(["soundComplete"]);
  const warn = vi.spyOn(console, "warn").mockImplementation(() => {});
  onTestFinished(() => warn.mockRestore());
  await expect.poll(() => extracted(sound, 1e6, 0)[0], { timeout: 30_000 }).toBe(4 * 1152);
});

test("a loaded MP3 keeps the encoder's delay, as in Flash", async () => {
  const sound = new Sound(new URLRequest(urlOf(Uint8Array.from([...infoFrame(9), ...frames(9)]))));
  await nextEvent(sound, "complete");
  expect(extracted(sound, 1e6)[0]).toBe(10 * 1152);
});

test("play gives null past the end, and for a 33rd channel", async () => {
  await open();
  const sound = steady(0, 0);
  expect(sound.play(101)).toBe(null);
  expect(Array.from({ length: 33 }, () => sound.play()).indexOf(null)).toBe(32);
});

test("peaks and the wave follow the transforms, which keep whole hundredths", async () => {
  await open();
  const crossed = Object.assign(new SoundTransform(0.509), { leftToLeft: 0, leftToRight: 1 });
  const channel = steady(-0.5, -0.25).play(0, 0, crossed);
  steady(0.25, 0).play();
  SoundMixer.soundTransform = new SoundTransform(0.5);
  expect([channel.soundTransform.volume, channel.leftPeak, channel.rightPeak]).toEqual([0.5, 0, 0.375]);
  expect(spectrum()).toEqual([...Array(256).fill(0.125), ...Array(256).fill(-0.1875)]);
  channel.stop();
  expect(channel.rightPeak).toBe(0);
});

test.each([
  [0, [1.39, 0, 0, 0]],
  [1, [1.39, 1.27, 0, 1]],
  [3, [1.39, 1.39, 1.27, 1.27]],
])("the spectrum of a steady half is Flash's, at a stretch of %d", async (stretch, recorded) => {
  await open();
  steady(0.5, 0.5).play();
  expect(spectrum(true, stretch).slice(0, 4)).toEqual(recorded.map((value) => expect.closeTo(value, 1.9)));
});

test("SAMPLE_DATA is asked for until an answer is short, and the sound then plays out", async () => {
  const { movie } = await open();
  const { sound, positions } = synthesizer([4410, 4410, 441]);
  const channel = sound.play();
  const ends = record(channel, ["soundComplete"]);
  expect([positions, channel.leftPeak]).toEqual([[0], 0.25]);
  movie.step(6);
  expect([positions, channel.position, channel.leftPeak, ends]).toEqual([[0, 4410, 8820], 120, 0.5, []]);
  movie.step(5);
  expect([channel.position, ends]).toEqual([210, ["soundComplete"]]);
});

test("too long an answer to SAMPLE_DATA is an error", async () => {
  const { errors } = await open(() => synthesizer([8193]).sound.play());
  expect(errors.splice(0)).toEqual([expect.objectContaining({ errorID: 2004 })]);
});
