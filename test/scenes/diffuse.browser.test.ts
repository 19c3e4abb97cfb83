import { test } from "vitest";
import { DiffuseLighting } from "../../ports/diffuse/DiffuseLighting.ts";
import { expectPicture, openScene } from "./support/harness.ts";
import {
  camera,
  dot,
  loadMesh,
  loadTexture,
  moveVertex,
  scale,
  solid,
  subtract,
  turn,
  unit,
  X,
  Y,
} from "./support/tracer.ts";

const [mesh, porcelain] = await Promise.all([loadMesh("teapot"), loadTexture("porcelain")]);

function trace({ seconds, spin, tilt }) {
  const rayAt = camera({ eye: [0, 0, -7], fieldOfView: 30, leftHanded: true });
  const light = [100 * Math.cos(seconds), -100, 100 * Math.sin(seconds) + 50];
  const teapot = solid(mesh, (vertex) => {
    const moved = moveVertex(vertex, (point) => turn(turn(point, Y, spin), X, tilt));
    return { ...moved, l: unit(subtract(moved.position, light)) };
  });
  return (x, y) => {
    const [hit] = teapot(rayAt(x, y));
    if (!hit) return ["background", [0.17, 0.2, 0.27]];
    const nDotL = dot(hit.normal, hit.l);
    return nDotL > 0 ? ["lit", scale(porcelain(...hit.uv), nDotL)] : ["unlit", [0, 0, 0]];
  };
}

test.each([1, 30])("at frame %i the colour is the texture times N·L", async (frame) => {
  const scene = await openScene(DiffuseLighting);
  scene.step(frame - 1);
  expectPicture(scene.shoot(), trace({ seconds: frame / 60, spin: 20 + 0.2 * frame, tilt: -25 }), {
    atLeast: { lit: 3300, unlit: 450 },
  });
});

test("the arrow keys turn the teapot under the light", async () => {
  const scene = await openScene(DiffuseLighting);
  scene.hold(["LEFT", "UP"], 10);
  expectPicture(scene.shoot(), trace({ seconds: 11 / 60, spin: 42.2, tilt: -5 }), {
    atLeast: { lit: 3000, unlit: 700 },
  });
});
