import { Keyboard, KeyboardEvent, mount } from "molehill";
import { expect, onTestFinished } from "vitest";
import { server } from "vitest/browser";

/** Mounts a scene, paused, with its context made and no frame drawn. */
export async function openScene(Scene, { width = 800, height = 600 } = {}) {
  const element = document.body.appendChild(document.createElement("div"));
  element.style.cssText = `width: ${width}px; height: ${height}px`;
  const errors = [];
  const movie = await mount(Scene, element, { autoplay: false, onError: (error) => errors.push(error) });
  onTestFinished(() => {
    movie.dispose();
    element.remove();
    expect(errors).toEqual([]);
  });

  const send = (type, key) => movie.stage.dispatchEvent(new KeyboardEvent(type, true, false, 0, Keyboard[key]));
  const scene = {
    movie,
    /** Nobody sees any but the last frame, so GL is spared the pixels of the others. Firefox would warn of that. */
    step(frames = 1) {
      const gl = frames > 1 && server.browser === "chromium" && element.querySelector("canvas").getContext("webgl2");
      if (!gl) return movie.step(frames);
      gl.enable(gl.RASTERIZER_DISCARD);
      movie.step(frames - 1);
      gl.disable(gl.RASTERIZER_DISCARD);
      movie.step();
    },
    hold(keys, frames) {
      for (const key of keys) send(KeyboardEvent.KEY_DOWN, key);
      scene.step(frames);
      for (const key of keys) send(KeyboardEvent.KEY_UP, key);
    },
    press: (key) => scene.hold([key], 0),
    /** Draws the next frame and gives what the canvas then shows, as a function from a pixel to its 0..255 colour. */
    shoot() {
      scene.step();
      const copy = new OffscreenCanvas(800, 600).getContext("2d", { willReadFrequently: true });
      copy.drawImage(element.querySelector("canvas"), 0, 0);
      const { data } = copy.getImageData(0, 0, 800, 600);
      return (x, y) => [...data.subarray(4 * (800 * y + x), 4 * (800 * y + x) + 3)];
    },
  };
  return scene;
}

const toBytes = (colour) => colour.map((channel) => Math.round(255 * Math.min(1, Math.max(0, channel))));
export const difference = (a, b) => Math.max(...a.map((channel, index) => Math.abs(channel - b[index])));

const HALF_PIXELS = Array.from({ length: 17 }, (_, step) => step / 2 - 4);
const NEAREST_FIRST = HALF_PIXELS.flatMap((x) => HALF_PIXELS.map((y) => [x, y])).sort(
  (a, b) => Math.hypot(...a) - Math.hypot(...b),
);

/** Antialiasing and texture filters differ between GLs, but all give some average of the colours round a pixel. */
function isBlendOfNeighbours(actual, predict, x, y, { tolerance, blur }) {
  const [low, high] = [
    [255, 255, 255],
    [0, 0, 0],
  ];
  return NEAREST_FIRST.filter((offset) => Math.hypot(...offset) <= blur).some(([right, down]) => {
    const [, colour] = predict(x + right, y + down) ?? [];
    if (!colour) return true;
    toBytes(colour).forEach((channel, index) => {
      low[index] = Math.min(low[index], channel);
      high[index] = Math.max(high[index], channel);
    });
    return actual.every((channel, index) => channel >= low[index] - tolerance && channel <= high[index] + tolerance);
  });
}

/** Of 19,000 pixels or more. Antialiasing meets slivers that the rays miss, and shades them from outside their edges. */
const MOST_STRAYS = 15;

/**
 * Checks a grid of pixels against `predict(x, y)`, which gives `[what is seen there, its 0..1 colour]`, or nothing
 * to pass over a pixel. Each must match, or be a blend of what is predicted within `blur` pixels of it.
 * `atLeast` says how many of each kind must match outright.
 */
export function expectPicture(picture, predict, { atLeast, spacing = 5, tolerance = 3, blur = 1 }) {
  const matched = {};
  const wrong = [];
  for (let y = 2; y < 600; y += spacing) {
    for (let x = 2; x < 800; x += spacing) {
      const [kind, colour] = predict(x + 0.5, y + 0.5) ?? [];
      if (!kind) continue;
      const actual = picture(x, y);
      if (difference(actual, toBytes(colour)) <= tolerance) matched[kind] = (matched[kind] ?? 0) + 1;
      else if (!isBlendOfNeighbours(actual, predict, x + 0.5, y + 0.5, { tolerance, blur })) {
        wrong.push(`${kind} at ${x},${y}: ${actual}, not ${toBytes(colour)}`);
      }
    }
  }
  expect(wrong.length, `pixels such as ${wrong.slice(0, 8).join("; ")}`).toBeLessThanOrEqual(MOST_STRAYS);
  for (const [kind, count] of Object.entries(atLeast)) expect(matched[kind] ?? 0, kind).toBeGreaterThanOrEqual(count);
}
