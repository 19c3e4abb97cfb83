import { FileFilter, FileReference, URLLoader, URLRequest } from "molehill";
import { afterEach, expect, test, vi } from "vitest";
import { nextEvent, open } from "./support.ts";

afterEach(() => vi.restoreAllMocks());

const setGesture = (isActive) => vi.spyOn(navigator, "userActivation", "get").mockReturnValue({ isActive });

/** A test cannot work the browser's dialogs, so the click that would open one is handed to `answer`. */
function onDialog(answer) {
  setGesture(true);
  vi.spyOn(HTMLElement.prototype, "click").mockImplementation(function () {
    answer(this);
  });
}

test("a picked file is named, then loaded", async () => {
  let accepted = "";
  onDialog((input) => {
    const picked = new DataTransfer();
    picked.items.add(new File(["v 1 2 3"], "cube.obj"));
    accepted = input.accept;
    input.files = picked.files;
    queueMicrotask(() => input.dispatchEvent(new Event("change")));
  });
  const file = new FileReference();
  file.browse([new FileFilter("Models", "*.obj; *.3ds")]);
  await nextEvent(file, "select");
  expect([accepted, file.name, file.type, file.size, file.data]).toEqual([".obj,.3ds", "cube.obj", ".obj", 7, null]);
  file.load();
  await nextEvent(file, "complete");
  expect(`${file.data}`).toBe("v 1 2 3");
});

test("what is saved is offered as a download", async () => {
  let offered = null;
  onDialog((link) => {
    offered = Promise.all([link.download, fetch(link.href).then((response) => response.text())]);
  });
  const file = new FileReference();
  file.save("42", "score.txt");
  await nextEvent(file, "complete");
  expect(await offered).toEqual(["score.txt", "42"]);
});

test("no dialog opens without a click or a key, and nothing is read before a choice", () => {
  setGesture(false);
  const file = new FileReference();
  expect(() => file.browse()).toThrow("#2176");
  expect(() => file.save("x")).toThrow("#2176");
  expect(() => file.load()).toThrow("#2037");
});

test.each(["art/a.txt", "../../art/a.txt", "..\\art/a.txt", "/art/a.txt", "./art/a.txt"])(
  "%s is loaded from within the movie's own folder",
  async (url) => {
    const fetched = vi.spyOn(window, "fetch").mockImplementation(async () => new Response("a"));
    await open(undefined, { fileRoot: "/demos/one/" });
    for (const address of [url, "data:,b"]) await nextEvent(new URLLoader(new URLRequest(address)), "complete");
    expect(fetched.mock.calls.map(([address]) => address)).toEqual(["/demos/one/art/a.txt", "data:,b"]);
  },
);

test.each([
  ["a listed file is found in any letter case", "Art/Sky.JPG?v=A", "art/sky.jpg?v=A"],
  ["a listed file is found through backslashes", "ART\\sky.jpg", "art/sky.jpg"],
  ["of two files that differ only in case, the one that is named is loaded", "A.txt", "A.txt"],
  ["a file that is not listed is asked for as it is written", "Art/Sea.jpg", "Art/Sea.jpg"],
])("%s", async (_, url, asked) => {
  const fetched = vi.spyOn(window, "fetch").mockImplementation(async () => new Response("a"));
  await open(undefined, { fileRoot: "/one/", applicationFiles: { "art/sky.jpg": 1, "A.txt": 1, "a.txt": 1 } });
  await nextEvent(new URLLoader(new URLRequest(url)), "complete");
  expect(fetched.mock.calls.map(([address]) => address)).toEqual([`/one/${asked}`]);
});
