import type { Instruction } from "../bytecode/program.ts";
import { OPCODES, type Opcode, type OpcodeName, opensBlock } from "../opcodes.ts";
import { CONSTANT, type Stage, VARYING } from "../registers.ts";
import type { Fault, Report } from "../upload-errors.ts";
import { checkDestination, checkSampler, checkSource, recordWrite } from "./operands.ts";
import type { Usage } from "./usage.ts";

const MAX_NESTING = 4;

/** Why a program of this stage and version cannot use an opcode. */
export function unavailableFault(opcode: Opcode<string>, stage: Stage, version: number): Fault | undefined {
  const { name, since } = opcode;
  if (opcode.fragmentOnly && stage === "vertex") return [3622, `only a fragment program has ${name}`, name];
  if (since > (version || 1)) return [3726, `${name} is not in AGAL 1: assemble as version ${since}`, name];
}

function sourcesFault({ opcode, sources }: Instruction): Fault | undefined {
  const [a, b] = sources;
  if (a?.indirect && b?.indirect) return [3626, "both sources are indirect: mov one to a temporary first", opcode];
  if (opensBlock(opcode)) {
    return JSON.stringify(a) === JSON.stringify(b) ? [3758, "this compares a value with itself"] : undefined;
  }
  const refusesConstants = b || opcode === "kil" || opcode === "ddx" || opcode === "ddy";
  if (refusesConstants && sources.every(({ type, indirect }) => type === CONSTANT && !indirect)) {
    return [3625, `${opcode} cannot work on constants alone: mov one to a temporary first`];
  }
}

/** Checks an instruction's place among the conditional blocks, and opens or closes one. */
function checkFlow(
  { blocks, token }: Usage,
  { opcode, sources }: Instruction,
  previous?: OpcodeName,
): Fault | undefined {
  const block = blocks.at(-1);
  if (opensBlock(opcode)) {
    const depth = blocks.push({ token, hasElse: false });
    return depth > MAX_NESTING ? [3624, `blocks nest at most ${MAX_NESTING} deep`] : undefined;
  }
  if (opcode === "els") {
    if (!block || block.hasElse) return [3752, "els goes once between ife, ine, ifg or ifl and its eif"];
    block.hasElse = true;
  } else if (opcode === "eif") {
    if (!blocks.pop()) return [3623, "no block is open: start one with ife, ine, ifg or ifl"];
  } else {
    if (block && (opcode === "ddx" || opcode === "ddy")) return [3742, `move ${opcode} out of the block`];
    if (block && opcode === "tex" && sources[0].type !== VARYING) {
      return [3741, "inside a block, tex samples only at a varying: move it out of the block"];
    }
    return undefined;
  }
  if (previous && (previous === "els" || opensBlock(previous))) {
    return [3748, `the branch before this ${opcode} is empty: fill it or remove it`];
  }
}

/** Reports at most one fault for each operand, and records what the instruction reads and writes. */
export function checkInstruction(
  usage: Usage,
  instruction: Instruction,
  previous: OpcodeName | undefined,
  report: Report,
): void {
  const { destination, sources, sampler } = instruction;
  const opcode = OPCODES[instruction.opcode];
  const unavailable = unavailableFault(opcode, usage.stage, usage.version);
  report(unavailable ?? sourcesFault(instruction));
  if (!unavailable) {
    if (destination) report(checkDestination(usage, destination, opcode), 0);
    for (let operand = 1; operand <= sources.length; operand++)
      report(checkSource(usage, instruction, operand), operand);
    if (sampler) report(checkSampler(usage, sampler), 2);
    report(checkFlow(usage, instruction, previous));
  }
  // Even a refused write counts, so that one mistake gives one diagnostic. So does a write in only one branch,
  // which Starling relies on.
  if (destination) recordWrite(usage, destination);
}
