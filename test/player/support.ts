import { decode } from "fast-png";
import { Event, mount, Sprite } from "molehill";
import { expect, onTestFinished } from "vitest";
import { page } from "vitest/browser";

export { nextEvent } from "../support/waiting.ts";

/** A document class whose constructor is `build`. */
export function rootOf(build = (_root) => {}) {
  return class extends Sprite {
    constructor() {
      super();
      build(this);
    }
  };
}

export function addHolder(css = "") {
  const holder = document.body.appendChild(document.createElement("div"));
  holder.style.cssText = css;
  onTestFinished(() => holder.remove());
  return holder;
}

/** Mounts a paused movie, 200 by 100 at 50 frames a second. Any error left in `errors` fails the test. */
export async function open(build = undefined, { css = "", ...options } = {}) {
  const holder = addHolder(css);
  const errors = [];
  const settings = { width: 200, height: 100, frameRate: 50, autoplay: false, onError: (error) => errors.push(error) };
  const movie = await mount(rootOf(build), holder, { ...settings, ...options });
  onTestFinished(() => {
    movie.dispose();
    expect(errors).toEqual([]);
  });
  return { movie, stage: movie.stage, root: movie.root, holder, errors };
}

/** Gives a Stage3D a back buffer of one colour. */
export function fill3D(stage3D, [red, green, blue], width = 200, height = 100) {
  stage3D.addEventListener(Event.CONTEXT3D_CREATE, () => {
    stage3D.context3D.configureBackBuffer(width, height, 0);
    stage3D.context3D.clear(red / 255, green / 255, blue / 255);
    stage3D.context3D.present();
  });
  stage3D.requestContext3D();
}

/** What the browser shows of a movie after its next frame, as a function from a CSS pixel to its colour. */
export async function shoot(movie) {
  movie.step();
  const file = await page.screenshot({ element: movie.element, save: false });
  const { data, width, channels } = decode(Uint8Array.from(atob(file), (character) => character.charCodeAt(0)));
  const scale = width / movie.element.clientWidth;
  return (x, y) => {
    const at = channels * (Math.floor((y + 0.5) * scale) * width + Math.floor((x + 0.5) * scale));
    return [...data.subarray(at, at + 3)];
  };
}

export async function refreshes(count) {
  for (let i = 0; i < count; i++) await new Promise(requestAnimationFrame);
}

export function urlOf(...parts) {
  const url = URL.createObjectURL(new Blob(parts));
  onTestFinished(() => URL.revokeObjectURL(url));
  return url;
}

/** A WAV file of a steady level, which sounds as a constant and so can be read at any moment. */
export function wavOf(milliseconds, level = 0.5) {
  const samples = new Int16Array(44.1 * milliseconds).fill(level * 32768);
  const words = (...values) => new Uint32Array(values);
  const format = words(16, 0x10001, 44100, 88200, 0x100002);
  return urlOf("RIFF", words(36 + samples.byteLength), "WAVEfmt ", format, "data", words(samples.byteLength), samples);
}
