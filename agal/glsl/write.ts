import type { Program } from "../bytecode/program.ts";
import type { LinkedProgram, StageInfo } from "../link.ts";
import { opensBlock } from "../opcodes.ts";
import { bitsOf, registerName, type Stage, TEMPORARY } from "../registers.ts";
import { CUBE } from "../samplers.ts";
import { printInstruction } from "../text/print.ts";
import { type ConstantSource, UNIFORM_CONSTANTS } from "./constants.ts";
import { type Scope, translate } from "./instructions.ts";

export { type ConstantSource, UNIFORM_CONSTANTS };

/** What goes round the instructions: lines before `main`, at its start, and at its end. */
interface Frame {
  readonly declarations: string[];
  readonly opening: string[];
  readonly closing: string[];
}

const ZERO = "vec4(0.0)";

function vertexFrame(info: StageInfo, constants: ConstantSource): Frame {
  const declarations = [
    ...bitsOf(info.attributes).map((index) => `layout(location = ${index}) in vec4 va${index};`),
    ...bitsOf(info.varyings).map((index) => `out vec4 v${index};`),
    // Content that draws in several passes compares depths exactly.
    "invariant gl_Position;",
  ];
  const opening = [`vec4 op = ${ZERO};`];
  if (info.program.instructions.some(({ opcode }) => opensBlock(opcode))) {
    opening.push(...bitsOf(info.varyings).map((index) => `v${index} = ${ZERO};`));
  }
  if (info.readsInstanceId) opening.push("vec4 iid = vec4(float(gl_InstanceID));");
  if (info.readsIndirectly) {
    // Flash rounds an index to even and reads zeros outside the constants; in GLSL such a read is undefined.
    // vcAt is a macro so that it can see what the constants' prologue declares.
    const constant = constants.readAt(`clamp(i, 0, ${info.constantCount - 1})`);
    declarations.push(
      "int toAddress(float index) { return abs(index) < 1024.0 ? int(roundEven(index)) : 1024; }",
      `#define vcAt(i) (uint(i) < ${info.constantCount}u ? ${constant} : ${ZERO})`,
    );
    opening.push("int address;");
  }
  const closing = [
    "// Targets are stored top row first, and GL clips z to -w..w where Stage3D clips it to 0..w.",
    "gl_Position = vec4(op.x, -op.y, 2.0 * op.z - op.w, op.w);",
  ];
  return { declarations, opening, closing };
}

function fragmentFrame(info: StageInfo): Frame {
  const declarations = [
    ...info.samplers.map(
      ({ index, dimension }) => `uniform highp sampler${dimension === CUBE ? "Cube" : "2D"} fs${index};`,
    ),
    ...bitsOf(info.varyings).map((index) => `in vec4 v${index};`),
    ...bitsOf(2 ** info.colorOutputs - 1).map((index) => `layout(location = ${index}) out vec4 oc${index};`),
  ];
  const opening: string[] = [];
  const closing: string[] = [];
  if (info.writesDepth) {
    opening.push(`vec4 fd = ${ZERO};`);
    closing.push("gl_FragDepth = clamp(fd.x, 0.0, 1.0);");
  }
  if (info.program.instructions.some(({ opcode }) => opcode === "kil")) {
    opening.push("bool killed = false;");
    closing.push("if (killed) discard;");
  }
  return { declarations, opening, closing };
}

function writeInstructions(scope: Scope, { instructions, stage }: Program): string[] {
  return instructions.flatMap((instruction) => {
    const { opcode } = instruction;
    if (opcode === "els" || opcode === "eif") scope.depth--;
    const lines = [`// ${printInstruction(instruction, stage)}`, ...translate(scope, instruction)];
    const indent = "  ".repeat(scope.depth);
    if (opcode === "els" || opensBlock(opcode)) scope.depth++;
    return lines.map((line) => indent + line);
  });
}

function writeShader(linked: LinkedProgram, stage: Stage, constants: ConstantSource): string {
  const info = linked[stage];
  const frame = stage === "vertex" ? vertexFrame(info, constants) : fragmentFrame(info);
  const scope: Scope = { stage, constants, definitions: new Set(), hoisted: [], depth: 0 };
  const instructions = writeInstructions(scope, info.program);
  const main = [
    ...constants.prologue(stage, linked),
    // A temporary may be written in only one branch.
    ...bitsOf(info.temporaries).map((index) => `vec4 ${registerName(stage, TEMPORARY, index)} = ${ZERO};`),
    ...frame.opening,
    ...scope.hoisted,
    ...instructions,
    ...frame.closing,
  ];
  const sections = [
    ["#version 300 es", "precision highp float;", "precision highp int;"],
    [...constants.declarations(stage, linked), ...frame.declarations],
    [...scope.definitions],
    ["void main() {", ...main.map((line) => `  ${line}`), "}\n"],
  ];
  return sections
    .map((lines) => lines.join("\n"))
    .filter(Boolean)
    .join("\n\n");
}

/** Translates a valid pair to GLSL ES 3.00. Attribute `vaN` and output `ocN` are at location N. */
export function writeGLSL(linked: LinkedProgram, constants: ConstantSource = UNIFORM_CONSTANTS): Record<Stage, string> {
  return { vertex: writeShader(linked, "vertex", constants), fragment: writeShader(linked, "fragment", constants) };
}
