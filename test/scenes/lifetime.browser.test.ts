import { Event } from "molehill";
import { describe, expect, test } from "vitest";
import { EXHIBITS, loadScene } from "../../site/gallery/catalogue.ts";
import { countCalls } from "../support/rig.ts";
import { difference, openScene } from "./support/harness.ts";

const GRID = Array.from({ length: 80 * 60 }, (_, at) => [10 * (at % 80), 10 * Math.floor(at / 80)]);

describe.each(EXHIBITS)("$title", (exhibit) => {
  test("steady frames make no GL object, upload no mesh or image, and ask GL nothing", async () => {
    const scene = await openScene(await loadScene(exhibit));
    scene.step(2);
    const gl = scene.movie.element.querySelector("canvas").getContext("webgl2");
    const calls = countCalls(gl);
    scene.step(3);
    const names = Object.keys(calls);
    expect(names.filter((name) => name.startsWith("draw"))).not.toEqual([]);
    expect(
      names.filter((name) => /^(create|delete|get|check|link|read(Pixels)|bufferData|tex(Image|Storage))/.test(name)),
    ).toEqual([]);
    expect(gl.getError()).toBe(gl.NO_ERROR);
  });

  test("it comes back after its context is lost", async () => {
    const scene = await openScene(await loadScene(exhibit));
    const before = scene.shoot();
    const stage3D = scene.movie.stage.stage3Ds[0];
    const lose = scene.movie.element.querySelector("canvas").getContext("webgl2").getExtension("WEBGL_lose_context");
    let isBack = false;
    stage3D.addEventListener(Event.CONTEXT3D_CREATE, () => {
      isBack = true;
    });

    lose.loseContext();
    await expect.poll(() => stage3D.context3D).toBeNull();
    scene.step();
    lose.restoreContext();
    await expect
      .poll(
        () => {
          if (!isBack) scene.step();
          return isBack;
        },
        { timeout: 20_000 },
      )
      .toBe(true);

    // The scene has moved on a little, so not every pixel is the same.
    const after = scene.shoot();
    const drawn = GRID.filter(([x, y]) => difference(before(x, y), before(0, 0)) > 0);
    const same = drawn.filter(([x, y]) => difference(before(x, y), after(x, y)) < 24);
    expect(same.length / drawn.length).toBeGreaterThan(0.6);
  });
});
