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

test.each([60, 120, 144])("a rate above 60 is played at 60 on a %d Hz display, as Flash did", (displayRate) => {
  for (const frameRate of [120, 1000]) expect(Math.abs(sum(play(frameRate, displayRate)) - 600)).toBeLessThanOrEqual(1);
});

/** Plays ten seconds from `start` on a display whose refreshes wait for frames that each take `cost` milliseconds. */
function playCostly(pacer, start, displayRate, cost) {
  const refresh = 1000 / displayRate;
  const played = [];
  for (
    let time = start;
    time < start + 10_000;
    time += refresh * Math.max(Math.ceil((played.at(-1) * cost) / refresh), 1)
  )
    played.push(pacer.framesAt(time, 60));
  return played;
}

test("a movie keeps its speed when the display drops to 30 Hz, and plays evenly when it is back", () => {
  const pacer = new FramePacer();
  playCostly(pacer, 0, 60, 2);
  expect(sum(playCostly(pacer, 10_000, 30, 2))).toBeGreaterThan(575);
  expect(new Set(playCostly(pacer, 20_000, 60, 2).slice(2))).toEqual(new Set([1]));
});

test("a movie that only manages 30 frames a second is seldom asked for two at once", () => {
  const pacer = new FramePacer();
  const played = [0, 1, 2, 3, 4, 5].flatMap((tens) => playCostly(pacer, tens * 10_000, 60, 25));
  expect(played.filter((frames) => frames > 1).length / played.length).toBeLessThan(0.01);
});

test("a movie that cannot keep up is not given extra frames, and a stall is not made up for", () => {
  expect(Math.max(...play(60, 10))).toBe(1);
  const pacer = new FramePacer();
  play(30, 60, pacer);
  expect(sum([0, 1, 2, 3, 4, 5].map((i) => pacer.framesAt(70_000 + (i * 1000) / 60, 30)))).toBeLessThanOrEqual(4);
});
