import { test } from "vitest";
import { SkyBox } from "../../ports/skybox/SkyBox.ts";
import { expectPicture, openScene } from "./support/harness.ts";
import { dot, loadMesh, loadTexture, orbit, placed, reflect, scale, turn, unit, Y } from "./support/tracer.ts";

const [knot, teapot, strip] = await Promise.all([loadMesh("knot"), loadMesh("teapot"), loadTexture("sky")]);

/** The table of cube map faces in the OpenGL ES 3.0 specification, which Direct3D shares. */
function sky(direction) {
  const [x, y, z] = direction;
  const reach = Math.max(...direction.map(Math.abs));
  const side = [x, -x, y, -y, z, -z].indexOf(reach);
  const [s, t] = [
    [-z, -y],
    [z, -y],
    [x, z],
    [x, -z],
    [x, -y],
    [-x, -y],
  ][side];
  return strip((s / reach + 1) / 2, (side + Math.min(0.999, Math.max(0.001, (t / reach + 1) / 2))) / 6);
}

function trace({ frame, mesh, metal, yaw = 0, pitch = 2 }) {
  const rayAt = orbit({ yaw, pitch, distance: 5.6, height: 0, fieldOfView: 55 });
  const model = placed(mesh, (point) => turn(point, Y, 0.35 * frame));
  return (x, y) => {
    const ray = rayAt(x, y);
    const [hit] = model(ray);
    return hit ? ["metal", metal(sky(reflect(ray.direction, unit(hit.normal))))] : ["sky", sky(ray.direction)];
  };
}

const chrome = (light) => scale(light, 1.15);
const gold = (light) => [dot(light, [0.8, 0.7, 0.3]), dot(light, [0.55, 0.55, 0.15]), dot(light, [0.15, 0.25, 0.05])];

const OPTIONS = { tolerance: 4, blur: 4, atLeast: { sky: 14000, metal: 1000 } };

test("the sky shows what lies along each ray, and the metal what lies along its reflection", async () => {
  const scene = await openScene(SkyBox);
  expectPicture(scene.shoot(), trace({ frame: 1, mesh: knot, metal: chrome }), OPTIONS);
});

test("the same holds for the gold teapot, seen from another side", async () => {
  const scene = await openScene(SkyBox);
  scene.press("G");
  scene.press("T");
  scene.hold(["RIGHT", "DOWN"], 24);
  expectPicture(scene.shoot(), trace({ frame: 25, mesh: teapot, metal: gold, yaw: 36, pitch: -34 }), OPTIONS);
});
