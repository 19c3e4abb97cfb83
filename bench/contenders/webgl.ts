import { Plain } from "../workloads/plain.ts";
import type { Drawing } from "../workloads/types.ts";
import { createRunner, findWorkload, type Runner } from "./runner.ts";
import { canvasSurface, createCanvas } from "./surface.ts";

function runnerFor(workload: Drawing, flipped: boolean): Runner {
  const canvas = createCanvas();
  canvas.getContext("webgl2", { alpha: false, antialias: false, stencil: true });
  const surface = canvasSurface(canvas, flipped);
  return createRunner(workload.webgl(new Plain(surface.gl, flipped)), surface);
}

globalThis.start = async (workloadId) => {
  const workload = findWorkload(workloadId) as Drawing;
  globalThis.runner = runnerFor(workload, false);
  globalThis.flippedPicture = () => runnerFor(workload, true).output();
};
