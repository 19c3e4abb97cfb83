import {
  type Finding,
  MAX_TOKENS,
  opcodeOf,
  operandCount,
  type Refusal,
  type Target,
} from "../../../agal/text/encode.ts";
import type { Line, Operand } from "../../../agal/text/syntax.ts";
import { REGISTER_FILES } from "../../../agal/text/vocabulary.ts";

function describeOperand(source: string, target: Target, { kind, line, span }: Finding<Refusal>): string {
  const operand = span as Operand;
  const { name, start, end } = operand;
  const position = `operand ${line.operands.indexOf(operand)}`;
  const text = source.slice(start, end).replace(/\[.*\]/, "0");
  const file = REGISTER_FILES.get(name);
  if (!file) return `could not find register name for ${position} (${text}).`;
  if (kind === "register-stage") return `register ${position} (${text}) only allowed in ${file.stage} programs.`;
  // Adobe means to cut off the name, but of these aliases cuts only the first letter.
  const rest = text.slice(/op|oc|od|fi/.test(name) ? 1 : name.length);
  return `register ${position} (${rest}) index exceeds limit of ${target.counts[file.type]}.`;
}

function describe(source: string, target: Target, refusal: Finding<Refusal>): string {
  const { kind, line, span } = refusal;
  switch (kind) {
    case "version":
      return "opcode requires version 2.";
    case "fragment-only":
      return "opcode is only allowed in fragment programs.";
    case "too-many":
      return `too many opcodes. maximum is ${MAX_TOKENS}.`;
    case "operand-count":
      return `wrong number of operands. found ${line.operands.length} but expected ${operandCount(opcodeOf(line))}.`;
    case "indirect-destination":
      return "relative can not be destination";
    case "index-name":
      return "bad index register";
    case "index-component":
      return "bad index register select";
    case "index-offset":
      return `index offset ${(span as Operand).indirect?.offset} out of bounds. [0..255]`;
    default:
      return describeOperand(source, target, refusal);
  }
}

/** Adobe counts lines from 0, and a run of line breaks as one. */
function atLine(source: string, { start, end }: Line): string {
  return `\n  at line ${source.slice(0, start).split(/[\f\n\r\v]+/).length - 1} ${source.slice(start, end)}`;
}

/** The `error` of Adobe's assembler, word for word. */
export function assemblerError(source: string, target: Target, refusal: Finding<Refusal>): string {
  return `error: ${describe(source, target, refusal)}${atLine(source, refusal.line)}`;
}
