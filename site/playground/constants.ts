import { Matrix3D, PerspectiveMatrix3D, Vector3D } from "molehill";
import type { Stage } from "molehill/agal";
import { MODELS, type ModelName } from "./assets.ts";

export const WIDTH = 640;
export const HEIGHT = 480;

/** How many constant registers AGAL 3 has. */
const COUNTS = { vc: 250, fc: 200 };

interface Moment {
  readonly seconds: number;
  readonly model: ModelName;
}

interface BuiltIn {
  readonly label: string;
  readonly meaning?: string;
  readonly registers: number;
  valueAt(moment: Moment): number[];
}

function rotation({ seconds }: Moment): Matrix3D {
  const matrix = new Matrix3D();
  matrix.appendRotation(20 + 12 * seconds, Vector3D.Y_AXIS);
  matrix.appendRotation(-25, Vector3D.X_AXIS);
  return matrix;
}

function modelView(moment: Moment): Matrix3D {
  const matrix = rotation(moment);
  matrix.appendTranslation(0, -MODELS[moment.model].centre, MODELS[moment.model].distance);
  return matrix;
}

function projection(): Matrix3D {
  const matrix = new PerspectiveMatrix3D();
  matrix.perspectiveFieldOfViewLH(Math.PI / 6, WIDTH / HEIGHT, 1, 100);
  return matrix;
}

function modelViewProjection(moment: Moment): Matrix3D {
  const matrix = modelView(moment);
  matrix.append(projection());
  return matrix;
}

function matrixConstant(label: string, make: (moment: Moment) => Matrix3D): BuiltIn {
  const valueAt = (moment: Moment): number[] => {
    const matrix = make(moment);
    matrix.transpose();
    return matrix.rawData;
  };
  return { label, registers: 4, valueAt };
}

// These names are in stored work.
export const BUILT_INS: Readonly<Record<string, BuiltIn>> = {
  modelViewProjection: matrixConstant("Model, view and projection", modelViewProjection),
  modelView: matrixConstant("Model and view", modelView),
  rotation: matrixConstant("Rotation, for normals", rotation),
  projection: matrixConstant("Projection", projection),
  identity: matrixConstant("Identity", () => new Matrix3D()),
  time: {
    label: "Time",
    meaning: "seconds, their sine, their cosine, their fraction",
    registers: 1,
    valueAt: ({ seconds }) => [seconds, Math.sin(seconds), Math.cos(seconds), seconds % 1],
  },
  light: {
    label: "Orbiting light",
    meaning: "100 cos t, −100, 100 sin t + 50, 1",
    registers: 1,
    valueAt: ({ seconds }) => [100 * Math.cos(seconds), -100, 100 * Math.sin(seconds) + 50, 1],
  },
};

/** Four numbers, a colour as `#rrggbbaa`, or the name of a built-in. */
export type Constant = readonly number[] | string;

/** By first register, such as `vc4`. */
export type Constants = Readonly<Record<string, Constant>>;

export const isColour = (value: unknown): value is `#${string}` =>
  typeof value === "string" && /^#[\da-f]{8}$/.test(value);

export const builtInOf = (constant: unknown): BuiltIn | undefined =>
  typeof constant === "string" && Object.hasOwn(BUILT_INS, constant) ? BUILT_INS[constant] : undefined;

export const numberOf = (register: string): number => Number(register.slice(2));

export function isConstantRegister(name: string): boolean {
  return /^[vf]c(?:0|[1-9]\d*)$/.test(name) && numberOf(name) < COUNTS[name.slice(0, 2) as "vc" | "fc"];
}

/** The vertex registers first, and each stage's by number. */
export const inRegisterOrder = (a: string, b: string): number => b[0].localeCompare(a[0]) || numberOf(a) - numberOf(b);

/** A register and those after it. */
export function registersFrom(first: string, count: number): string[] {
  return Array.from({ length: count }, (_, row) => `${first.slice(0, 2)}${numberOf(first) + row}`);
}

export function registersOf(first: string, constant: Constant | undefined): string[] {
  return registersFrom(first, builtInOf(constant)?.registers ?? 1);
}

export function registersSetBy(constants: Constants): Set<string> {
  return new Set(Object.entries(constants).flatMap(([first, constant]) => registersOf(first, constant)));
}

export function numbersOf(constant: Constant, moment: Moment = { seconds: 0, model: "Teapot" }): readonly number[] {
  if (typeof constant !== "string") return constant;
  if (!isColour(constant)) return BUILT_INS[constant].valueAt(moment);
  return [1, 3, 5, 7].map((at) => Number.parseInt(constant.slice(at, at + 2), 16) / 255);
}

export const toByte = (value: number): number => Math.round(255 * Math.min(Math.max(value, 0), 1)) || 0;

export function toColour(numbers: readonly number[]): string {
  return `#${numbers.map((value) => toByte(value).toString(16).padStart(2, "0")).join("")}`;
}

/** What the GPU and the interpreter are both given. As in Flash, registers that nothing sets are zero. */
export function constantsAt(constants: Constants, moment: Moment): Record<Stage, Float32Array> {
  const banks = { vertex: new Float32Array(4 * COUNTS.vc), fragment: new Float32Array(4 * COUNTS.fc) };
  for (const register of Object.keys(constants).sort(inRegisterOrder)) {
    const room = banks[register[0] === "v" ? "vertex" : "fragment"].subarray(4 * numberOf(register));
    room.set(numbersOf(constants[register], moment).slice(0, room.length));
  }
  return banks;
}
