import { expect, test } from "vitest";
import { FramePacer } from "../../src/player/FramePacer.ts";

/** The frames played at each refresh of ten seconds of a display whose timestamps jitter. */
function play(frameRate, displayRate, pacer = new FramePacer()) {
  return Array.from({ length: 10 * displayRate + 1 }, (_, i) =>
    pacer.framesAt((i * 1000) / displayRate + 0.4 * Math.sin(i * i), frameRate),
  ).slice(1);
}

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

test.each([30, 50, 60, 75, 120, 144, 240])("every usual frame rate is held on a %d Hz display", (displayRate) => {
  for (const frameRate of [1, 12, 24, 30, 60]) {
    expect(Math.abs(sum(play(frameRate, displayRate)) - 10 * frameRate)).toBeLessThanOrEqual(1);
  }
});

test("a frame rate that the display's is a multiple of plays evenly", () => {
  expect(new Set(play(60, 60))).toEqual(new Set([1]));
  expect(play(30, 120).join("")).toMatch(/^(0001)+$/);
});

test("a rate above 60 is played as far as the display can show it", () => {
  expect([sum(play(1000, 60)), sum(play(120, 120))]).toEqual([600, 1200]);
});

test("a movie that cannot keep up is not given extra frames, and a stall is not made up for", () => {
  expect(Math.max(...play(60, 10))).toBe(1);
  const pacer = new FramePacer();
  play(30, 60, pacer);
  expect(sum([0, 1, 2, 3, 4, 5].map((i) => pacer.framesAt(70_000 + (i * 1000) / 60, 30)))).toBeLessThanOrEqual(4);
});
