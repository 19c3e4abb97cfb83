import { ByteArray, File, FileMode, FileStream, URLLoader, URLRequest } from "molehill";
import { afterEach, expect, test } from "vitest";
import { nextEvent, open } from "../player/support.ts";

const OPTIONS = { storageName: "files", fileRoot: "/test/air/files/", applicationFiles: { "data/All Bytes.bin": 256 } };
const start = (options = {}) => open(undefined, { ...OPTIONS, ...options });
const stored = (path) => File.applicationStorageDirectory.resolvePath(path);
const ownKeys = () => Object.keys(localStorage).filter((key) => /^molehill\.File .*"(other )?files"/.test(key));
const names = (folder) => folder.getDirectoryListing().map(({ name }) => name);

afterEach(() => {
  for (const key of ownKeys()) localStorage.removeItem(key);
});

function write(file, text, mode: string = FileMode.WRITE) {
  const stream = new FileStream();
  stream.open(file, mode);
  stream.writeUTFBytes(text);
  return stream;
}

function read(file) {
  const stream = new FileStream();
  stream.open(file, FileMode.READ);
  return stream.readUTFBytes(stream.bytesAvailable);
}

test("a file outlives its movie, even if it was never closed, and no other movie sees it", async () => {
  const { movie } = await start();
  write(stored("Saves/one.txt"), "héllo");
  await null;
  movie.dispose();
  await start({ storageName: "other files" });
  expect(stored("Saves").exists).toBe(false);
  await start();
  const [file] = stored("saves").getDirectoryListing();
  expect([file.url, file.size, read(new File(file.nativePath))]).toEqual(["app-storage:/Saves/one.txt", 6, "héllo"]);
});

test("version 1 of the stored format is read, and a later one is never overwritten", async () => {
  await start();
  const key = (name) => `molehill.File ${JSON.stringify([location.pathname, "files"])} .storage/${name}`;
  localStorage.setItem(key("a"), '1:{"path":".storage/A","size":2,"modified":5000,"revision":0.5}\naGk=');
  localStorage.setItem(key("b"), "2:?");
  expect([read(stored("a")), stored("a").modificationDate.getTime()]).toEqual(["hi", 5000]);
  expect(() => write(stored("b"), "x")).toThrow(/#3001/);
  expect(localStorage.getItem(key("b"))).toBe("2:?");
});

test.each([
  [FileMode.WRITE, "XY"],
  [FileMode.APPEND, "abcdXY"],
  [FileMode.UPDATE, "XYcd"],
])("writing XY to abcd in the mode %s gives %s", async (mode, expected) => {
  await start();
  write(stored("a"), "abcd").close();
  write(stored("a"), "XY", mode);
  expect(read(stored("a"))).toBe(expected);
});

test("a save with no room throws, and leaves the old file", async () => {
  await start();
  write(stored("a"), "old").close();
  const stream = write(stored("a"), "");
  stream.writeBytes(ByteArray.from(new Uint8Array(10_000_000)));
  expect(() => stream.close()).toThrow(/#2038/);
  expect(read(stored("a"))).toBe("old");
});

test("close throws too if the room ran out on an earlier turn", async () => {
  const errors = [];
  await start({ onError: (error) => errors.push(error.errorID) });
  const stream = write(stored("a"), "start");
  await null;
  stream.writeBytes(ByteArray.from(new Uint8Array(10_000_000)));
  await null;
  expect(() => stream.close()).toThrow(/#2038/);
  expect([errors, read(stored("a"))]).toEqual([[2038], "start"]);
});

test("folders are copied, moved and deleted whole", async () => {
  await start();
  write(stored("b/old.txt"), "old");
  File.applicationDirectory.resolvePath("data").copyTo(stored("a/data"));
  stored("a").moveTo(stored("b"), true);
  expect([names(stored("")), names(stored("b")), stored("b/data/All Bytes.bin").size]).toEqual([["b"], ["data"], 256]);
  expect(stored("b").getRelativePath(stored("b/data/x"))).toBe("data/x");
  expect([false, true].map((up) => stored("b/c").getRelativePath(stored("d"), up))).toEqual([null, "../../d"]);
  stored("b").deleteDirectory(true);
  expect(ownKeys()).toEqual([]);
});

test.each([
  ["deleting a folder with files", 3010, () => stored("a").deleteDirectory()],
  ["deleting a folder as a file", 3006, () => stored("a").deleteFile()],
  ["deleting what is not there", 3003, () => stored("b").deleteFile()],
  ["a folder over a file", 3002, () => stored("a/x").createDirectory()],
  ["copying over a file", 3011, () => stored("a/x").copyTo(stored("a/y"))],
  ["moving a file over its folder", 3014, () => stored("a/x").moveTo(stored("a"), true)],
  ["moving a folder into itself", 3014, () => stored("a").moveTo(stored("a/z"))],
  ["moving to the application's folder", 3001, () => stored("a").moveTo(new File("app:/a"))],
])("%s is #%i, and changes nothing", async (_, id, act) => {
  await start();
  for (const name of ["x", "y"]) write(stored(`a/${name}`), name);
  expect(act).toThrow(`#${id}`);
  expect(stored("a").getDirectoryListing().map(read)).toEqual(["x", "y"]);
});

test("any written file loads by its URL, and a temporary one is not kept", async () => {
  await start();
  const files = [stored("a #1.txt"), File.documentsDirectory.resolvePath("b.txt"), File.createTempFile()];
  const loaders = files.map((file, index) => {
    write(file, `file ${index}`);
    return new URLLoader(new URLRequest(file.url));
  });
  await Promise.all(loaders.map((loader) => nextEvent(loader, "complete")));
  expect([loaders.map(({ data }) => data), ownKeys().length]).toEqual([["file 0", "file 1", "file 2"], 2]);
});

test("the asynchronous calls end in events", async () => {
  const { movie } = await start();
  const [stream, file, log] = [new FileStream(), stored("a"), []];
  for (const type of ["close", "complete", "ioError"]) {
    for (const target of [stream, file]) target.addEventListener(type, () => log.push(type));
  }
  stream.openAsync(file, FileMode.WRITE);
  stream.writeByte(1);
  stream.close();
  file.deleteFileAsync();
  file.deleteFileAsync();
  expect(log).toEqual([]);
  movie.step();
  expect(log).toEqual(["close", "complete", "ioError"]);
});
