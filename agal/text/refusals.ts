import type { Diagnostic } from "../diagnostic.ts";
import { registerCounts } from "../limits.ts";
import type { Opcode } from "../opcodes.ts";
import { CONSTANT, OUTPUT, REGISTER_NAMES, TEMPORARY } from "../registers.ts";
import { diagnose, type Fault } from "../upload-errors.ts";
import { unavailableFault } from "../validator/instructions.ts";
import { rangeFault, unreadableFault, unwritableFault } from "../validator/operands.ts";
import { type Finding, MAX_TOKENS, numberOf, opcodeOf, operandCount, type Refusal, type Target } from "./encode.ts";
import { adviseOnStray, describeNonRegister, firstWord } from "./misreadings.ts";
import { codeSpan, type Line, locate, type Operand } from "./syntax.ts";
import { REGISTER_FILES, type RegisterFile } from "./vocabulary.ts";

function usageOf({ name, writes, sources }: Opcode<string>): string {
  if (name === "tex") return "tex destination, coordinate, sampler <flags>";
  return `${name} ${[...(writes ? ["destination"] : []), ...["a", "b"].slice(0, sources)].join(", ")}`.trim();
}

/** Adobe's assembler finds operands in any text, so a stray is usually why the count is wrong. */
function describeOperandCount(source: string, line: Line, opcode: Opcode<string>): string {
  const count = operandCount(opcode);
  const problem = `${opcode.name} takes ${count} operand${count === 1 ? "" : "s"} (${usageOf(opcode)})`;
  const { start, end } = codeSpan(source, line);
  if (/;\s*\w/.test(source.slice(start, end)))
    return `${problem}: an instruction has a line to itself, and a comment starts with //`;
  if (line.strays) return `${problem}: ${adviseOnStray(source, line, line.strays[0])}`;
  return `${problem}, but this line has ${line.operands.length}`;
}

function describeStage({ stage }: Target, operand: Operand, isDestination: boolean): Fault | string {
  const { type, stage: owner } = REGISTER_FILES.get(operand.name) as RegisterFile;
  if (operand.indirect) return [3639, "only a vertex program can read through an index"];
  // These have one type number and two names, so bytecode cannot be wrong in this way.
  if (type === CONSTANT || type === TEMPORARY || type === OUTPUT) {
    return `${operand.name} belongs to a ${owner} program: a ${stage} program has ${REGISTER_NAMES[stage][type]}`;
  }
  return (isDestination ? unwritableFault : unreadableFault)(stage, { type, index: numberOf(operand) }) as Fault;
}

function describeRange(target: Target, operand: Operand): Fault | string {
  const file = REGISTER_FILES.get(operand.indirect?.name ?? operand.name);
  const counts = registerCounts(target.stage, target.version);
  const limits = { stage: target.stage, counts, limitsName: `AGAL ${target.version}` };
  return (
    (file && rangeFault(limits, { type: file.type, index: numberOf(operand) })) ?? "the index register is out of range"
  );
}

function describe(source: string, target: Target, { kind, line, span }: Finding<Refusal>): Fault | string {
  const opcode = opcodeOf(line);
  const operand = span as Operand;
  switch (kind) {
    case "version":
    case "fragment-only":
      return unavailableFault(opcode, target.stage, target.version) as Fault;
    case "too-many":
      return [
        3629,
        `there are more than ${MAX_TOKENS} instructions: no version of AGAL allows so many`,
        MAX_TOKENS + 1,
      ];
    case "operand-count":
      return describeOperandCount(source, line, opcode);
    case "register-name":
      return describeNonRegister(source, target.stage, operand);
    case "register-stage":
      return describeStage(target, operand, operand === line.operands[0] && opcode.writes !== 0);
    case "register-range":
      return describeRange(target, operand);
    case "indirect-destination":
      return [3652, "constants are read-only, also through an index: write to vt, v or op"];
    case "index-name":
      return [3642, "an index must be in va, vc or vt, or in AGAL 3 iid"];
    case "index-component":
      return "an index is one lane of a register: write it as in vc[va0.x+4]";
    case "index-offset":
      return "an offset runs from 0 to 255: add the rest to the index";
  }
}

/** Words an error for the strict assembler, with the number that `upload` would give the same mistake in bytecode. */
export function describeRefusal(source: string, target: Target, refusal: Finding<Refusal>, token: number): Diagnostic {
  const { kind, line } = refusal;
  const { stage } = target;
  const span = refusal.span ?? (kind === "operand-count" ? codeSpan(source, line) : firstWord(source, line));
  const description = describe(source, target, refusal);
  const position = line.operands.indexOf(span as Operand);
  const operand = position < 0 ? undefined : position + firstOperand(line);
  const diagnostic =
    typeof description === "string"
      ? { message: description, stage }
      : diagnose(description, { stage, token, operand });
  return { ...diagnostic, ...locate(source, line, span) };
}

/** How a diagnostic numbers the first operand on a line: 0 for a destination, 1 for a source. */
export function firstOperand(line: Line): number {
  return opcodeOf(line).writes ? 0 : 1;
}
