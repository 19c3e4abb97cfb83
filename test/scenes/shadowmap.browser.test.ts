import { test } from "vitest";
import { ShadowMap } from "../../ports/shadowmap/ShadowMap.ts";
import { expectPicture, openScene } from "./support/harness.ts";
import {
  add,
  dot,
  loadMesh,
  loadTexture,
  multiply,
  orbit,
  placed,
  saturate,
  scale,
  solid,
  turn,
  unit,
  X,
  Y,
  Z,
} from "./support/tracer.ts";

const [farm, sails, cow] = await Promise.all(["farm", "sails", "cow"].map(loadMesh));
const [palette, hide] = await Promise.all(["palette", "hide"].map(loadTexture));
const STILL = [
  { hits: solid(farm), texture: palette },
  { hits: placed(cow, (point) => add(turn(scale(point, 1.1), Y, -15), [-1.9, 0, 2.6])), texture: hide },
  { hits: placed(cow, (point) => add(turn(scale(point, 0.75), Y, -150), [2.2, 0, 2.4])), texture: hide },
];

function firstHitAt(frame) {
  const turning = placed(sails, (point) => add(turn(point, Z, -0.6 * frame), [-1.5, 3.75, -1.6]));
  const models = [...STILL, { hits: turning, texture: palette }];
  return (ray) =>
    models
      .flatMap(({ hits, texture }) =>
        hits(ray)
          .filter(({ isOutside }) => isOutside)
          .map((hit) => ({ ...hit, texture })),
      )
      .sort((a, b) => a.distance - b.distance)[0];
}

const fromSun = (yaw, pitch) => (point) => turn(turn(point, X, -pitch), Y, yaw);

function trace({ frame, sunYaw, sunPitch }) {
  const rayAt = orbit({ yaw: 16, pitch: 24, distance: 22, height: 1.1, fieldOfView: 32 });
  const firstHit = firstHitAt(frame);
  const towardsSun = fromSun(sunYaw, sunPitch)(Z);
  return (x, y) => {
    const hit = firstHit(rayAt(x, y));
    if (!hit) return ["sky", [0.62, 0.8, 0.94]];
    const normal = unit(hit.normal);
    const facing = saturate(dot(normal, towardsSun));
    const sunward = {
      origin: add(add(hit.position, scale(normal, 0.035)), scale(towardsSun, 20)),
      direction: scale(towardsSun, -1),
    };
    const isShaded = facing > 0 && firstHit(sunward)?.distance < 20;
    const ambient = add([0.42, 0.44, 0.5], scale([0.06, 0.1, 0.16], normal[1]));
    const colour = multiply(hit.texture(...hit.uv), add(ambient, scale([0.82, 0.68, 0.44], isShaded ? 0 : facing)));
    return [`${isShaded ? "shaded" : "open"} ${hit.position[1] > 0.01 ? "thing" : "ground"}`, colour];
  };
}

const OPTIONS = {
  blur: 2.5,
  atLeast: { "shaded ground": 650, "open ground": 4400, "shaded thing": 250, "open thing": 2000 },
};

test("a point is shaded exactly where something stands between it and the sun", async () => {
  const scene = await openScene(ShadowMap);
  expectPicture(scene.shoot(), trace({ frame: 1, sunYaw: -49.9, sunPitch: 38 }), OPTIONS);
});

test("the shadows follow the sun and the sails, and none stays from an earlier frame", async () => {
  const scene = await openScene(ShadowMap);
  scene.hold(["D", "W"], 12);
  expectPicture(scene.shoot(), trace({ frame: 13, sunYaw: -50 + 1.3 + 18, sunPitch: 50 }), OPTIONS);
});

test("the inset shows each point's distance from the sun, the right way up", async () => {
  const scene = await openScene(ShadowMap);
  scene.press("M");
  const firstHit = firstHitAt(1);
  const inWorld = fromSun(-49.9, 38);
  const predict = (x, y) => {
    const [right, up] = [(x - 686) / 102, (114 - y) / 102];
    if (Math.abs(right) > 1 || Math.abs(up) > 1) return undefined;
    const hit = firstHit({ origin: inWorld(scale([right, up, 1], 7.6)), direction: inWorld([0, 0, -1]) });
    return hit ? ["farm", scale([1, 1, 1], hit.distance / 15.2)] : ["nothing", [1, 1, 1]];
  };
  expectPicture(scene.shoot(), predict, { blur: 2, atLeast: { farm: 650, nothing: 800 } });
});
