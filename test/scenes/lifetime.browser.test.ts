import { Event } from "molehill";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { EXHIBITS, loadScene } from "../../site/gallery/catalogue.ts";
import { refreshes } from "../player/support.ts";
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

  test("it draws the same picture with every optional WebGL extension hidden", async () => {
    const Scene = await loadScene(exhibit);
    const { getExtension } = WebGL2RenderingContext.prototype;
    const asking = vi.spyOn(WebGL2RenderingContext.prototype, "getExtension");
    onTestFinished(() => asking.mockRestore());
    // Anisotropic filtering is meant to change the picture, so both go without it.
    asking.mockImplementation(function (name) {
      return name.includes("anisotropic") ? null : getExtension.call(this, name);
    });
    const usual = (await openScene(Scene)).shoot();
    asking.mockImplementation(() => null);
    const scene = await openScene(Scene);
    const bare = scene.shoot();
    const canvas = scene.movie.element.querySelector("canvas");
    expect(canvas.getContext("webgl2").getExtension("WEBGL_lose_context")).toBeNull();
    expect(new Set(GRID.map(([x, y]) => bare(x, y).join())).size).toBeGreaterThan(50);
    expect(GRID.filter(([x, y]) => difference(usual(x, y), bare(x, y)) > 0)).toHaveLength(0);
  });

  test("a second copy on the page, which runs ahead, is resized and is disposed, does not disturb it", async () => {
    const Scene = await loadScene(exhibit);
    const [scene, other] = [await openScene(Scene), await openScene(Scene)];
    const expected = other.shoot();
    other.movie.element.parentElement.style.cssText = "width: 130px; height: 70px";
    await refreshes(2);
    other.hold(["LEFT", "A"], 3);
    other.movie.dispose();
    const actual = scene.shoot();
    expect(GRID.filter(([x, y]) => difference(expected(x, y), actual(x, y)) > 0)).toHaveLength(0);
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
