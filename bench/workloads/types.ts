import type { Context3D } from "molehill";
import type { Flash } from "../contenders/flash.ts";
import type { Contender } from "../contenders/names.ts";
import type { Plain } from "./plain.ts";

/** The work that is timed. What a step draws depends on the frame's number alone. */
export interface Loop {
  /** Makes the next step's input, off the clock. */
  prepare?(frame: number): void;
  step(frame: number): void;
}

export interface Computation extends Loop {
  /** Numbers that the last step made, by which contenders are compared. */
  result(): ArrayLike<number>;
}

/** One picture, written twice: as a Flash programmer would, and in WebGL2 with typed arrays. */
export interface Scene {
  beforeContext?(): unknown;
  flash(flash: Flash, context: Context3D): Loop;
  webgl(plain: Plain): Loop;
}

export interface Calculation {
  /** How many operations a step does. Times are given for one. */
  readonly operations: number;
  compute(flash: Flash): Computation;
}

export interface Listing {
  /** The group's name, a slash, and the case. */
  readonly id: string;
  readonly contenders: readonly Contender[];
}

export type Drawing = Listing & Scene;

export type Workload = Drawing | (Listing & Calculation);
