import {
  ApplicationDomain,
  Capabilities,
  ExternalInterface,
  embedBytes,
  embedImage,
  embedsLoaded,
  getTimer,
  MovieClip,
  System,
  Timer,
} from "molehill";
import { expect, onTestFinished, test, vi } from "vitest";
import { record } from "./shapes.ts";

test("outside any movie, timers follow the host's clock", () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const timer = new Timer(100, 2);
  const log = record(timer, ["timer", "timerComplete"], (event) => `${event.type} ${getTimer()} ${timer.running}`);
  expect(getTimer()).toBe(0);
  timer.start();
  vi.advanceTimersByTime(1000);
  expect(log).toEqual(["timer 100 true", "timer 200 true", "timerComplete 200 false"]);
});

test("the checks that demos make before they start work without a browser", () => {
  expect(Number(Capabilities.version.split(" ")[1].split(",")[0])).toBeGreaterThanOrEqual(11);
  expect(ApplicationDomain.currentDomain.hasDefinition("no.such.Class")).toBe(false);
  expect(System.totalMemory).toBe(0);
});

test("ExternalInterface is closed, so it runs no text as script", () => {
  expect(ExternalInterface.available).toBe(false);
  expect(() => ExternalInterface.call("eval", "1")).toThrow("#2067");
});

test("a MovieClip has one frame and no labels", () => {
  const clip = new MovieClip();
  clip.gotoAndPlay(5);
  expect(clip.currentFrame).toBe(1);
  expect(() => clip.gotoAndStop("intro")).toThrow("#2109: Frame label intro");
});

test("bytes embed from a data URL, and a long one is cut short in an error", async () => {
  const Bytes = embedBytes("data:application/octet-stream;base64,AQI=");
  const Broken = embedBytes(`data:;base64,${"!".repeat(9000)}`);
  await embedsLoaded();
  expect(new Bytes().readShort()).toBe(0x0102);
  expect(() => new Broken()).toThrow(/^Cannot embed data:;base64,!{47}… as bytes/);
});

test("in Node embedded bytes are ready at once, and a picture fails only when it is made", async () => {
  const Picture = embedImage(new URL("../../docs/gallery.jpg", import.meta.url));
  expect(new (embedBytes(new URL("../../LICENSE", import.meta.url)))().readUTFBytes(3)).toBe("MIT");
  await embedsLoaded();
  expect(() => new Picture()).toThrow(/gallery\.jpg as an image/);
});
