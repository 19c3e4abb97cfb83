import { Event, getTimer, TextField } from "molehill";
import { expect, onTestFinished, test } from "vitest";
import { commands } from "vitest/browser";
import { record } from "../player/shapes.ts";
import { open, shoot } from "../player/support.ts";
import { GREEN, RED, rigFor, trackObjects } from "../support/rig.ts";

const PATIENT = { timeout: 30_000 };

/** Plays a movie whose antialiased 3D view is green on the left and red on the right, under a blue label. */
async function play() {
  const build = (root) => {
    const [stage3D] = root.stage.stage3Ds;
    stage3D.addEventListener(Event.CONTEXT3D_CREATE, () => {
      const { context, useSolid, draw } = rigFor(stage3D.context3D);
      context.configureBackBuffer(200, 100, 4, true, true, true);
      useSolid(RED, { left: 0 });
      root.addEventListener(Event.ENTER_FRAME, () => {
        context.clear(0, 1, 0);
        draw();
        context.present();
      });
    });
    stage3D.requestContext3D();
    Object.assign(root.addChild(new TextField()), { htmlText: '<font size="40" color="#0000ff">\u2588</font>' });
  };
  const { movie, root, holder } = await open(build, { autoplay: true });
  const frames = record(root, ["enterFrame"]);
  await expect.poll(() => frames.length, PATIENT).toBeGreaterThan(2);
  return { movie, frames, canvas: holder.querySelector("canvas") };
}

async function expectWholePicture(movie) {
  const at = await shoot(movie);
  expect([at(12, 25), at(97, 80), at(103, 80)]).toEqual([[0, 0, 255], GREEN, RED]);
}

test("behind another tab a movie stands still, and then plays on with no leap in time", async () => {
  const { movie, frames } = await play();
  onTestFinished(() => commands.showTab());
  await commands.hideTab();
  await expect.poll(() => document.hidden, PATIENT).toBe(true);
  const before = [frames.length, getTimer()];
  await new Promise((resolve) => setTimeout(resolve, 3000));
  expect([frames.length, getTimer()]).toEqual(before);

  const back = new Promise((resolve) => document.addEventListener("visibilitychange", () => resolve(getTimer())));
  await commands.showTab();
  expect((await back) - before[1]).toBeLessThan(3000);
  await expect.poll(() => frames.length, PATIENT).toBeGreaterThan(before[0] + 2);
  await expectWholePicture(movie);
});

test("the back buffer follows the browser's zoom, and leaves no GL object behind", async () => {
  const { movie, canvas } = await play();
  onTestFinished(() => commands.zoom(1));
  const objects = trackObjects(canvas.getContext("webgl2"));
  const counts = new Set();
  for (const zoom of [2, 0.5, 1.25, 1]) {
    await commands.zoom(zoom);
    await expect.poll(() => [canvas.width, canvas.clientWidth], PATIENT).toEqual([200 * zoom, 200]);
    counts.add(objects.size);
  }
  expect(counts.size).toBe(1);
  await expectWholePicture(movie);
});
