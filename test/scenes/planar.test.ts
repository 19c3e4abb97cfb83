import fc from "fast-check";
import { Matrix3D, Vector3D } from "molehill";
import { expect, test } from "vitest";
import { Planar } from "../../ports/common/Planar.ts";

const coordinate = fc.integer({ min: -40, max: 40 }).map((value) => value / 8);
const point = fc.tuple(coordinate, coordinate, coordinate).map(([x, y, z]) => new Vector3D(x, y, z));
const normal = point.filter((vector) => vector.normalize() > 0);

const along = (from, direction, distance) =>
  from.add(new Vector3D(direction.x * distance, direction.y * distance, direction.z * distance));

function expectToMap(rawData, from, to) {
  const result = new Matrix3D(rawData).transformVector(from);
  expect(result.w, "w, without which the GPU would clip it").toBeGreaterThan(0);
  result.project();
  expect(Vector3D.distance(result, to)).toBeLessThan(1e-3);
}

test("the shadow matrix takes whatever lies between a point light and a spot on the plane to that spot", () => {
  const property = fc.property(normal, point, point, point, (n, p, offset, anywhere) => {
    const spot = along(anywhere, n, -n.dotProduct(anywhere.subtract(p)));
    const light = Object.assign(along(p.add(offset), n, 12), { w: 1 });
    expectToMap(Planar.getShadowMatrix(n, p, light, new Array(16)), along(spot, light.subtract(spot), 0.4), spot);
  });
  fc.assert(property, { seed: 1 });
});

test("for a directional light it slides points along the light, and gives the same when called again", () => {
  const [n, p, light, out] = [new Vector3D(0, -1, 0), new Vector3D(0, -1, 0), new Vector3D(-3, 5, 0), new Array(16)];
  for (let call = 0; call < 2; call++) {
    expectToMap(Planar.getShadowMatrix(n, p, light, out), new Vector3D(3, 4, -5), new Vector3D(6, -1, -5));
  }
});

test("the reflection matrix puts a point as far behind the plane as it was before it", () => {
  const property = fc.property(normal, point, point, (n, p, from) => {
    const image = along(from, n, -2 * n.dotProduct(from.subtract(p)));
    expectToMap(Planar.getReflectionMatrix(n, p, new Array(16)), from, image);
  });
  fc.assert(property, { seed: 1 });
});
