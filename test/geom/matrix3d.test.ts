import fc from "fast-check";
import { ArgumentError, Matrix3D, Orientation3D, Utils3D, Vector3D } from "molehill";
import { describe, expect, test } from "vitest";
import { expectNear, thrown, xyz, xyzw } from "./assertions.ts";

const { X_AXIS, Y_AXIS, Z_AXIS } = Vector3D;
const IDENTITY = [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1];
const COUNTING = IDENTITY.map((_, i) => i + 1);
const seeded = { seed: 3, numRuns: 300 };

const between = (min, max) => fc.integer({ min: min * 64, max: max * 64 }).map((n) => n / 64);
const raw = fc.array(between(-2, 2), { minLength: 16, maxLength: 16 });
const vector = (min, max) =>
  fc.tuple(between(min, max), between(min, max), between(min, max)).map((v) => new Vector3D(...v));
const axis = vector(-3, 3).filter((v) => v.length > 0.1);

/** a · b, by the definition. */
const product = (a, b) =>
  a.map((_, i) => [0, 1, 2, 3].reduce((sum, k) => sum + a[4 * k + (i % 4)] * b[i - (i % 4) + k], 0));
const translation = ({ x, y, z }) => IDENTITY.toSpliced(12, 3, x, y, z);

/** Rodrigues' formula, applied to each unit vector. */
function rotation(degrees, about) {
  const k = about.clone();
  k.normalize();
  const [sin, cos] = [Math.sin((degrees * Math.PI) / 180), Math.cos((degrees * Math.PI) / 180)];
  const turn = (v) =>
    xyz(v).map((n, i) => n * cos + xyz(k.crossProduct(v))[i] * sin + xyz(k)[i] * k.dotProduct(v) * (1 - cos));
  return [...[X_AXIS, Y_AXIS, Z_AXIS].flatMap((v) => [...turn(v), 0]), 0, 0, 0, 1];
}

function after(change, data = IDENTITY) {
  const m = new Matrix3D(data);
  change(m);
  return m.rawData;
}

describe("values recorded from Flash Player", () => {
  test("a chain of products and transforms", () => {
    const m = new Matrix3D(COUNTING);
    m.position = new Vector3D(12, 13, 14);
    m.prependTranslation(-1, 0, 2);
    expect(m.rawData.slice(12)).toEqual([29, 31, 33, 36]);
    m.prepend(m);
    expect(m.rawData).toEqual([154, 168, 182, 200, 330, 364, 398, 440, 506, 560, 614, 680, 1525, 1690, 1855, 2056]);
    expect(xyzw(m.transformVector(new Vector3D(1, 2, 3, 4)))).toEqual([3857, 4266, 4675, 5176]);
    expect(xyzw(m.deltaTransformVector(new Vector3D(1, 2, 3, 4)))).toEqual([2332, 2576, 2820, 3120]);
  });

  test("a determinant and an inverse", () => {
    const m = new Matrix3D([1, 2, 1, 2, 2, 3, 1, 2, 3, 1, 2, 3, 1, 2, 3, 3]);
    expect(m.determinant).toBe(10);
    expect(m.invert()).toBe(true);
    expectNear(m.rawData, [-0.8, 0.5, 0.3, -0.1, -0.2, 0.5, -0.3, 0.1, -1.4, 0.5, -0.1, 0.7, 1.8, -1, 0.2, -0.4]);
  });

  test("the determinant is signed, and ignores an affine translation", () => {
    const m = new Matrix3D();
    m.appendScale(-2, 3, 4);
    m.appendTranslation(Number.NaN, 0, 0);
    expect(m.determinant).toBe(-24);
  });

  test("storage is 32-bit", () => {
    const m = new Matrix3D();
    m.appendScale(3, 3, 3);
    m.invert();
    expect(m.rawData[0]).toBe(0.3333333432674408);
  });

  test("recompose turns about X, then Y, then Z", () => {
    const parts = [new Vector3D(1, 2, 3), new Vector3D(4, 5, 6), new Vector3D(7, 8, 9)];
    expectNear(
      after((m) => m.recompose(parts)),
      [
        1.9065481, -0.5548173, 6.7124701, 0, 4.1133842, -6.643084, -1.7174101, 0, 7.3196278, 4.9637079, -1.6687258, 0,
        1, 2, 3, 1,
      ],
    );
  });

  test("decompose drops shear", () => {
    const m = new Matrix3D();
    m.appendRotation(1, new Vector3D(1, 2, 3));
    m.appendTranslation(100, 200, 300);
    m.appendScale(0.5, 3, 2);
    expectNear(
      m.decompose().flatMap(xyz),
      [50, 600, 600, 0.0061894, 0.0370418, 0.0839033, 0.5020385, 2.989764, 1.9986985],
    );
    expectNear(xyz(m.decompose("axisAngle")[1]), [0.0504391, 0.4060269, 0.912471], 1e-4);
  });

  test("pointAt aims the object's own axis", () => {
    const [a, b, c] = [Math.sqrt(1 / 2), Math.sqrt(1 / 3), Math.sqrt(1 / 6)];
    expectNear(
      after((m) => m.pointAt(new Vector3D(2, 2, 2))),
      [a, 0, -a, 0, b, b, b, 0, c, -2 * c, c, 0, 0, 0, 0, 1],
    );
  });

  test("projectVector keeps the divisor", () => {
    const projected = Utils3D.projectVector(new Matrix3D(COUNTING.map((n) => 100 * n)), new Vector3D(1, 2, 3, 4));
    expect(xyzw(projected)).toEqual([0.7083333730697632, 0.8055555820465088, 0.9027777910232544, 7200]);
  });

  test("projectVectors rounds x and y to 32-bit floats, but not 1/w", () => {
    const [projected, uvts] = [[], []];
    Utils3D.projectVectors(new Matrix3D(COUNTING.map((n) => 100 * n)), [100, 200, 300], projected, uvts);
    expect(projected).toEqual([0.6789529919624329, 0.7859686613082886]);
    expect(uvts).toEqual([0, 0, 1 / 561600]);
  });

  test("decompose gives 32-bit floats", () => {
    const m = new Matrix3D();
    m.appendRotation(1, Vector3D.Y_AXIS);
    m.appendScale(0.5, 3, 2);
    const [, rotation, scale] = m.decompose();
    expect([rotation.y, scale.x]).toEqual([0.06970713287591934, 0.5011408925056458]);
  });
});

describe("for any matrix", () => {
  test("append and prepend are the two products, even with itself", () => {
    fc.assert(
      fc.property(raw, raw, (a, b) => {
        expectNear(
          after((m) => m.append(new Matrix3D(b)), a),
          product(b, a),
        );
        expectNear(
          after((m) => m.prepend(new Matrix3D(b)), a),
          product(a, b),
        );
        expectNear(
          after((m) => m.append(m), a),
          product(a, a),
        );
      }),
      seeded,
    );
  });

  test("rotations of any size about any axis and pivot are products too", () => {
    fc.assert(
      fc.property(raw, between(-100_000, 100_000), axis, vector(-2, 2), (a, degrees, about, pivot) => {
        const turn = rotation(degrees, about);
        const pivoted = product(translation(pivot), product(turn, translation(new Vector3D().subtract(pivot))));
        expectNear(
          after((m) => m.appendRotation(degrees, about), a),
          product(turn, a),
          1e-7,
        );
        expectNear(
          after((m) => m.prependRotation(degrees, about), a),
          product(a, turn),
          1e-7,
        );
        expectNear(
          after((m) => m.appendRotation(degrees, about, pivot), a),
          product(pivoted, a),
        );
        expectNear(
          after((m) => m.prependRotation(degrees, about, pivot), a),
          product(a, pivoted),
        );
      }),
      seeded,
    );
  });

  test("so are scales and prependTranslation, while appendTranslation only adds", () => {
    fc.assert(
      fc.property(raw, vector(1, 3), (a, v) => {
        const scale = IDENTITY.with(0, v.x).with(5, v.y).with(10, v.z);
        expectNear(
          after((m) => m.appendScale(...xyz(v)), a),
          product(scale, a),
        );
        expectNear(
          after((m) => m.prependScale(...xyz(v)), a),
          product(a, scale),
        );
        expectNear(
          after((m) => m.prependTranslation(...xyz(v)), a),
          product(a, translation(v)),
        );
        expectNear(
          after((m) => m.appendTranslation(...xyz(v)), a),
          a.toSpliced(12, 3, a[12] + v.x, a[13] + v.y, a[14] + v.z),
        );
      }),
      seeded,
    );
  });

  test("the inverse undoes it", () => {
    fc.assert(
      fc.property(raw, (a) => {
        fc.pre(Math.abs(new Matrix3D(a).determinant) > 0.5);
        expectNear(
          product(
            after((m) => m.invert(), a),
            a,
          ),
          IDENTITY,
          1e-4,
        );
      }),
      seeded,
    );
  });

  test.each(Object.values(Orientation3D))("a pose survives decompose and recompose as %s", (style) => {
    const degrees = fc.oneof(between(-360, 360), fc.constantFrom(0, 90, -90, 180));
    fc.assert(
      fc.property(
        vector(2, 5),
        fc.boolean(),
        fc.tuple(degrees, degrees, degrees),
        vector(-9, 9),
        (scale, mirror, turns, move) => {
          const pose = new Matrix3D();
          pose.appendScale(mirror ? -scale.x : scale.x, scale.y, scale.z);
          for (const [i, about] of [X_AXIS, Y_AXIS, Z_AXIS].entries()) pose.appendRotation(turns[i], about);
          pose.position = move;
          const parts = pose.decompose(style);
          expectNear(xyz(parts[2]), [scale.x, scale.y, mirror ? -scale.z : scale.z]);
          expectNear(
            after((m) => m.recompose(parts, style)),
            pose.rawData,
            2e-3,
          );
        },
      ),
      seeded,
    );
  });

  test("pointAt keeps the position and sends `at` towards the target", () => {
    fc.assert(
      fc.property(vector(-9, 9), axis, axis, axis, (position, toTarget, at, up) => {
        fc.pre(toTarget.crossProduct(Y_AXIS).length > 0.1 && at.crossProduct(up).length > 0.1);
        const m = new Matrix3D(translation(position));
        m.pointAt(position.add(toTarget), at, up);
        expectNear(xyz(m.position), xyz(position));
        expectNear([m.determinant, Vector3D.angleBetween(m.deltaTransformVector(at), toTarget)], [1, 0], 1e-3);
        expect(m.deltaTransformVector(up).y).toBeLessThanOrEqual(
          (up.dotProduct(at) / at.length) * (toTarget.y / toTarget.length) + 1e-5,
        );
      }),
      seeded,
    );
  });
});

describe("edges", () => {
  test("data of any length but 16 is ignored", () => {
    expect(new Matrix3D([1, 2, 3]).rawData).toEqual(IDENTITY);
    expect(after((m) => Object.assign(m, { rawData: [1, 2] }), COUNTING)).toEqual(COUNTING);
    expect(after((m) => Object.assign(m, { rawData: null, position: null }), COUNTING)).toEqual(COUNTING);
  });

  test("a singular matrix is accepted, and invert leaves it alone", () => {
    const m = new Matrix3D();
    m.copyRawDataFrom(COUNTING);
    expect(m.invert()).toBe(false);
    expect(m.rawData).toEqual(COUNTING);
  });

  test("a tiny scale still inverts", () => {
    const m = new Matrix3D();
    m.appendScale(1e-4, 1e-4, 1e-4);
    expect(m.invert()).toBe(true);
    expectNear([m.rawData[0]], [1e4]);
  });

  test("a zero axis scales by the cosine", () => {
    expectNear(
      after((m) => m.appendRotation(60, new Vector3D())),
      IDENTITY.with(0, 0.5).with(5, 0.5).with(10, 0.5),
    );
  });

  test("an axis-angle's angle is divided by the length of its axis", () => {
    const parts = [new Vector3D(), new Vector3D(0, 2, 0, 0.8), new Vector3D(1, 1, 1)];
    expectNear(
      after((m) => m.recompose(parts, "axisAngle")),
      rotation((0.4 * 180) / Math.PI, Y_AXIS),
    );
  });

  test("recompose without all three parts returns false", () => {
    const m = new Matrix3D(COUNTING);
    expect([m.recompose([X_AXIS, X_AXIS]), m.recompose([X_AXIS, null, X_AXIS])]).toEqual([false, false]);
    expect(m.rawData).toEqual(COUNTING);
  });

  test("a camera aimed with -Z forward and -Y up stays upright", () => {
    const camera = after(
      (m) => m.pointAt(new Vector3D(), new Vector3D(0, 0, -1), new Vector3D(0, -1, 0)),
      translation({ x: 0, y: 5, z: -15 }),
    );
    const [s, c] = [Math.sqrt(0.1), Math.sqrt(0.9)];
    expectNear(camera, [-1, 0, 0, 0, 0, c, s, 0, 0, s, -c, 0, 0, 5, -15, 1]);
  });

  test("pointAt does nothing for a target straight above or at the position", () => {
    const start = rotation(30, X_AXIS);
    for (const target of [new Vector3D(), new Vector3D(0, 7, 0)])
      expectNear(
        after((m) => m.pointAt(target), start),
        start,
      );
  });

  test("interpolation takes the short way round, and stops at the ends", () => {
    const end = new Matrix3D(product(translation({ x: 8, y: 0, z: 0 }), rotation(270, Z_AXIS)));
    const halfway = product(translation({ x: 4, y: 0, z: 0 }), rotation(-45, Z_AXIS));
    expectNear(Matrix3D.interpolate(new Matrix3D(), end, 0.5).rawData, halfway);
    expectNear(
      after((m) => m.interpolateTo(end, 7)),
      end.rawData,
    );
  });

  test("pointTowards goes part of the way that pointAt would", () => {
    const target = new Vector3D(2, 2, 2);
    const aimed = new Matrix3D(after((m) => m.pointAt(target)));
    const half = Utils3D.pointTowards(0.5, new Matrix3D(), target);
    half.append(half);
    expectNear(half.rawData, aimed.rawData);
  });

  test.each([
    [2183, ArgumentError, (m) => m.appendScale(1, 0, 1)],
    [2183, ArgumentError, (m) => m.prependScale(1, 1, 0)],
    [2004, ArgumentError, (m) => m.copyRawDataFrom(IDENTITY, 1)],
    [2004, ArgumentError, (m) => m.copyRawDataTo([], -1)],
    [2004, ArgumentError, (m) => m.copyRowFrom(4, X_AXIS)],
    [2004, ArgumentError, (m) => m.copyColumnTo(-1, new Vector3D())],
    [2004, ArgumentError, (m) => m.recompose([X_AXIS, new Vector3D(1, 1), X_AXIS], "quaternion")],
    [2187, Error, (m) => m.decompose("euler")],
    [2187, Error, (m) => m.recompose([], "euler")],
    [2007, TypeError, (m) => m.append(null)],
    [2007, TypeError, (m) => m.prependRotation(1, null)],
    [2007, TypeError, (m) => m.transformVectors([], null)],
    [2007, TypeError, (m) => m.pointAt(null)],
  ])("a bad argument throws #%i and changes nothing (%#)", (errorID, errorClass, call) => {
    const m = new Matrix3D(COUNTING);
    const error = thrown(() => call(m));
    expect([error.errorID, error.constructor]).toEqual([errorID, errorClass]);
    expect(m.rawData).toEqual(COUNTING);
  });
});
