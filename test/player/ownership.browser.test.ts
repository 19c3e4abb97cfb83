import { embedSound, Timer } from "molehill";
import { expect, test } from "vitest";
import { open, wavOf } from "./support.ts";

test("a movie's Timer keeps to that movie when the page starts it or changes its delay", async () => {
  const timers = [];
  const { movie } = await open(() => timers.push(new Timer(20), new Timer(500)));
  const { movie: newer } = await open();
  const counts = () => timers.map((timer) => timer.currentCount);
  for (const timer of timers) timer.start();
  timers[1].delay = 40;
  newer.step(4);
  expect(counts()).toEqual([0, 0]);
  movie.step(4);
  expect(counts()).toEqual([4, 2]);

  movie.dispose();
  for (const timer of timers) timer.delay = 20;
  newer.step(4);
  expect(counts()).toEqual([4, 2]);
});

test("a movie's Sound keeps to that movie when the page plays it", async () => {
  const Embedded = embedSound(wavOf(200));
  const sounds = [];
  const { movie } = await open(() => sounds.push(new Embedded()));
  const { movie: newer } = await open();
  const channel = sounds[0].play();
  newer.step(1);
  movie.step(3);
  expect(channel.position).toBeCloseTo(60);
});
