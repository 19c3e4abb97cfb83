import type { Sampler } from "../bytecode/program.ts";
import type { Stage } from "../registers.ts";
import type { Place } from "../upload-errors.ts";

/** One read or write of some lanes of a register. */
export interface Access extends Place {
  readonly index: number;
  readonly lanes: number;
}

/** A program's limits, and what the validator has seen it do so far. */
export interface Usage {
  readonly stage: Stage;
  readonly version: number;
  /** How many registers it has of each type. */
  readonly counts: readonly number[];
  /** Whose limits those are, for messages: "AGAL 2", or a profile that lowers them. */
  readonly limitsName: string;
  /** The token at hand, from 1. */
  token: number;
  /** The open conditional blocks, outermost first. */
  readonly blocks: { readonly token: number; hasElse: boolean }[];
  /** By type and then by index, the lanes written. */
  readonly written: number[][];
  /** By type, the registers read directly. */
  readonly read: Set<number>[];
  readsIndirectly: boolean;
  /** A vertex program's writes of varyings, or a fragment program's reads. */
  readonly varyings: Access[];
  /** By sampler number, its first use. */
  readonly samplers: Map<number, Sampler>;
}
