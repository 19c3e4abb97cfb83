import type { Destination, Instruction, Sampler, Source } from "../bytecode/program.ts";
import {
  IDENTITY_SWIZZLE,
  INSTANCE_ID,
  letters,
  REGISTER_NAMES,
  registerName,
  SAMPLER,
  type Stage,
  XYZW,
} from "../registers.ts";
import { SAMPLER_FIELD_NAMES, SAMPLER_FIELDS } from "../samplers.ts";

function printDestination({ type, index, mask }: Destination, stage: Stage): string {
  return registerName(stage, type, index) + (mask === XYZW ? "" : `.${letters(mask)}`);
}

function printSource({ type, index, swizzle, indirect }: Source, stage: Stage): string {
  // A short swizzle repeats its last letter.
  const suffix = swizzle === IDENTITY_SWIZZLE ? "" : `.${letters(XYZW, swizzle).replace(/(.)\1+$/, "$1")}`;
  const name = registerName(stage, type, index);
  if (!indirect) return name + suffix;
  const names = REGISTER_NAMES[stage];
  // With no number of its own, the index register is encoded with the offset as its number.
  const number = indirect.type === INSTANCE_ID && indirect.encodedIndex === index ? "" : indirect.encodedIndex;
  const address = `${names[indirect.type]}${number}.${letters(1 << indirect.component)}`;
  return `${names[type]}[${address}${index ? `+${index}` : ""}]${suffix}`;
}

/** Never leaves the flags out: Adobe's assembler would reuse those of the `tex` before. */
export function printSampler(sampler: Sampler): string {
  const flags = SAMPLER_FIELD_NAMES.flatMap((field): string[] => {
    const { flags } = SAMPLER_FIELDS[field];
    const value = sampler[field];
    if (field === "special") return flags.filter((_, bit) => value & (1 << bit));
    return field === "format" && !value ? [] : [flags[value] ?? field + value];
  });
  if (sampler.bias) flags.push(`${sampler.bias}`);
  return `${registerName("fragment", SAMPLER, sampler.index)} <${flags}>`;
}

/** One line of AGAL text. */
export function printInstruction({ opcode, destination, sources, sampler }: Instruction, stage: Stage): string {
  const operands = sources.map((source) => printSource(source, stage));
  if (destination) operands.unshift(printDestination(destination, stage));
  if (sampler) operands.push(printSampler(sampler));
  return `${opcode} ${operands.join(", ")}`.trimEnd();
}
