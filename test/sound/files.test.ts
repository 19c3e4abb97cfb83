import fc from "fast-check";
import { SoundTransform } from "molehill";
import { expect, test } from "vitest";
import { readId3 } from "../../src/flash/media/sound/id3.ts";
import { readMp3 } from "../../src/flash/media/sound/mp3.ts";
import { frames, id3v1, id3v2 } from "./files.ts";

const file = (...parts) => Uint8Array.from(parts.flat());

test.each([
  ["tags at both ends", file(id3v2(3, { TIT2: "\0\xff\xfb\x90" }), frames(3), id3v1("", 0, 0)), 3],
  ["junk in front and between", file([0xff, 0xfb, 0x90, 1], frames(2), [1, 2, 3], frames(2)), 4],
  ["a last frame that is cut short", file(frames(3).slice(0, -5)), 2],
])("an MP3's length counts its whole frames, with %s", (_, bytes, count) => {
  expect(readMp3(bytes).milliseconds).toBeCloseTo((count * 1152) / 44.1);
});

test("a frame at 22,050 Hz has 576 samples", () => {
  expect(readMp3(file([0xff, 0xf3, 0x80, 0xc0], Array(204).fill(0))).milliseconds).toBeCloseTo(576 / 22.05);
});

test.each([
  ["version 2.3", id3v2(3, { TIT2: "\0Caf\xe9", TYER: "\x002011" }), { songName: "Café", TIT2: "Café", year: "2011" }],
  ["a long frame of 2.4", id3v2(4, { APIC: "x".repeat(200), TALB: "\x03\xc3\xa9\0" }), { album: "é", artist: null }],
  ["a comment in UTF-16", id3v2(3, { COMM: "\x01eng\xff\xfet\0\0\0\xff\xfeh\0i\0" }), { comment: "hi" }],
  ["version 1", [...frames(1), ...id3v1("Song", 7, 17)], { songName: "Song", track: "7", genre: "17" }],
])("ID3 is read from %s", (_, bytes, expected) => expect(readId3(file(bytes))).toMatchObject(expected));

test("a damaged file is read without an error, and never gives more than it holds", () => {
  const whole = file(id3v2(3, { TIT2: "\0Song", COMM: "\0eng\0hi" }), frames(1));
  const edits = fc.array(fc.tuple(fc.nat(70), fc.nat(255)), { maxLength: 4 });
  const property = fc.property(edits, fc.nat(whole.length), (changes, length) => {
    const bytes = Object.assign(whole.slice(), Object.fromEntries(changes)).subarray(0, length);
    expect((readId3(bytes)?.songName ?? "").length).toBeLessThanOrEqual(length);
    expect(readMp3(bytes)?.audio.length ?? 0).toBeLessThanOrEqual(length);
  });
  fc.assert(property, { seed: 3, numRuns: 500 });
});

test("pan is a view of the four shares, as Flash recorded", () => {
  const transform = new SoundTransform(1, 0.5);
  expect([transform.leftToLeft, transform.rightToRight]).toEqual([Math.SQRT1_2, 1.224744871391589]);
  expect(transform.pan).toBe(0.4999999999999999);
  transform.leftToRight = 0.5;
  expect(transform.pan).toBe(0);
});
