import type { Operation } from "./operations.ts";

/** Some of a kernel's cells. Each register has four, so `register * 4 + channel` numbers them. Bools are ints. */
export interface Operand {
  readonly isInt: boolean;
  /** A matrix lists its columns in turn. */
  readonly cells: readonly number[];
}

export type Instruction =
  | { readonly kind: "operate"; readonly operation: Operation; readonly target: Operand; readonly source: Operand }
  | { readonly kind: "load"; readonly target: Operand; readonly value: number }
  | {
      readonly kind: "sample";
      readonly target: Operand;
      readonly place: Operand;
      readonly input: number;
      readonly smooth: boolean;
    }
  | {
      readonly kind: "select";
      readonly target: Operand;
      readonly test: Operand;
      readonly yes: Operand;
      readonly no: Operand;
    }
  | { readonly kind: "if"; readonly test: Operand }
  | { readonly kind: "else" | "end" };

export type Metadata = Map<string, string | number[]>;

export interface Parameter extends Operand {
  readonly name: string;
  /** As ShaderParameterType spells it. */
  readonly type: string;
  readonly metadata: Metadata;
}

export interface Input {
  readonly name: string;
  /** The number that instructions know it by. */
  readonly slot: number;
  readonly channels: number;
  readonly metadata: Metadata;
}

/** A `.pbj` file, read and checked. */
export interface Kernel {
  readonly name: string;
  readonly metadata: Metadata;
  readonly parameters: readonly Parameter[];
  readonly inputs: readonly Input[];
  /** Where `outCoord()` goes, if the kernel asks for it. */
  readonly coordinate: Operand | undefined;
  readonly output: Operand;
  readonly instructions: readonly Instruction[];
}
