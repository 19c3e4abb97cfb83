import {
  Matrix,
  Matrix3D,
  PerspectiveMatrix3D,
  PerspectiveProjection,
  Point,
  Rectangle,
  Utils3D,
  Vector3D,
} from "molehill";
import { setFixed } from "molehill/as3";
import { describe, expect, test } from "vitest";
import { thrown, xyzw } from "./assertions.ts";

const COUNTING = Array.from({ length: 16 }, (_, i) => i + 1);
const POSE = [0, 2, 0, 0, -2, 0, 0, 0, 0, 0, 2, 0, 5, 6, 7, 1];
const frozen = (...xyzw) => Object.freeze(new Vector3D(...xyzw));

/** Overwrites every number that can be reached from `value`. */
function scribble(value) {
  if (value instanceof Matrix3D) value.rawData = COUNTING.map(() => 99);
  else
    for (const key of Object.keys(value))
      typeof value[key] === "object" ? scribble(value[key]) : Object.assign(value, { [key]: 99 });
}

const numbersOf = (value) => structuredClone(value instanceof Matrix3D ? value.rawData : value);

describe("what a member returns belongs to the caller", () => {
  const members = [
    ...[
      (m) => m.rawData,
      (m) => m.position,
      (m) => m.clone(),
      (m) => m.decompose(),
      (m) => m.decompose("quaternion"),
      (m) => m.transformVector(frozen(1, 2, 3)),
      (m) => m.deltaTransformVector(frozen(1, 2, 3)),
      (m) => Matrix3D.interpolate(m, m, 0),
      (m) => Utils3D.projectVector(m, frozen(1, 2, 3)),
      (m) => Utils3D.pointTowards(0, m, frozen(1, 2, 3)),
    ].map((get) => [get, new Matrix3D(POSE)]),
    ...[(v) => v.clone(), (v) => v.add(frozen()), (v) => v.subtract(frozen()), (v) => v.crossProduct(frozen(1))].map(
      (get) => [get, new Vector3D(1, 2, 3)],
    ),
    ...[
      (r) => r.topLeft,
      (r) => r.bottomRight,
      (r) => r.size,
      (r) => r.clone(),
      (r) => r.union(new Rectangle()),
      (r) => new Rectangle().union(r),
      (r) => r.intersection(r),
    ].map((get) => [get, new Rectangle(1, 2, 3, 4)]),
    ...[
      (p) => p.clone(),
      (p) => p.add(new Point()),
      (p) => Point.interpolate(p, p, 1),
      (p) => new Matrix().transformPoint(p),
    ].map((get) => [get, new Point(1, 2)]),
    ...[(p) => p.projectionCenter, (p) => p.toMatrix3D()].map((get) => [get, new PerspectiveProjection()]),
  ];

  test.each(members)("%s", (get, owner) => {
    const ownerBefore = numbersOf(owner);
    const kept = get(owner);
    const expected = numbersOf(kept);
    scribble(get(owner));
    expect(numbersOf(owner)).toEqual(ownerBefore);
    expect(numbersOf(kept)).toEqual(expected);
    expect(numbersOf(get(owner))).toEqual(expected);
  });
});

describe("an argument is neither changed nor kept", () => {
  test.each([
    [(m, data) => Object.assign(m, { rawData: data }), [...COUNTING]],
    [(m, data) => Object.assign(m, { rawData: data }), Float32Array.from(COUNTING)],
    [(m, data) => m.copyRawDataFrom(data, 0, true), [...COUNTING]],
    [(m, v) => Object.assign(m, { position: v }), new Vector3D(1, 2, 3, 4)],
    [(m, [axis, pivot]) => m.appendRotation(30, axis, pivot), [new Vector3D(0, 5, 0, 9), new Vector3D(1, 2, 3)]],
    [(m, [axis, pivot]) => m.prependRotation(30, axis, pivot), [new Vector3D(0, 5, 0, 9), new Vector3D(1, 2, 3)]],
    [(m, parts) => m.recompose(parts, "axisAngle"), [new Vector3D(1), new Vector3D(0, 2, 0, 1), new Vector3D(1, 2, 3)]],
    [(m, vectors) => m.pointAt(...vectors), [new Vector3D(1), new Vector3D(0, 2, 0), new Vector3D(0, 0, 3)]],
    [(m, vectors) => m.lookAtLH(...vectors), [new Vector3D(1), new Vector3D(0, 2, 0), new Vector3D(0, 0, 3)]],
    [(m, v) => m.copyRowFrom(1, v), new Vector3D(1, 2, 3, 4)],
    [(m, v) => m.copyColumnFrom(1, v), new Vector3D(1, 2, 3, 4)],
    [(m, other) => m.copyFrom(other), new Matrix3D(COUNTING)],
    [(m, other) => m.append(other), new Matrix3D(COUNTING)],
    [(m, other) => m.prepend(other), new Matrix3D(COUNTING)],
    [(m, other) => m.interpolateTo(other, 0.5), new Matrix3D(POSE)],
  ])("%s", (call, argument) => {
    const m = new PerspectiveMatrix3D(POSE);
    const before = numbersOf(argument);
    call(m, argument);
    expect(numbersOf(argument)).toEqual(before);
    const result = m.rawData;
    expect(result).not.toEqual(POSE);
    scribble(argument);
    expect(m.rawData).toEqual(result);
  });

  test("the constructor and copyToMatrix3D copy too", () => {
    const data = Float32Array.from(COUNTING);
    const [m, copy] = [new Matrix3D(data), new Matrix3D()];
    data.fill(0);
    m.copyToMatrix3D(copy);
    m.identity();
    expect(copy.rawData).toEqual(COUNTING);
  });
});

describe("an output is overwritten in place, and only where the result goes", () => {
  const projection = new Matrix3D([1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 1, 0, 0, 0, 0]);

  test("projectVectors keeps u and v, and does not append on a second call", () => {
    const [projected, uvts] = [[], [0.1, 0.2, 9, 0.3, 0.4, 9]];
    for (let call = 0; call < 2; call++) Utils3D.projectVectors(projection, [2, 4, 2, 3, 6, 4], projected, uvts);
    expect(projected).toEqual([1, 2, 0.75, 1.5]);
    expect(uvts).toEqual([0.1, 0.2, 0.5, 0.3, 0.4, 0.25]);
  });

  test("transformVectors skips a ragged tail, never shrinks its output, and works in place", () => {
    const m = new Matrix3D(POSE);
    const [long, both] = [
      [9, 9, 9, 9, 9],
      [1, 0, 0, 8],
    ];
    m.transformVectors([1, 0, 0, 8], long);
    m.transformVectors(both, both);
    expect(long).toEqual([5, 8, 7, 9, 9]);
    expect(both).toEqual([5, 8, 7, 8]);
  });

  test("copyRawDataTo keeps what is around its 16 numbers, and pads with zeros", () => {
    const [long, short] = [new Array(18).fill(-1), [-1]];
    new Matrix3D(COUNTING).copyRawDataTo(long, 1);
    new Matrix3D(COUNTING).copyRawDataTo(short, 2, true);
    expect(long).toEqual([-1, ...COUNTING, -1]);
    expect(short).toEqual([-1, 0, 1, 5, 9, 13, 2, 6, 10, 14, 3, 7, 11, 15, 4, 8, 12, 16]);
  });

  test("Matrix3D's rows and columns include w, and Matrix's leave it", () => {
    const v = new Vector3D();
    new Matrix3D(COUNTING).copyRowTo(1, v);
    expect(xyzw(v)).toEqual([2, 6, 10, 14]);
    new Matrix3D(COUNTING).copyColumnTo(1, v);
    expect(xyzw(v)).toEqual([5, 6, 7, 8]);
    new Matrix(1, 2, 3, 4, 5, 6).copyRowTo(1, v);
    expect(xyzw(v)).toEqual([2, 4, 6, 8]);
  });

  const fixedVector = (length) => {
    const vector = new Array(length).fill(0);
    setFixed(vector, true);
    return vector;
  };

  test.each([fixedVector, (length) => new Float32Array(length)])("a fixed or typed output cannot grow (%#)", (make) => {
    const m = new Matrix3D(COUNTING);
    const short = make(2);
    for (const call of [
      () => m.copyRawDataTo(short),
      () => m.transformVectors([1, 2, 3], short),
      () => Utils3D.projectVectors(m, [1, 2, 3], [], short),
    ]) {
      expect(thrown(call)).toMatchObject({ name: "RangeError", errorID: 1126 });
    }
    expect([...short]).toEqual([0, 0]);
    const enough = make(16);
    m.copyRawDataTo(enough);
    expect([...enough]).toEqual(COUNTING);
  });
});
