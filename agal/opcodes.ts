import { X, XYZ, XYZW } from "./registers.ts";

export interface Opcode<Name extends string = OpcodeName> {
  readonly name: Name;
  readonly code: number;
  /** How many source operands it has. The sampler of `tex` counts as one. */
  readonly sources: number;
  /** The lanes of a destination that it can write; 0 if it has no destination. */
  readonly writes: number;
  /** The lanes of each source that must have been written. */
  readonly reads: number;
  /** How many consecutive registers source 2 stands for: more than one for a matrix. */
  readonly rows: number;
  /** The first AGAL version that has it. */
  readonly since: number;
  readonly fragmentOnly: boolean;
}

type Row = Pick<Opcode<string>, "code" | "sources"> & Partial<Opcode<string>>;

function withDefaults<Name extends string>(rows: Record<Name, Row>): Record<Name, Opcode<Name>> {
  const defaults = { writes: XYZW, reads: XYZW, rows: 1, since: 1, fragmentOnly: false };
  const entries = Object.entries<Row>(rows).map(([name, row]) => [name, { name, ...defaults, ...row }]);
  return Object.fromEntries(entries);
}

/** The instruction set. The assemblers, the validator, the disassembler and the GLSL writer all read it. */
export const OPCODES = /* @__PURE__ */ withDefaults({
  mov: { code: 0x00, sources: 1 },
  add: { code: 0x01, sources: 2 },
  sub: { code: 0x02, sources: 2 },
  mul: { code: 0x03, sources: 2 },
  div: { code: 0x04, sources: 2 },
  rcp: { code: 0x05, sources: 1 },
  min: { code: 0x06, sources: 2 },
  max: { code: 0x07, sources: 2 },
  frc: { code: 0x08, sources: 1 },
  sqt: { code: 0x09, sources: 1 },
  rsq: { code: 0x0a, sources: 1 },
  pow: { code: 0x0b, sources: 2 },
  log: { code: 0x0c, sources: 1 },
  exp: { code: 0x0d, sources: 1 },
  nrm: { code: 0x0e, sources: 1, writes: XYZ, reads: XYZ },
  sin: { code: 0x0f, sources: 1 },
  cos: { code: 0x10, sources: 1 },
  crs: { code: 0x11, sources: 2, writes: XYZ, reads: XYZ },
  // Flash wants all four lanes of a source written, though dp3 uses three.
  dp3: { code: 0x12, sources: 2 },
  dp4: { code: 0x13, sources: 2 },
  abs: { code: 0x14, sources: 1 },
  neg: { code: 0x15, sources: 1 },
  sat: { code: 0x16, sources: 1 },
  m33: { code: 0x17, sources: 2, writes: XYZ, reads: XYZ, rows: 3 },
  m44: { code: 0x18, sources: 2, rows: 4 },
  m34: { code: 0x19, sources: 2, writes: XYZ, rows: 3 },
  ddx: { code: 0x1a, sources: 1, since: 2, fragmentOnly: true },
  ddy: { code: 0x1b, sources: 1, since: 2, fragmentOnly: true },
  ife: { code: 0x1c, sources: 2, writes: 0, reads: X, since: 2 },
  ine: { code: 0x1d, sources: 2, writes: 0, reads: X, since: 2 },
  ifg: { code: 0x1e, sources: 2, writes: 0, reads: X, since: 2 },
  ifl: { code: 0x1f, sources: 2, writes: 0, reads: X, since: 2 },
  els: { code: 0x20, sources: 0, writes: 0, since: 2 },
  eif: { code: 0x21, sources: 0, writes: 0, since: 2 },
  kil: { code: 0x27, sources: 1, writes: 0, reads: X, fragmentOnly: true },
  tex: { code: 0x28, sources: 2, reads: XYZ, fragmentOnly: true },
  sge: { code: 0x29, sources: 2 },
  slt: { code: 0x2a, sources: 2 },
  seq: { code: 0x2c, sources: 2 },
  sne: { code: 0x2d, sources: 2 },
});

export type OpcodeName = keyof typeof OPCODES;

/** Adobe's assembler emits `sgn`, but no Flash Player runs it. */
export const SGN: Opcode<"sgn"> = /* @__PURE__ */ withDefaults({ sgn: { code: 0x2b, sources: 1 } }).sgn;

/** Whether an opcode opens a conditional block. */
export function opensBlock(name: OpcodeName): boolean {
  return OPCODES[name].sources === 2 && !OPCODES[name].writes;
}
