import { createContext3D } from "molehill";
import { expect, onTestFinished, test } from "vitest";
import { fill3D, open } from "../player/support.ts";
import { flashError, makeRig, RED, rigFor } from "../support/rig.ts";
import { nextTask } from "../support/waiting.ts";

const PATIENT = { timeout: 60_000 };

function usedCanvases(count) {
  return Array.from({ length: count }, () => {
    const canvas = document.createElement("canvas");
    createContext3D(canvas).dispose(false);
    return canvas;
  });
}

const isLost = (canvas) => canvas.getContext("webgl2").isContextLost();

test("disposed contexts and movies do not cost an idle one its place", async () => {
  const rig = makeRig();
  const canvases = usedCanvases(17);
  for (let made = 0; made < 17; made++) (await open(({ stage }) => fill3D(stage.stage3Ds[0], RED))).movie.dispose();
  await nextTask();
  rig.fill(RED);
  expect(rig.pixel()).toEqual(RED);
  expect(canvases.filter((canvas) => !isLost(canvas)).length).toBeLessThan(8);
});

test("a canvas whose context was given back gets a new one through onRecreate", async () => {
  const [canvas] = usedCanvases(9);
  const context = await new Promise((onRecreate) => {
    expect(() => createContext3D(canvas, { onRecreate })).toThrow(flashError(3702));
  });
  onTestFinished(() => context.dispose(false));
  const rig = rigFor(context);
  rig.fill(RED);
  expect(rig.pixel()).toEqual(RED);
});

test("of more movies than the browser allows, those that stop say so, and go on when others are disposed", async () => {
  const all = [];
  for (let made = 0; made < 18; made++) all.push(await open(({ stage }) => fill3D(stage.stage3Ds[0], RED)));
  const states = (movies) =>
    movies.map(({ movie, holder, stage }) => {
      movie.step();
      const draws = stage.stage3Ds[0].context3D !== null && !isLost(holder.querySelector("canvas"));
      return `${draws ? "draws" : "stopped"}${holder.textContent.includes("WebGL context") ? ", and says so" : ""}`;
    });
  // Firefox allows hundreds.
  await expect
    .poll(() => states(all).filter((state) => !/^(draws|stopped, and says so)$/.test(state)), PATIENT)
    .toEqual([]);
  for (const { movie } of all.splice(-4)) movie.dispose();
  await expect.poll(() => new Set(states(all)), PATIENT).toEqual(new Set(["draws"]));
});
