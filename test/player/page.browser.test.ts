import { Capabilities, Event, mountPage } from "molehill";
import { expect, onTestFinished, test } from "vitest";
import { page } from "vitest/browser";
import { record } from "./shapes.ts";
import { addHolder, rootOf } from "./support.ts";

async function openPage(Root, options = {}, css = "") {
  const movie = await mountPage(Root, addHolder(css), { autoplay: false, ...options });
  onTestFinished(() => movie.dispose());
  return movie;
}

const sizeOf = ({ element }) => [element.clientWidth, element.clientHeight];

test.each([
  ["no size fills the window", undefined, {}, null],
  ["a percentage fills the window", { width: 80, height: 60, fillsWindow: true }, {}, null],
  ["a size keeps it", { width: 80, height: 60 }, {}, [80, 60]],
  ["a size from the page keeps it", undefined, { width: 80, height: 60 }, [80, 60]],
])("a movie with %s", async (_, SWF, options, size) => {
  const movie = await openPage(Object.assign(rootOf(), { SWF }), options);
  expect(sizeOf(movie)).toEqual(size ?? [innerWidth, innerHeight]);
});

test("an element that the page has sized is left so", async () => {
  expect(sizeOf(await openPage(rootOf(), {}, "width: 90px; height: 70px"))).toEqual([90, 70]);
});

test("under NO_SCALE the constructor sees the window's size, and RESIZE follows it", async () => {
  const sizes = [];
  const stageSize = ({ target }) => [target.stageWidth, target.stageHeight];
  const before = [innerWidth, innerHeight];
  await openPage(
    rootOf(({ stage }) => {
      stage.scaleMode = "noScale";
      sizes.push(stageSize({ target: stage }));
      record(stage, [Event.RESIZE], stageSize, sizes);
    }),
  );
  onTestFinished(() => page.viewport(...before));
  await page.viewport(300, 200);
  await expect.poll(() => sizes.at(-1)).toEqual([300, 200]);
  expect(sizes[0]).toEqual(before);
});

test("an AIR application's screen is its player, and any other movie's is the device's", async () => {
  const sizes = [];
  const Root = rootOf(({ stage }) => sizes.push([stage.fullScreenWidth, Capabilities.screenResolutionY]));
  await openPage(Root, { air: true, width: 90, height: 70 });
  await openPage(Root, { width: 90, height: 70 });
  expect(sizes).toEqual([
    [90, 70],
    [screen.width, screen.height],
  ]);
});

test("a constructor's error is shown as text", async () => {
  const holder = addHolder();
  const Broken = rootOf(() => {
    throw new RangeError("no <b>level</b>");
  });
  await expect(mountPage(Broken, holder, { width: 80, height: 60 })).rejects.toThrow("no <b>level</b>");
  const alert = holder.querySelector("[role=alert]");
  expect(alert.textContent).toContain("RangeError: no <b>level</b>");
  expect(alert.getBoundingClientRect()).toMatchObject({ top: 0, width: innerWidth });
});
