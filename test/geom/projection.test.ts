import { PerspectiveMatrix3D, PerspectiveProjection, Utils3D, Vector3D } from "molehill";
import { expect, test } from "vitest";
import { expectNear, thrown, xyz } from "./assertions.ts";

function made(method, ...args) {
  const m = new PerspectiveMatrix3D(new Array(16).fill(9));
  m[method](...args);
  return m;
}

test.each([
  ["perspectiveFieldOfView", [Math.PI / 2, 2], [-4, 4, -2, 2], true],
  ["perspective", [8, 4], [-4, 4, -2, 2], true],
  ["perspectiveOffCenter", [-1, 5, 2, 3], [-1, 5, 2, 3], true],
  ["ortho", [8, 4], [-4, 4, -2, 2], false],
])("%s maps its volume to x and y in -1..1 and depth in 0..1", (name, args, [left, right, bottom, top], widens) => {
  const spread = widens ? 5 : 1;
  for (const [hand, z] of [
    ["LH", 1],
    ["RH", -1],
  ]) {
    const m = made(name + hand, ...args, 2, 10);
    expectNear(xyz(Utils3D.projectVector(m, new Vector3D(left, bottom, 2 * z))), [-1, -1, 0]);
    expectNear(xyz(Utils3D.projectVector(m, new Vector3D(right * spread, top * spread, 10 * z))), [1, 1, 1]);
  }
});

test("a field of view of 45 is 45 radians", () => {
  expectNear([made("perspectiveFieldOfViewLH", 45, 1, 1, 2).rawData[5]], [1.792591]);
});

test("the off-centre orthos keep Adobe's faults", () => {
  const expected = (depth) => [0.5, 0, 0, 0, 0, 2, 0, 0, -1.5, -2, depth, 0, 0, 0, -0.25, 1];
  expectNear(made("orthoOffCenterLH", 1, 5, 1, 3, 2, 10).rawData, expected(1 / 8));
  expectNear(made("orthoOffCenterRH", 1, 5, 1, 3, 2, 10).rawData, expected(-1 / 8));
});

test("lookAt keeps Adobe's faults: no subtraction, and the eye in the bottom row", () => {
  const lh = made("lookAtLH", new Vector3D(1, 2, 3), new Vector3D(0, 0, 5), Vector3D.Y_AXIS);
  expectNear(lh.rawData, [1, 0, 0, 1, 0, 1, 0, 2, 0, 0, 1, 3, 0, 0, 0, 1]);
  const rh = made("lookAtRH", new Vector3D(4, 0, 0), new Vector3D(7, 8, 9), Vector3D.Y_AXIS);
  expectNear(rh.rawData, [0, 0, 1, 0, 0, 1, 0, 0, -1, 0, 0, 4, 0, 0, 0, 1]);
});

test("PerspectiveProjection links its field of view and focal length as Flash Player did", () => {
  const projection = new PerspectiveProjection();
  const f = 480.24554443359375;
  expect([projection.fieldOfView, projection.focalLength, `${projection.projectionCenter}`]).toEqual([
    55,
    f,
    "(x=250, y=250)",
  ]);
  expect(projection.toMatrix3D().rawData).toEqual([f, 0, 0, 0, 0, f, 0, 0, 0, 0, 1, 1, 0, 0, 0, 0]);
  projection.fieldOfView = 100;
  expect(projection.focalLength).toBe(209.77491760253906);
  projection.fieldOfView = 1;
  expect(projection.focalLength).toBe(28647.1640625);
  projection.focalLength = 500;
  expect(projection.fieldOfView).toBeCloseTo(53.13010235415597, 12);
});

test.each([
  [{ fieldOfView: 0 }, 2182],
  [{ fieldOfView: 180 }, 2182],
  [{ focalLength: 0 }, 2186],
])("PerspectiveProjection refuses %o", (change, errorID) => {
  expect(thrown(() => Object.assign(new PerspectiveProjection(), change)).errorID).toBe(errorID);
});
