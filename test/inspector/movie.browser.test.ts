import { mount } from "molehill";
import { expect, onTestFinished, test, vi } from "vitest";
import manual from "../../docs/testing-agal.md?raw";
import { MirrorAndShadow } from "../../ports/mirror/MirrorAndShadow.ts";
import { StencilMask } from "../../ports/stencil/StencilMask.ts";
import { openScene } from "../scenes/support/harness.ts";
import { openPanel } from "./panel.ts";

const findPanel = () => document.querySelector('[aria-label="Frame inspector"]');

test("stepping through the mirror scene explains it", async () => {
  const { movie, press } = await openScene(MirrorAndShadow);
  for (const postsWay of ["F", "G", "H"]) press(postsWay);
  const panel = openPanel(movie);
  const explanation = (step) => {
    panel.choose(step);
    return panel.rows("explanation");
  };
  expect(panel.status()).toMatch(/2 clears, 8 draws/);
  expect(panel.root.querySelector(".steps option:checked").text).toMatch(/^2\. Draw/);

  expect(explanation(3)).toMatchObject({
    Stencil: "It shows only where the stencil is 0. There it makes the stencil 1, so no pixel is drawn twice.",
    Depth: expect.stringContaining("It stores no depth"),
    Result: expect.stringContaining("from 0 to 1"),
  });
  expect(explanation(7)).toMatchObject({
    Stencil: "It shows only where the stencil is 1. There it makes the stencil 2, so no pixel is drawn twice.",
    Blend: expect.stringContaining("new × new + old × old"),
    Result: expect.stringMatching(/^Darkened .* from 1 to 2/),
  });
  expect(explanation(8).Clear).toBe("Sets the stencil to 0 in every pixel. Keeps the colour and the depth.");

  // The pane spans x 314 to 486 and y 129 to 293, by its corners and the camera.
  const mirror = explanation(9);
  expect(mirror.Stencil).toContain("Only the settings for back faces count here.");
  const areaOf = ({ Result }) => /x (\d+)–(\d+), y (\d+)–(\d+)/.exec(Result).slice(1).map(Number);
  for (const [edge, expected] of [314, 486, 129, 293].entries())
    expect(Math.abs(areaOf(mirror)[edge] - expected)).toBeLessThan(3);
  const reflection = explanation(10);
  expect(reflection.Faces).toContain("Only front faces");
  const [left, right, top, bottom] = areaOf(reflection);
  expect([left > 306, right < 494, top > 121, bottom < 300]).toEqual([true, true, true, true]);
});

test("it follows a movie to its next context, and closes with the movie", async () => {
  const { movie } = await openScene(StencilMask);
  const panel = openPanel(movie);
  const steps = panel.steps();
  movie.stage.stage3Ds[0].context3D.dispose();
  panel.press("Capture");
  await vi.waitFor(() => {
    movie.step();
    expect(panel.status()).toMatch(/^Frame/);
  }, 10_000);
  expect(panel.steps()).toHaveLength(steps.length);
  movie.dispose();
  expect(findPanel()).toBeNull();
});

test("mount opens it when asked, and it waits for the first frame", async () => {
  const movie = await mount(StencilMask, document.createElement("div"), { inspector: true });
  onTestFinished(() => movie.dispose());
  await vi.waitFor(() => expect(findPanel().shadowRoot.querySelector(".status").textContent).toMatch(/^Frame/), 30_000);
  expect(movie.playing).toBe(true);
});

test("the manual's example captures two frames and closes", async () => {
  const { movie } = await openScene(StencilMask);
  const present = vi.spyOn(movie.stage.stage3Ds[0].context3D, "present");
  const code = /```js\n([\s\S]*?)```/.exec(manual)[1].replace('import("molehill/inspector")', "load()");
  await new Function("movie", "load", `return (async () => { ${code} })()`)(movie, () => import("molehill/inspector"));
  expect([present.mock.calls.length, findPanel()]).toEqual([2, null]);
});
