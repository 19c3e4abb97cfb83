import { expect } from "vitest";

export const xyz = ({ x, y, z }) => [x, y, z];
export const xyzw = ({ x, y, z, w }) => [x, y, z, w];

/** Equal to within what 32-bit floats keep: `tolerance` of each expected number, or of 1 if that is larger. */
export function expectNear(actual, expected, tolerance = 1e-6) {
  const isNear = (value, i) => Math.abs(value - expected[i]) <= tolerance * Math.max(1, Math.abs(expected[i]));
  expect(Array.from(actual, (value, i) => (isNear(value, i) ? expected[i] : value))).toEqual([...expected]);
}

/** The error that `action` throws. */
export function thrown(action) {
  try {
    action();
  } catch (error) {
    return error;
  }
  return expect.unreachable("nothing was thrown");
}
