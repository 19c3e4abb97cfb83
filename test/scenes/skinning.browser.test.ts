import { test } from "vitest";
import { Skinning } from "../../ports/skinning/Skinning.ts";
import { BONE_NAMES, SKELETON } from "../../ports/skinning/skeleton.ts";
import { GAIT, METRES_PER_FRAME } from "../../ports/skinning/Walk.ts";
import { expectPicture, openScene } from "./support/harness.ts";
import {
  add,
  dot,
  length,
  loadBytes,
  loadMesh,
  loadTexture,
  meetPlane,
  mix,
  moveVertex,
  multiply,
  orbit,
  saturate,
  scale,
  solid,
  subtract,
  turn,
  unit,
} from "./support/tracer.ts";

const [mesh, hide, grass] = await Promise.all([loadMesh("cow"), loadTexture("hide"), loadTexture("grass")]);
const skin = new Uint8Array(await loadBytes("cow.skin"));
const TOWARDS_SUN = unit([2, 6, 3]);
const SKY = [0.76, 0.87, 0.95];
const wrapped = (value) => value - Math.floor(value);

function carry(name, strides, point) {
  const { joint, parent } = SKELETON[name];
  const { axis, degrees } = GAIT[name];
  const turned = add(turn(subtract(point, joint), [axis.x, axis.y, axis.z], degrees(strides)), joint);
  return parent ? carry(parent, strides, turned) : turned;
}

const walking = (frame) => (vertex, index) => {
  const [first, second, , secondWeight] = skin.subarray(4 * index);
  const [a, b] = [first, second].map((bone) =>
    moveVertex(vertex, (point) => carry(BONE_NAMES[bone], frame / 76, point)),
  );
  return {
    uv: vertex.uv,
    position: mix(a.position, b.position, secondWeight / 255),
    normal: mix(a.normal, b.normal, secondWeight / 255),
  };
};

function trace(cow, travelled) {
  const rayAt = orbit({ yaw: 32, pitch: 9, distance: 5.2, height: 0.8, fieldOfView: 32 });
  return (x, y) => {
    const ray = rayAt(x, y);
    const hit = cow(ray).find(({ isOutside }) => isOutside);
    if (hit) {
      const light = add([0.54, 0.57, 0.62], scale([0.62, 0.55, 0.42], saturate(dot(unit(hit.normal), TOWARDS_SUN))));
      return [hit.position[1] < 0.5 ? "leg" : "body", multiply(hide(...hit.uv), light)];
    }
    const ground = meetPlane(ray, 1, 0);
    if (!ground) return ["sky", SKY];
    // Farther off, the colour depends on how the GL filters the grass.
    if (length(subtract(ground, ray.origin)) > 6) return undefined;
    const turf = grass(wrapped((ground[0] + travelled) / 3), wrapped(ground[2] / 3));
    const hazy = mix(SKY, turf, 2 ** -((length(ground) / 14) ** 2));
    return cow({ origin: ground, direction: TOWARDS_SUN }).length > 0 ? ["shadow", scale(hazy, 0.6)] : ["grass", hazy];
  };
}

const OPTIONS = { tolerance: 5, blur: 3, atLeast: { body: 2500, leg: 260, shadow: 220, grass: 4000 } };

test.each([2, 16])("at frame %i the cow and its shadow match a mesh skinned on the CPU", async (frame) => {
  const scene = await openScene(Skinning);
  scene.step(frame - 1);
  expectPicture(scene.shoot(), trace(solid(mesh, walking(frame)), frame * METRES_PER_FRAME), OPTIONS);
});

test("standing still, the cow is the mesh as it was modelled", async () => {
  const scene = await openScene(Skinning);
  scene.press("S");
  scene.step(20);
  // It slows evenly over twenty frames.
  expectPicture(scene.shoot(), trace(solid(mesh), 9.5 * METRES_PER_FRAME), OPTIONS);
});
