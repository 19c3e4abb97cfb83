import { MouseEvent } from "molehill";
import { expect, test } from "vitest";
import { MirrorAndShadow } from "../../ports/mirror/MirrorAndShadow.ts";
import { difference, expectPicture, openScene } from "./support/harness.ts";
import {
  add,
  camera,
  dot,
  loadMesh,
  loadTexture,
  meetPlane,
  multiply,
  placed,
  saturate,
  scale,
  subtract,
  turn,
  unit,
  Y,
} from "./support/tracer.ts";

const mesh = await loadMesh("teapot");
const [porcelain, marble, stone, ice] = await Promise.all(["porcelain", "marble", "stone", "ice"].map(loadTexture));
const squared = (colour) => multiply(colour, colour);

function litColour(hit, towardsLight, towardsEye) {
  const facing = (direction) => saturate(dot(unit(hit.normal), unit(direction)));
  const highlight = facing(add(unit(towardsLight), towardsEye)) ** 70;
  const light = 0.2 + 0.45 * facing(towardsLight) + 0.6 * facing(towardsEye);
  return porcelain(...hit.uv).map((channel) => channel * light + highlight);
}

function room(ray) {
  const floor = meetPlane(ray, 1, 0);
  if (floor && Math.abs(floor[0]) < 7.5 && floor[2] < 0 && floor[2] > -10) {
    return ["floor", marble((floor[0] + 7.5) / 15, -floor[2] / 10)];
  }
  const [x, y] = meetPlane(ray, 2, 0);
  if (Math.abs(x) > 7.5 || y < 0 || y > 5) return ["background", [0, 0, 0]];
  const [u, v] = [((x + 7.5) / 5) % 1, 1 - y / 5];
  return Math.abs(x) < 2.5 ? ["mirror", squared(ice(u, v))] : ["wall", stone(u, v)];
}

/** The teapot must have stood still for a frame, since its shadow and reflection follow a frame late. */
function trace({ frame, position = [0, 2, -5], eye = [0, 5, -15], lamp, shadowLevel = -1 }) {
  const rayAt = camera({ eye, fieldOfView: 58.31 });
  const pose = (degrees) => (point) => add(turn(point, Y, degrees), position);
  const teapot = placed(mesh, pose(frame));
  const caster = placed(mesh, pose(frame - 1));
  const image = placed(mesh, (point) => multiply(pose(frame - 1)(point), [1, 1, -1]));
  const towardsLight = (point) => (lamp ? subtract(lamp, point) : [-position[0], 5, 0]);

  return (x, y) => {
    const ray = rayAt(x, y);
    const hit = teapot(ray).find(({ isOutside }) => isOutside);
    if (hit) return ["teapot", litColour(hit, towardsLight(hit.position), scale(ray.direction, -1))];

    const [surface, colour] = room(ray);
    // Reflecting turns the mesh inside out. With no depth writes, its first triangle wins and not its nearest.
    const [reflected] = image(ray)
      .filter(({ isOutside }) => !isOutside)
      .sort((a, b) => a.number - b.number);
    if (reflected && surface === "mirror") return ["reflection", multiply(colour, porcelain(...reflected.uv))];
    if (reflected) return ["reflection outside the mirror", colour];

    const ground = surface === "floor" && meetPlane(ray, 1, shadowLevel);
    // Culling leaves only the triangles that face the light, which a ray from the ground meets from inside.
    const over = ground ? caster({ origin: ground, direction: towardsLight(ground) }) : [];
    const layers = over.filter(({ isOutside }) => !isOutside).length;
    if (layers === 0) return [surface, colour];
    return [layers > 1 ? "overlapping shadow" : "shadow", squared(colour)];
  };
}

const FINE = { spacing: 3, tolerance: 5, blur: 4 };

test("the shadow darkens the floor once, however many layers of teapot cast it, and the mirror reflects", async () => {
  const scene = await openScene(MirrorAndShadow);
  scene.step(9);
  expectPicture(scene.shoot(), trace({ frame: 10 }), {
    ...FINE,
    atLeast: {
      teapot: 800,
      reflection: 150,
      shadow: 500,
      "overlapping shadow": 40,
      floor: 18000,
      wall: 6000,
      mirror: 2000,
    },
  });
});

test("the reflection shows only in the mirror when the teapot stands before its edge", async () => {
  const scene = await openScene(MirrorAndShadow);
  scene.hold(["A", "W"], 30);
  expectPicture(scene.shoot(), trace({ frame: 31, position: [3, 2, -2] }), {
    ...FINE,
    atLeast: { reflection: 60, "reflection outside the mirror": 80, shadow: 250 },
  });
});

test("the point light casts its own shadow, which can lie at floor level", async () => {
  const scene = await openScene(MirrorAndShadow);
  scene.press("L");
  scene.press("F");
  expectPicture(scene.shoot(), trace({ frame: 1, lamp: [-3, 8, -7], shadowLevel: 0 }), {
    ...FINE,
    atLeast: { teapot: 800, shadow: 650 },
  });
});

test("the keys and the wheel move the camera, which stays aimed at the origin", async () => {
  const scene = await openScene(MirrorAndShadow);
  scene.hold(["LEFT", "PAGE_UP", "DOWN"], 15);
  scene.movie.stage.dispatchEvent(Object.assign(new MouseEvent(MouseEvent.MOUSE_WHEEL), { delta: 3 }));
  expectPicture(scene.shoot(), trace({ frame: 16, eye: [1.5, 6.5, -13.5] }), {
    ...FINE,
    atLeast: { teapot: 1000, reflection: 200, shadow: 700 },
  });
});

test("the room stands where it does in the original demo", async () => {
  const shot = (await openScene(MirrorAndShadow)).shoot();
  const isDrawn = ([x, y]) => difference(shot(x, y), [0, 0, 0]) > 0;
  expect(
    [
      [119, 123],
      [680, 123],
      [400, 567],
    ].map(isDrawn),
  ).toEqual([true, true, true]);
  expect(
    [
      [115, 123],
      [685, 123],
      [400, 119],
      [400, 571],
    ].map(isDrawn),
  ).toEqual([false, false, false, false]);
});
