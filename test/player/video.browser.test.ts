import { BitmapData, Camera, NetConnection, NetStream, Video } from "molehill";
import { expect, onTestFinished, test, vi } from "vitest";
import { flashError, makeRig, near, rgbOf } from "../support/rig.ts";
import { record } from "./shapes.ts";
import { nextEvent, open, refreshes, shoot, urlOf } from "./support.ts";

const ORANGE = near([255, 128, 0], 24);
const PATIENTLY = { timeout: 60_000 };

/** A live stream of orange frames, 64 by 32. */
function orangeStream() {
  const canvas = Object.assign(document.createElement("canvas"), { width: 64, height: 32 });
  const context = Object.assign(canvas.getContext("2d"), { fillStyle: "#ff8000" });
  const painting = setInterval(() => context.fillRect(0, 0, 64, 32), 20);
  onTestFinished(() => clearInterval(painting));
  return canvas.captureStream();
}

async function orangeFile() {
  const recorder = new MediaRecorder(orangeStream(), { mimeType: "video/webm;codecs=vp8" });
  const parts = record(recorder, ["dataavailable"], (event) => event.data);
  recorder.start(50);
  await expect.poll(() => parts.filter((part) => part.size > 0).length, PATIENTLY).toBeGreaterThan(3);
  recorder.stop();
  await nextEvent(recorder, "stop");
  return urlOf(...parts);
}

function connectedStream() {
  const connection = new NetConnection();
  expect(() => new NetStream(connection)).toThrow("#2126");
  connection.connect(null);
  const stream = new NetStream(connection);
  return { stream, codes: record(stream, ["netStatus"], (event) => event.info.code.replace("NetStream.", "")) };
}

function centreOf(video) {
  const bitmap = new BitmapData(video.width, video.height, false, 0);
  bitmap.draw(video);
  return rgbOf(bitmap.getPixel(video.width / 2, video.height / 2));
}

test("a Video shows the camera once it is allowed, and disposing the movie turns the camera off", async () => {
  const stream = orangeStream();
  const asked = vi.spyOn(navigator.mediaDevices, "getUserMedia").mockResolvedValue(stream);
  onTestFinished(() => asked.mockRestore());
  const { movie, root } = await open(undefined, { autoplay: true });
  const camera = Camera.getCamera();
  const log = record(camera, ["status", "activity"], (event) => event.code ?? event.type);
  camera.setMode(640, 480, 30);
  expect(asked).not.toHaveBeenCalled();

  const video = root.addChild(new Video(100, 100));
  video.attachCamera(camera);
  await expect.poll(() => centreOf(video), PATIENTLY).toEqual(ORANGE);
  await refreshes(3);
  expect(asked.mock.calls).toEqual([[{ video: { width: 640, height: 480, frameRate: 30 } }]]);
  expect([log, video.videoWidth, (await shoot(movie))(90, 90)]).toEqual([["Camera.Unmuted", "activity"], 64, ORANGE]);
  movie.dispose();
  expect(stream.active).toBe(false);
});

test("a refused camera stays muted", async () => {
  const asked = vi.spyOn(navigator.mediaDevices, "getUserMedia").mockRejectedValue(new Error("refused"));
  onTestFinished(() => asked.mockRestore());
  await open();
  new Video().attachCamera(Camera.getCamera());
  expect([(await nextEvent(Camera.getCamera(), "status")).code, Camera.getCamera().muted]).toEqual([
    "Camera.Muted",
    true,
  ]);
});

test("a NetStream plays a file while its movie plays, and again after a seek", async () => {
  const url = await orangeFile();
  const { movie } = await open();
  const { stream, codes } = connectedStream();
  const [onMetaData, onPlayStatus] = [vi.fn(), vi.fn()];
  const video = new Video();
  video.attachNetStream(Object.assign(stream, { client: { onMetaData, onPlayStatus } }));
  stream.play(url);
  await expect.poll(() => codes, PATIENTLY).toEqual(["Play.Start", "Buffer.Full"]);
  await refreshes(5);
  expect([stream.time, onMetaData.mock.calls[0][0].width]).toEqual([0, 64]);

  movie.play();
  await expect.poll(() => codes.at(-1), PATIENTLY).toBe("Play.Stop");
  expect(onPlayStatus.mock.calls).toEqual([[{ code: "NetStream.Play.Complete", level: "status" }]]);
  expect(centreOf(video)).toEqual(ORANGE);
  stream.seek(0);
  await expect.poll(() => codes.slice(3), PATIENTLY).toEqual(["Seek.Notify", "Play.Stop"]);
});

test("a file that the browser cannot play is not found", async () => {
  await open();
  const { stream, codes } = connectedStream();
  stream.play(urlOf("FLV"));
  await expect.poll(() => codes.at(-1), PATIENTLY).toBe("Play.StreamNotFound");
});

test.each(["Camera", "NetStream"])("a VideoTexture shows a %s", async (kind) => {
  const asked = vi.spyOn(navigator.mediaDevices, "getUserMedia").mockResolvedValue(orangeStream());
  onTestFinished(() => asked.mockRestore());
  await open(undefined, { autoplay: true });
  const { context, show, pixel } = makeRig();
  const texture = context.createVideoTexture();
  expect(() => texture[`attach${kind}`]("film.mp4")).toThrow(flashError(1034));
  if (kind === "Camera") {
    texture.attachCamera(Camera.getCamera());
  } else {
    const { stream } = connectedStream();
    texture.attachNetStream(stream);
    stream.play(await orangeFile());
  }
  await nextEvent(texture, "textureReady");
  show(texture);
  expect([texture.videoWidth, texture.videoHeight, pixel(16, 16)]).toEqual([64, 32, ORANGE]);
  context.dispose(false);
});
