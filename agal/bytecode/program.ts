import type { OpcodeName } from "../opcodes.ts";
import type { Stage } from "../registers.ts";
import type { SamplerField } from "../samplers.ts";

export const MAGIC = 0xa0;
export const STAGE_TAG = 0xa1;
export const HEADER_SIZE = 7;
export const TOKEN_SIZE = 24;

export interface Register {
  /** One of the register types in registers.ts. */
  readonly type: number;
  readonly index: number;
}

export interface Destination extends Register {
  /** x = 1, y = 2, z = 4, w = 8. */
  readonly mask: number;
}

/** The register and component whose value picks a constant. */
export interface Indirect extends Register {
  readonly component: number;
  /** The register number as encoded. It differs from `index` only for `iid`, where Adobe's assembler puts the offset. */
  readonly encodedIndex: number;
}

export interface Source extends Register {
  /** Two bits to a lane, lane x lowest. */
  readonly swizzle: number;
  /** For `vc[va0.y+4]`: `indirect` is va0 with component 1, and the source's own `index` is 4. */
  readonly indirect?: Indirect;
}

/** The fields hold the bytecode's numbers; samplers.ts names them. */
export interface Sampler extends Readonly<Record<SamplerField, number>> {
  readonly index: number;
  /** In mip levels. */
  readonly bias: number;
}

export interface Instruction {
  readonly opcode: OpcodeName;
  readonly destination?: Destination;
  /** Only the sources that the opcode has. For `tex`, just the coordinate. */
  readonly sources: readonly Source[];
  readonly sampler?: Sampler;
}

export interface Program {
  readonly stage: Stage;
  /** As in the header: 1 to 3, or 0, which runs as 1. */
  readonly version: number;
  readonly instructions: readonly Instruction[];
}
