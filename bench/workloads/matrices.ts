import type { Matrix3D, Vector3D } from "molehill";
import type { Flash } from "../contenders/flash.ts";
import { noise, pushed, range } from "./geometry.ts";
import type { Calculation } from "./types.ts";

const COUNT = 500;
const POINTS = 100;

interface Operands {
  readonly flash: Flash;
  /** A rotation, so that no amount of multiplying by it overflows. */
  readonly other: Matrix3D;
  readonly axis: Vector3D;
  readonly target: Vector3D;
  readonly parts: Vector3D[];
  readonly numbers: number[];
  readonly points: number[];
  readonly transformed: number[];
}

/** An operation may return its result; otherwise the result is the matrix. */
type Operation = (matrix: Matrix3D, operands: Operands) => unknown;

const OPERATIONS = {
  new: (_, { flash }) => new flash.Matrix3D(),
  identity: (matrix) => matrix.identity(),
  append: (matrix, { other }) => matrix.append(other),
  prepend: (matrix, { other }) => matrix.prepend(other),
  appendRotation: (matrix, { axis, numbers }) => matrix.appendRotation(numbers[0], axis),
  prependRotation: (matrix, { axis, numbers }) => matrix.prependRotation(numbers[0], axis),
  appendTranslation: (matrix) => matrix.appendTranslation(1, 2, 3),
  prependTranslation: (matrix) => matrix.prependTranslation(1, 2, 3),
  appendScale: (matrix) => matrix.appendScale(1.01, 0.99, -1),
  prependScale: (matrix) => matrix.prependScale(1.01, 0.99, -1),
  invert: (matrix) => void matrix.invert(),
  transpose: (matrix) => matrix.transpose(),
  determinant: (matrix) => matrix.determinant,
  position: (matrix) => matrix.position,
  clone: (matrix) => matrix.clone(),
  copyFrom: (matrix, { other }) => matrix.copyFrom(other),
  copyRawDataFrom: (matrix, { numbers }) => matrix.copyRawDataFrom(numbers, 0, true),
  copyRawDataTo: (matrix, { numbers }) => matrix.copyRawDataTo(numbers, 0, true),
  copyColumnFrom: (matrix, { axis }) => matrix.copyColumnFrom(3, axis),
  copyColumnTo: (matrix, { target }) => matrix.copyColumnTo(3, target),
  copyRowFrom: (matrix, { axis }) => matrix.copyRowFrom(1, axis),
  copyRowTo: (matrix, { target }) => matrix.copyRowTo(1, target),
  transformVector: (matrix, { axis }) => matrix.transformVector(axis),
  deltaTransformVector: (matrix, { axis }) => matrix.deltaTransformVector(axis),
  transformVectors: (matrix, { points, transformed }) => matrix.transformVectors(points, transformed),
  decompose: (matrix) => matrix.decompose()[1],
  recompose: (matrix, { parts }) => void matrix.recompose(parts),
  rawData: (matrix) => matrix.rawData[12],
  copyToMatrix3D: (matrix, { other }) => other.copyToMatrix3D(matrix),
  pointAt: (matrix, { axis }) => matrix.pointAt(axis),
  interpolateTo: (matrix, { other }) => matrix.interpolateTo(other, 0.25),
} satisfies Record<string, Operation>;

export const NOT_IN_AWAYJS: string[] = ["rawData", "copyToMatrix3D", "pointAt", "interpolateTo"];

/** Applies an operation to many matrices in turn, so that the compiler cannot lift it out of the loop. */
function matrixOperation(operation: Operation): Calculation {
  return {
    operations: COUNT * 10,
    compute(flash) {
      const { Matrix3D, Vector3D } = flash;
      const axis = new Vector3D(0.6, 0.8, 0, 1);
      const [other, start] = [new Matrix3D(), new Matrix3D()];
      other.appendRotation(20, new Vector3D(0, 0.6, 0.8));
      start.appendRotation(50, axis);
      start.appendTranslation(1, 2, 3);
      const vectorOf = (length: number): number[] => flash.vector(pushed(range(length).map((i) => noise(i, 0))));
      const operands: Operands = {
        flash,
        other,
        axis,
        target: new Vector3D(0.5, 0.5, 0.5, 0.5),
        parts: flash.vector([new Vector3D(1, 2, 3), new Vector3D(0.1, 0.2, 0.3), new Vector3D(1, 2, 3)]),
        numbers: vectorOf(16),
        points: vectorOf(POINTS * 3),
        transformed: vectorOf(POINTS * 3),
      };
      const matrices = range(COUNT).map(() => new Matrix3D());
      const results: unknown[] = [...matrices];
      return {
        prepare() {
          for (const matrix of matrices) matrix.copyFrom(start);
        },
        step() {
          for (let pass = 0; pass < 10; pass++)
            for (let i = 0; i < COUNT; i++) results[i] = operation(matrices[i], operands);
        },
        result() {
          const last = results[0] ?? matrices[0];
          const lanes = ({ x, y, z }: Vector3D): number[] => [x, y, z];
          const own =
            last instanceof Matrix3D
              ? Array.from(flash.rawData(last))
              : last instanceof Vector3D
                ? lanes(last)
                : [Number(last)];
          return [...own, ...lanes(operands.target), operands.numbers[1], operands.transformed[4]];
        },
      };
    },
  };
}

export const matrixOperations: [string, Calculation][] = Object.entries(OPERATIONS).map(([name, operation]) => [
  name,
  matrixOperation(operation),
]);
