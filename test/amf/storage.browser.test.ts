import { ByteArray, LocalConnection, SharedObject } from "molehill";
import { afterEach, expect, onTestFinished, test, vi } from "vitest";
import { record } from "../player/shapes.ts";
import { open } from "../player/support.ts";

const savedKeys = () => Object.keys(localStorage).filter((key) => key.startsWith("molehill.SharedObject"));

afterEach(() => {
  for (const key of savedKeys()) localStorage.removeItem(key);
});

/** Plays a movie from start to end, and gives what `use` made of its SharedObject. */
async function visit(storageName, use) {
  const { movie } = await open(undefined, { storageName });
  const result = use(SharedObject.getLocal("save", "/"));
  movie.dispose();
  return result;
}

test("data is kept when a movie ends, for that project alone, until it is cleared", async () => {
  await visit("one", ({ data }) => Object.assign(data, { level: 3, when: new Date(5) }));
  expect(await visit("two", ({ data }) => data)).toEqual({});
  expect(await visit("one", ({ data }) => data)).toEqual({ level: 3, when: new Date(5) });
  await visit("one", (object) => object.clear());
  expect(savedKeys()).toEqual([]);
});

test("version 1 is a .sol file in Base64, under the page, the project, the path and the name", async () => {
  const key = `molehill.SharedObject ${JSON.stringify([location.pathname.replace("index.html", ""), "one", "/", "save"])}`;
  const file = "\0\xbf\0\0\0\x19TCSO\0\x04\0\0\0\0\0\x04save\0\0\0\x03\x03a\x04\x07\0";
  localStorage.setItem(key, `1:${btoa(file)}`);
  expect(await visit("one", (object) => [object.data, object.size, object.flush()])).toEqual([{ a: 7 }, 31, "flushed"]);
  expect(localStorage.getItem(key)).toBe(`1:${btoa(file)}`);
});

test.each([
  ["is from a newer version", "2:AAAA"],
  ["is cut short", "1:AL8AAAAZ"],
])("data that %s is set aside, not lost", async (_, text) => {
  const warn = vi.spyOn(console, "warn").mockImplementation(() => {});
  onTestFinished(() => warn.mockRestore());
  await visit("one", (object) => object.setProperty("a", 1));
  localStorage.setItem(savedKeys()[0], text);
  expect(await visit("one", (object) => Object.assign(object.data, { b: 2 }))).toEqual({ b: 2 });
  expect(savedKeys().map((key) => localStorage.getItem(key))).toContain(text);
  expect(warn).toHaveBeenCalledOnce();
});

test("a page that changed nothing does not undo another's save", async () => {
  await visit("one", (object) => object.setProperty("a", 1));
  const { movie } = await open(undefined, { storageName: "one" });
  expect(SharedObject.getLocal("save", "/")).toBe(SharedObject.getLocal("save", "/"));
  await visit("one", (object) => object.setProperty("a", 2));
  movie.dispose();
  expect(await visit("one", ({ data }) => data.a)).toBe(2);
});

test("a flush that does not fit is #2130, and the last save stays", async () => {
  await visit("one", (object) => object.setProperty("a", 1));
  await visit("one", (object) => {
    object.data.big = ByteArray.from(new Uint8Array(5 * 2 ** 20));
    expect(() => object.flush()).toThrow(/#2130/);
    delete object.data.big;
  });
  expect(await visit("one", ({ data }) => data)).toEqual({ a: 1 });
});

test("a name with a space is #2134", () => expect(() => SharedObject.getLocal("my save")).toThrow(/#2134/));

test("a LocalConnection calls another later with copies, and says whether anyone was there", async () => {
  const { movie } = await open();
  const [sender, receiver, sent, received] = [new LocalConnection(), new LocalConnection(), { a: 1 }, []];
  const levels = record(sender, ["status"], ({ level }) => level);
  receiver.client = { take: (value) => received.push(value) };
  receiver.connect("Door");
  expect(() => sender.connect("door")).toThrow(/#2082/);
  sender.send("door", "take", sent);
  sender.send("wall", "take", sent);
  sent.a = 2;
  movie.step();
  expect([received, levels]).toEqual([[{ a: 1 }], ["status", "error"]]);
});
