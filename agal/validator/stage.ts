import type { Instruction, Program } from "../bytecode/program.ts";
import { countTokens, findHeaderFault, readInstruction, readVersion } from "../bytecode/read.ts";
import type { Diagnostic } from "../diagnostic.ts";
import { type Profile, registerCounts } from "../limits.ts";
import type { Stage } from "../registers.ts";
import { printInstruction } from "../text/print.ts";
import { diagnose, type Report } from "../upload-errors.ts";
import { checkInstruction } from "./instructions.ts";
import type { Usage } from "./usage.ts";

export interface CheckedStage {
  readonly diagnostics: Diagnostic[];
  /** Absent if the header or an opcode could not be read. */
  readonly decoded?: { readonly program: Program; readonly usage: Usage };
}

function emptyUsage(stage: Stage, version: number, profile: Profile): Usage {
  const counts = registerCounts(stage, version, profile);
  return {
    stage,
    version,
    counts,
    limitsName: `AGAL ${version}${profile.endsWith("Constrained") ? ` under ${profile}` : ""}`,
    token: 0,
    blocks: [],
    written: counts.map((count) => Array(count).fill(0)),
    read: counts.map(() => new Set()),
    readsIndirectly: false,
    varyings: [],
    samplers: new Map(),
  };
}

/** Checks one program by itself: everything but its outputs and its fit with the other stage. */
export function checkStage(bytes: Uint8Array, stage: Stage, profile: Profile): CheckedStage {
  if (bytes.length === 0) {
    // For this alone Flash throws another class, and leaves the stage out of its text.
    const empty = diagnose([3615, "the bytecode is empty: if it failed to assemble, see the assembler's error"], {});
    return { diagnostics: [{ ...empty, errorClass: "ArgumentError", stage }] };
  }
  const headerFault = findHeaderFault(bytes, stage, profile);
  if (headerFault) return { diagnostics: [diagnose(headerFault, { stage })] };

  const usage = emptyUsage(stage, readVersion(bytes), profile);
  const instructions: Instruction[] = [];
  const diagnostics: Diagnostic[] = [];
  const report: Report = (fault, operand) => {
    if (fault) diagnostics.push(diagnose(fault, { stage, token: usage.token, operand }));
  };
  while (usage.token < countTokens(bytes)) {
    const instruction = readInstruction(bytes, ++usage.token, report);
    if (!instruction) continue;
    checkInstruction(usage, instruction, instructions[usage.token - 2]?.opcode, report);
    instructions[usage.token - 1] = instruction;
  }
  for (const { token } of usage.blocks) {
    diagnostics.push(diagnose([3739, "this block is never closed: end it with eif"], { stage, token }));
  }
  const program = { stage, version: usage.version, instructions };
  const isWhole = Object.keys(instructions).length === usage.token;
  return {
    diagnostics: diagnostics.map((diagnostic) => withInstruction(diagnostic, program)),
    decoded: isWhole ? { program, usage } : undefined,
  };
}

/** Adds the text of the instruction that a diagnostic is about. */
export function withInstruction(diagnostic: Diagnostic, { instructions, stage }: Program): Diagnostic {
  const instruction = instructions[(diagnostic.token ?? 0) - 1];
  return instruction ? { ...diagnostic, sourceLine: printInstruction(instruction, stage) } : diagnostic;
}
