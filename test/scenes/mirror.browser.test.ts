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
const TEXTURES = ["porcelain", "marble", "stone", "ice", "gilt"];
const [porcelain, marble, stone, ice, gilt] = await Promise.all(TEXTURES.map(loadTexture));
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
  if (Math.abs(x) > 2.5) return ["wall", stone(u, v)];
  if (Math.abs(x) > 2.3 || Math.abs(y - 2.5) > 2.3) return ["frame", gilt(u, v)];
  return ["mirror", squared(ice(0.5 + x / 4.6, 0.5 - (y - 2.5) / 4.6))];
}

/** `posts` lists the posts' flaws that are switched on. */
function trace({ frame, position = [0, 2, -5], eye = [0, 5, -15], lamp, posts = [] }) {
  const rayAt = camera({ eye, fieldOfView: 58.31 });
  const pose = (degrees) => (point) => add(turn(point, Y, degrees), position);
  const teapot = placed(mesh, pose(frame));
  const image = placed(mesh, (point) => multiply(pose(frame)(point), [1, 1, -1]));
  const towardsLight = (point) => (lamp ? subtract(lamp, point) : [-position[0], 5, 0]);

  return (x, y) => {
    const ray = rayAt(x, y);
    const hit = teapot(ray).find(({ isOutside }) => isOutside);
    if (hit) return ["teapot", litColour(hit, towardsLight(hit.position), scale(ray.direction, -1))];

    const [surface, colour] = room(ray);
    // Reflecting turns the mesh inside out. With no depth, its first triangle wins and not its nearest.
    const [reflected] = image(ray)
      .filter(({ isOutside }) => !isOutside)
      .sort((a, b) => (posts.includes("reflection") ? a.number - b.number : 0));
    if (reflected && surface === "mirror") return ["reflection", multiply(colour, porcelain(...reflected.uv))];
    if (surface === "mirror" || surface === "background") return [surface, colour];

    const isFlat = surface === "floor" || posts.includes("single shadow");
    const ground = isFlat ? meetPlane(ray, 1, posts.includes("plane") ? -1 : 0) : lamp && meetPlane(ray, 2, 0);
    // Culling leaves only the triangles that face the light, which a ray from the ground meets from inside.
    const over = ground ? teapot({ origin: ground, direction: towardsLight(ground) }) : [];
    const layers = over.filter(({ isOutside }) => !isOutside).length;
    if (layers === 0) return [reflected ? `reflection behind the ${surface}` : surface, colour];
    if (surface !== "floor") return ["wall shadow", squared(colour)];
    return [layers > 1 ? "overlapping shadow" : "shadow", squared(colour)];
  };
}

const turnWheel = ({ movie }, notches) =>
  movie.stage.dispatchEvent(Object.assign(new MouseEvent(MouseEvent.MOUSE_WHEEL), { delta: 3 * notches }));

const FINE = { spacing: 3, tolerance: 5, blur: 4 };

test("the shadow darkens the floor once, however many layers of teapot cast it, and the mirror reflects", async () => {
  const scene = await openScene(MirrorAndShadow);
  scene.step(9);
  expectPicture(scene.shoot(), trace({ frame: 10 }), {
    ...FINE,
    atLeast: {
      teapot: 800,
      reflection: 150,
      shadow: 400,
      "overlapping shadow": 40,
      floor: 18000,
      wall: 6000,
      mirror: 1700,
    },
  });
});

test("the reflection shows only in the pane, and not on its frame or the wall", async () => {
  const scene = await openScene(MirrorAndShadow);
  scene.hold(["D"], 30);
  expectPicture(scene.shoot(), trace({ frame: 31, position: [-3, 2, -5] }), {
    ...FINE,
    atLeast: { reflection: 60, "reflection behind the frame": 8, "reflection behind the wall": 15 },
  });
});

test("the teapot stops short of the wall, where the point light's shadow bends from the floor up it", async () => {
  const scene = await openScene(MirrorAndShadow);
  scene.hold(["W", "A"], 45);
  scene.press("L");
  expectPicture(scene.shoot(), trace({ frame: 46, position: [4, 2, -2.2], lamp: [-3, 6, -9] }), {
    ...FINE,
    atLeast: { shadow: 20, "wall shadow": 60 },
  });
});

test("the posts' own shadow plane, single shadow and reflection can be switched on", async () => {
  const scene = await openScene(MirrorAndShadow);
  scene.hold(["W"], 30);
  for (const key of ["L", "F", "G", "H"]) scene.press(key);
  const posts = ["plane", "single shadow", "reflection"];
  expectPicture(scene.shoot(), trace({ frame: 31, position: [0, 2, -2.2], lamp: [-3, 6, -9], posts }), {
    ...FINE,
    atLeast: { "wall shadow": 20, reflection: 100 },
  });
});

test("the keys and the wheel move the camera, which stays aimed at the origin", async () => {
  const scene = await openScene(MirrorAndShadow);
  scene.hold(["LEFT", "PAGE_UP", "DOWN"], 15);
  turnWheel(scene, 3);
  expectPicture(scene.shoot(), trace({ frame: 16, eye: [1.5, 6.5, -13.5] }), {
    ...FINE,
    atLeast: { teapot: 1000, reflection: 200, shadow: 500 },
  });
});

test("the camera stops above the floor and short of the teapot", async () => {
  const scene = await openScene(MirrorAndShadow);
  scene.hold(["PAGE_DOWN", "RIGHT", "S"], 45);
  turnWheel(scene, 20);
  expectPicture(scene.shoot(), trace({ frame: 46, eye: [-4, 1.5, -13], position: [0, 2, -6.5] }), {
    ...FINE,
    atLeast: { teapot: 2000, shadow: 200 },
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
