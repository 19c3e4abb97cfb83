import {
  ByteArray,
  Event,
  File,
  FileMode,
  FileStream,
  NativeApplication,
  Screen,
  URLLoader,
  URLRequest,
  URLStream,
} from "molehill";
import { expect, onTestFinished, test, vi } from "vitest";
import { record } from "../player/shapes.ts";
import { nextEvent, open, urlOf } from "../player/support.ts";

const FILES = { "data/All Bytes.bin": 256, "data/deep/b.txt": 2, "a.txt": 1 };
const openWithFiles = () => open(undefined, { fileRoot: "/test/air/files/", applicationFiles: FILES });
const fileAt = (path) => File.applicationDirectory.resolvePath(path);

test("the application's folder can be listed, in any letter case", async () => {
  await openWithFiles();
  const describe = ({ url, isDirectory, extension }) => [url, isDirectory, extension];
  expect(fileAt("DATA").getDirectoryListing().map(describe)).toEqual([
    ["app:/data/All%20Bytes.bin", false, "bin"],
    ["app:/data/deep", true, null],
  ]);
  expect([fileAt("data\\deep\\b.txt").size, fileAt("b.txt").exists, new File("app:/a.txt").exists]).toEqual([
    2,
    false,
    true,
  ]);
  expect(() => fileAt("a.txt").getDirectoryListing()).toThrow(/#3007/);
  expect(() => fileAt("nothing").getDirectoryListing()).toThrow(/#3003/);
});

test.each([
  ["data/deep/../../a.txt", "app:/a.txt"],
  ["../../a.txt", "app:/a.txt"],
  ["//data/", "app:/data"],
  ["50%/#1?.png", "app:/50%25/%231%3F.png"],
])("the path %s stays in the folder, as %s", async (path, url) => {
  await openWithFiles();
  expect([fileAt(path).url, new File(url).url]).toEqual([url, url]);
});

test("a FileStream reads every byte at once", async () => {
  await openWithFiles();
  const [stream, bytes] = [new FileStream(), new ByteArray()];
  stream.open(fileAt("data/all bytes.bin"), FileMode.READ);
  stream.readBytes(bytes);
  stream.close();
  expect([...bytes.toUint8Array()]).toEqual([...Array(256).keys()]);
  expect(() => stream.readByte()).toThrow(/#2029/);
  expect(() => stream.open(fileAt("missing.bin"), FileMode.READ)).toThrow(/#3003/);
  expect(() => stream.open(fileAt("a.txt"), FileMode.WRITE)).toThrow(/#3001/);
});

test.each([
  ["utf-8.bin", [0xef, 0xbb, 0xbf, 0x61, 0xc3, 0xa9]],
  ["utf-16.bin", [0xff, 0xfe, 0x61, 0, 0x62, 0]],
])("a FileStream keeps the byte order mark of %s", async (name, expected) => {
  await open(undefined, { fileRoot: "/test/air/files/", applicationFiles: { [name]: expected.length } });
  const stream = new FileStream();
  stream.open(fileAt(name), FileMode.READ);
  expect(Array.from({ length: stream.bytesAvailable }, () => stream.readUnsignedByte())).toEqual(expected);
});

test("a file can be loaded in the background, by a stream, by its URL or by itself", async () => {
  await openWithFiles();
  const file = fileAt("data/All Bytes.bin");
  const [stream, loader] = [new FileStream(), new URLLoader(new URLRequest(file.url))];
  stream.openAsync(file, FileMode.READ);
  file.load();
  await Promise.all([stream, loader, file].map((target) => nextEvent(target, "complete")));
  expect([stream.bytesAvailable, loader.bytesTotal, file.data.length]).toEqual([256, 256, 256]);
});

test.each([
  ["gives no answer", "http://a.invalid/v1/Data/all bytes.bin?x=1", "GET", undefined, "complete 256"],
  ["served one of the movie's folders", "http://b.invalid/All%20Bytes.bin", "GET", undefined, "complete 256"],
  ["answers", "http://c.invalid/a.txt", "GET", new Response("fresh"), "complete 5"],
  ["says that it has no such file", "http://d.invalid/a.txt", "GET", new Response("", { status: 404 }), "ioError 0"],
  ["is posted to", "http://e.invalid/a.txt", "POST", undefined, "ioError 0"],
  ["had another file", "http://f.invalid/other/b.txt", "GET", undefined, "ioError 0"],
  ["served the page", `${location.origin}/api/a.txt`, "GET", undefined, "ioError 0"],
])("the movie's copy stands in only for a host that is gone: one that %s", async (_, url, method, answer, expected) => {
  await openWithFiles();
  const real = fetch;
  const host = async () => answer ?? Promise.reject(new TypeError("Failed to fetch"));
  vi.spyOn(globalThis, "fetch").mockImplementation((to, options) => (to === url ? host() : real(to, options)));
  vi.spyOn(console, "warn").mockImplementation(() => {});
  onTestFinished(() => void vi.restoreAllMocks());
  const loader = new URLLoader(Object.assign(new URLRequest(url), { method }));
  const log = record(loader, ["complete", "ioError"], ({ type }) => `${type} ${loader.bytesLoaded}`);
  await expect.poll(() => log).toEqual([expected]);
});

test("a host that has answered once is not taken for gone when a later request fails", async () => {
  await openWithFiles();
  const real = fetch;
  const host = async (url) => (url.endsWith("login") ? new Response("ok") : Promise.reject(new TypeError("Failed")));
  vi.spyOn(globalThis, "fetch").mockImplementation((to, options) =>
    to.includes("g.invalid") ? host(to) : real(to, options),
  );
  onTestFinished(() => void vi.restoreAllMocks());
  await nextEvent(new URLLoader(new URLRequest("http://g.invalid/login")), "complete");
  const log = record(
    new URLLoader(new URLRequest("http://g.invalid/a.txt")),
    ["complete", "ioError"],
    ({ type }) => type,
  );
  await expect.poll(() => log).toEqual(["ioError"]);
});

test("a movie that was given no list of files says so", async () => {
  await open();
  expect(() => fileAt("a.txt").exists).toThrow(/applicationFiles/);
});

test("a URLStream has its bytes by PROGRESS, and none once it is closed", async () => {
  await open();
  const stream = new URLStream();
  const log = record(stream, ["open", "progress", "complete"], ({ type }) => `${type} ${stream.bytesAvailable}`);
  stream.load(new URLRequest(urlOf("\0\x02hi!")));
  await nextEvent(stream, "complete");
  expect([log, stream.readUTF()]).toEqual([["open 0", "progress 5", "complete 5"], "hi"]);
  stream.close();
  expect(() => stream.readByte()).toThrow(/#2029/);
});

test("the application hears of its start, of focus and of keys, and exit ends the movie", async () => {
  const { movie, holder } = await open();
  const application = NativeApplication.nativeApplication;
  const log = record(application, ["invoke", Event.ACTIVATE, Event.DEACTIVATE, "keyDown"]);
  movie.step(2);
  movie.element.focus();
  movie.element.dispatchEvent(new KeyboardEvent("keydown", { key: "a", code: "KeyA", bubbles: true }));
  window.dispatchEvent(new FocusEvent("blur"));
  expect(log.filter((type) => type !== Event.ACTIVATE)).toEqual(["invoke", "keyDown", "deactivate"]);
  application.exit();
  await expect.poll(() => holder.childElementCount).toBe(0);
});

test("a movie may centre its window on the screen, which moves nothing", async () => {
  const { stage } = await open();
  const { bounds } = Screen.mainScreen;
  stage.nativeWindow.x = (bounds.width - stage.nativeWindow.width) / 2;
  stage.nativeWindow.width = 5;
  expect([bounds.width, bounds.height]).toEqual([screen.width, screen.height]);
  expect([stage.nativeWindow.x, stage.stageWidth]).toEqual([(screen.width - 200) / 2, 200]);
});
