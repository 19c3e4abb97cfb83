import { MouseEvent } from "molehill";
import { test } from "vitest";
import { ProjectionShadow } from "../../ports/projection/ProjectionShadow.ts";
import { expectPicture, openScene } from "./support/harness.ts";
import {
  add,
  dot,
  loadMesh,
  meetPlane,
  moveVertex,
  multiply,
  orbit,
  reflect,
  saturate,
  scale,
  solid,
  subtract,
  turn,
  unit,
  X,
  Y,
} from "./support/tracer.ts";

const mesh = await loadMesh("cow");
const VIEW = { yaw: -26, pitch: 30, distance: 12.5, height: -1.3, fieldOfView: 40 };
const SHADOW_LEVEL = -0.995;
const ORANGE = [1, 0.5, 0];
const BACKGROUND = [0.06, 0.07, 0.11];

function phong({ position, normal, colour }, ray, light, [ambient, diffuse, specular, shininess]) {
  const towardsLight = unit(subtract(light, position));
  const highlight = specular * saturate(dot(reflect(towardsLight, unit(normal)), ray.direction)) ** shininess;
  return colour.map((channel) => channel * (ambient + diffuse * saturate(dot(unit(normal), towardsLight))) + highlight);
}

function trace({ frame, light = [10, 10, 10], view = VIEW, worldSpace = true, clipped = true }) {
  const rayAt = orbit(view);
  const place = (point) => add(turn(scale(point, 1.25), Y, 180), [0.7, -1, 1.6 + Math.sin(frame / 60)]);
  const cow = solid(mesh, (vertex) => ({
    ...moveVertex(vertex, place),
    colour: add(multiply(vertex.position, [1 / 2.6, 1 / 1.75, 1 / 0.8]), [0.43, 0, 0.5]),
  }));

  const inEyeSpace = (point) =>
    add(turn(turn(add(point, [0, -view.height, 0]), Y, -view.yaw), X, view.pitch), [0, 0, -view.distance]);
  const shadow = solid(mesh, ({ position }) => {
    const origin = place(position);
    const direction = subtract(worldSpace ? origin : inEyeSpace(origin), light);
    return { position: add(origin, scale(direction, (SHADOW_LEVEL - origin[1]) / direction[1])) };
  });

  return (x, y) => {
    const ray = rayAt(x, y);
    const [hit] = cow(ray);
    if (hit) return ["cow", phong(hit, ray, light, [0.6, 0.65, 0.35, 24])];

    const position = meetPlane(ray, 1, -1);
    const isFloor = position && Math.abs(position[0]) < 4 && Math.abs(position[2]) < 4;
    if (shadow(ray).length > 0) return isFloor ? ["shadow", ORANGE] : ["spill", clipped ? BACKGROUND : ORANGE];
    if (!isFloor) return ["background", BACKGROUND];
    return ["floor", phong({ position, normal: Y, colour: [0.04, 0.16, 1] }, ray, light, [0.1, 0.95, 0.55, 3])];
  };
}

test("the floor and the cow are Phong-shaded, and the shadow is a point light's", async () => {
  const scene = await openScene(ProjectionShadow);
  scene.step(4);
  expectPicture(scene.shoot(), trace({ frame: 5 }), { atLeast: { cow: 500, shadow: 300, floor: 5000 } });
});

test("the light stops above the cow, and its long shadow spills off the floor only in the post's way", async () => {
  const scene = await openScene(ProjectionShadow);
  scene.hold(["Q", "D"], 40);
  const light = [15, 5, 10];
  const atLeast = { shadow: 400, spill: 100 };
  expectPicture(scene.shoot(), trace({ frame: 41, light }), { atLeast });
  scene.press("C");
  scene.press("X");
  expectPicture(scene.shoot(), trace({ frame: 42, light, clipped: false, worldSpace: false }), { atLeast });
});

test("the shadow stays where it is, wherever the mouse drags the camera", async () => {
  const scene = await openScene(ProjectionShadow);
  scene.movie.stage.dispatchEvent(new MouseEvent(MouseEvent.MOUSE_DOWN, true, false, 100, 100));
  const drag = new MouseEvent(MouseEvent.MOUSE_MOVE, true, false, 350, 130);
  scene.movie.stage.dispatchEvent(Object.assign(drag, { buttonDown: true }));
  const view = { ...VIEW, yaw: VIEW.yaw - 100, pitch: VIEW.pitch + 12 };
  expectPicture(scene.shoot(), trace({ frame: 1, view }), {
    atLeast: { cow: 300, shadow: 400, floor: 6000 },
  });
});
