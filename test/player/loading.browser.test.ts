import { encode } from "fast-png";
import {
  Bitmap,
  BitmapData,
  ByteArray,
  embedBytes,
  embedImage,
  embedSlicedImage,
  embedSound,
  embedsLoaded,
  Loader,
  Sound,
  SoundMixer,
  SoundTransform,
  Sprite,
  URLLoader,
  URLRequest,
} from "molehill";
import { expect, onTestFinished, test, vi } from "vitest";
import { userEvent } from "vitest/browser";
import { record } from "./shapes.ts";
import { nextEvent, open, refreshes, urlOf, wavOf } from "./support.ts";

const LOAD_EVENTS = ["open", "progress", "init", "complete", "ioError"];

/** One pixel of 0x4080c0, with a gAMA chunk of 1.0 that a browser would brighten it by. */
function pngWithGamma() {
  const png = encode({ width: 1, height: 1, channels: 3, data: new Uint8Array([0x40, 0x80, 0xc0]) });
  const gamma = [0, 0, 0, 4, 0x67, 0x41, 0x4d, 0x41, 0, 1, 0x86, 0xa0, 0x31, 0xe8, 0x96, 0x5f];
  return new Uint8Array([...png.subarray(0, 33), ...gamma, ...png.subarray(33)]);
}

function missingFile() {
  const url = urlOf("");
  URL.revokeObjectURL(url);
  return url;
}

test("an embedded image ignores its gamma, and each instance has pixels of its own", async () => {
  const Picture = embedImage(urlOf(pngWithGamma()));
  await embedsLoaded();
  new Picture().bitmapData.dispose();
  expect(new Picture()).toBeInstanceOf(Bitmap);
  expect(new Picture().bitmapData.getPixel32(0, 0)).toBe(0xff4080c0);
});

test("a sliced image stretches only its middle", async () => {
  const data = Uint8Array.from({ length: 27 }, (_, at) => (at % 3 === 2 ? (at + 1) / 3 : 0));
  const png = encode({ width: 3, height: 3, channels: 3, data });
  const Skin = embedSlicedImage(urlOf(png), { left: 1, top: 1, right: 2, bottom: 2 });
  await embedsLoaded();
  const holder = new Sprite();
  holder.addChild(Object.assign(new Skin(), { width: 6, height: 4 }));
  const picture = new BitmapData(6, 4, false);
  picture.draw(holder);
  const rows = [0, 1, 2, 3].map((y) => [0, 1, 2, 3, 4, 5].map((x) => picture.getPixel(x, y)).join(""));
  expect(rows).toEqual(["122223", "455556", "455556", "788889"]);
});

test("an embedded JPEG is opaque", async () => {
  const canvas = new OffscreenCanvas(4, 2);
  canvas.getContext("2d");
  const Photo = embedImage(urlOf(await canvas.convertToBlob({ type: "image/jpeg" })));
  await embedsLoaded();
  expect(new Photo().bitmapData).toMatchObject({ width: 4, height: 2, transparent: false });
});

test("embedded bytes are exact, fresh, big-endian and at position 0", async () => {
  const Model = embedBytes(urlOf("v\r\n", new Uint8Array([1, 2])));
  await embedsLoaded();
  new Model().writeInt(0);
  const bytes = new Model();
  expect([bytes.readUTFBytes(3), bytes.readShort(), bytes.bytesAvailable]).toEqual(["v\r\n", 0x0102, 0]);
});

test("an embed that fails names the file", async () => {
  const url = urlOf("not a picture");
  const [Picture, Bytes] = [embedImage(url), embedBytes(missingFile())];
  expect(() => new Picture()).toThrow("await embedsLoaded()");
  await embedsLoaded();
  expect(() => new Picture()).toThrow(`Cannot embed ${url} as an image`);
  expect(() => new Bytes()).toThrow("Cannot embed blob:");
});

test.each([
  ["text", (data) => data, "a=é\r\n"],
  ["binary", (data) => data.length, 9],
  ["variables", (data) => data.a, "é\r\n"],
])("URLLoader gives %s, always later", async (dataFormat, read, expected) => {
  const loader = Object.assign(new URLLoader(new URLRequest(urlOf("\ufeffa=é\r\n"))), { dataFormat });
  const log = record(loader, LOAD_EVENTS);
  await nextEvent(loader, "complete");
  expect([read(loader.data), loader.bytesTotal, log]).toEqual([expected, 9, ["open", "progress", "complete"]]);
});

test("a failed load is an IOErrorEvent, or error 2044 if no one listens, and a closed one is silent", async () => {
  const { errors } = await open();
  const url = missingFile();
  const closed = new URLLoader(new URLRequest(urlOf("x")));
  const log = record(closed, LOAD_EVENTS);
  closed.close();
  const failure = await nextEvent(new URLLoader(new URLRequest(url)), "ioError");
  expect(failure).toMatchObject({ errorID: 2032, text: `Error #2032: Stream Error. URL: ${url}` });
  new URLLoader(new URLRequest(url));
  await expect.poll(() => errors.length, { timeout: 30_000 }).toBe(1);
  expect([errors.pop().errorID, log]).toEqual([2044, []]);
});

test("a Loader shows an image from a URL or from bytes, and refuses anything else", async () => {
  const loader = new Loader();
  const log = record(loader.contentLoaderInfo, LOAD_EVENTS);
  loader.load(new URLRequest(urlOf(pngWithGamma())));
  const { target } = await nextEvent(loader.contentLoaderInfo, "complete");
  expect(log).toEqual(["open", "progress", "init", "complete"]);
  expect([target.loader, target.width, loader.content.bitmapData.getPixel(0, 0)]).toEqual([loader, 1, 0x4080c0]);

  loader.loadBytes(ByteArray.from(pngWithGamma()));
  expect(loader.content).toBeNull();
  await nextEvent(target, "complete");
  expect([loader.numChildren, loader.width]).toEqual([1, 1]);
  loader.load(new URLRequest(urlOf("FWS")));
  expect((await nextEvent(target, "ioError")).errorID).toBe(2124);
});

test("a sound keeps the movie's time, loops, and completes unless stopped", async () => {
  const { movie } = await open();
  const Embedded = embedSound(wavOf(100));
  await embedsLoaded();
  const sound = new Embedded();
  const [looped, stopped] = [sound.play(50, 2), sound.play()];
  const log = [looped, stopped].map((channel) => record(channel, ["soundComplete"]));
  movie.step(3);
  stopped.stop();
  expect([sound.length, looped.position]).toEqual([expect.closeTo(100), expect.closeTo(60)]);
  movie.step(3);
  expect([log, stopped.position]).toEqual([[["soundComplete"], []], 60]);
});

test("a loaded sound is heard at its volume while the movie plays, and not while it is paused", async () => {
  const connect = vi.spyOn(AudioNode.prototype, "connect");
  onTestFinished(() => connect.mockRestore());
  const { movie } = await open(undefined, { autoplay: true });
  await userEvent.click(movie.element);
  SoundMixer.soundTransform = new SoundTransform(0.5);
  const sound = new Sound(new URLRequest(wavOf(100, 0.8)));
  sound.play(0, 1e6, new SoundTransform(0.5, -1));
  await nextEvent(sound, "complete");
  await refreshes(1);

  const last = connect.mock.contexts[connect.mock.calls.findIndex(([node]) => node instanceof AudioDestinationNode)];
  const analyser = last.connect(new AnalyserNode(last.context, { fftSize: 32 }));
  const level = () => {
    const samples = new Float32Array(32);
    analyser.getFloatTimeDomainData(samples);
    return samples[0];
  };
  // The analyser averages the two sides, and only the left one sounds, raised by the root of 2.
  await expect.poll(level, { timeout: 30_000 }).toBeCloseTo((0.8 * 0.5 * 0.5 * 1.41) / 2);
  movie.pause();
  await expect.poll(level, { timeout: 30_000 }).toBe(0);
});

test("the blocks of a made sound reach the speakers end to end", async () => {
  const start = vi.spyOn(AudioBufferSourceNode.prototype, "start");
  onTestFinished(() => start.mockRestore());
  const { movie } = await open(undefined, { autoplay: true });
  await userEvent.click(movie.element);
  const sound = new Sound();
  sound.addEventListener("sampleData", ({ data }) => data.writeBytes(new Uint8Array(2048 * 8)));
  sound.play();
  const gaps = () => start.mock.calls.slice(1).map(([when], i) => Math.round((when - start.mock.calls[i][0]) * 44100));
  await expect.poll(gaps, { timeout: 30_000 }).toContain(2048);
});

test("a Loader does not finish before the next frame", async () => {
  const { movie, root } = await open(undefined, { frameRate: 4 });
  const loader = new Loader();
  const log = record(root, ["enterFrame"]);
  movie.play();
  await nextEvent(root, "exitFrame");
  log.length = 0;
  loader.loadBytes(ByteArray.from(pngWithGamma()));
  await nextEvent(loader.contentLoaderInfo, "complete");
  expect(log).toContain("enterFrame");
});
