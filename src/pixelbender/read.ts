import { Cursor } from "./Cursor.ts";
import { maskedChannels, matrixChannels, operand, readInstruction } from "./instructions.ts";
import { KernelError } from "./KernelError.ts";
import type { Input, Instruction, Kernel, Metadata, Operand, Parameter } from "./kernel.ts";

const KERNEL_METADATA = 0xa0;
const PARAMETER = 0xa1;
const PARAMETER_METADATA = 0xa2;
const INPUT = 0xa3;
const NAME = 0xa4;
const VERSION = 0xa5;
const OUTPUT_QUALIFIER = 2;

/** Far above real kernels, which have no loops and seldom pass 20 kB, and within what a JavaScript parser takes. */
const MAX_BYTES = 2 ** 20;
const MAX_NESTING = 256;

/** By code, from 1. */
const TYPES =
  "float float2 float3 float4 matrix2x2 matrix3x3 matrix4x4 int int2 int3 int4 string bool bool2 bool3 bool4";

interface Type {
  readonly name: string;
  readonly isInt: boolean;
  /** How many numbers it holds. */
  readonly size: number;
  /** Of a matrix; otherwise 0. */
  readonly order: number;
}

function readType(cursor: Cursor): Type {
  const code = cursor.u8();
  const name = TYPES.split(" ")[code - 1] ?? cursor.fail(`has the unknown type ${code}`);
  const count = Number(name.at(-1)) || 1;
  const order = name.startsWith("matrix") ? count : 0;
  return { name, isInt: /^(int|bool)/.test(name), size: order ** 2 || count, order };
}

function readMetadata(cursor: Cursor, into: Metadata): void {
  const { name, isInt, size } = readType(cursor);
  const key = cursor.text();
  const number = (): number => (isInt ? cursor.i16() : cursor.f32());
  into.set(key, name === "string" ? cursor.text() : Array.from({ length: size }, number));
}

function readParameter(cursor: Cursor): Parameter {
  const type = readType(cursor);
  const register = cursor.u16();
  const mask = cursor.u8();
  const name = cursor.text();
  const cells = operand(cursor, register, type.order ? matrixChannels(type.order) : maskedChannels(mask));
  return { ...cells, name, type: type.name, metadata: new Map() };
}

function readInput(cursor: Cursor): Input {
  const input = { slot: cursor.u8(), channels: cursor.u8(), name: cursor.text(), metadata: new Map() };
  return input.channels >= 1 && input.channels <= 4 ? input : cursor.fail(`has ${input.channels} channels`);
}

/** Keeps `open`, which says of each unfinished `if` whether it has had its `else`. */
function followNesting(cursor: Cursor, { kind }: Instruction, open: boolean[]): void {
  if (kind === "if" && open.push(false) > MAX_NESTING) cursor.fail(`is nested more than ${MAX_NESTING} deep`);
  if (kind === "end" && open.pop() === undefined) cursor.fail("ends an if that was not begun");
  if (kind === "else" && open.splice(-1, 1, true)[0] !== false) cursor.fail("is an else with no if");
}

/** Reads a compiled Pixel Bender kernel, or throws a KernelError. Whatever it returns can be compiled. */
export function readKernel(bytes: Uint8Array): Kernel {
  if (bytes.length > MAX_BYTES) throw new KernelError(`A kernel has up to ${MAX_BYTES} bytes, not ${bytes.length}.`);
  const cursor = new Cursor(bytes);
  const metadata: Metadata = new Map();
  const parameters: Parameter[] = [];
  const inputs: Input[] = [];
  const instructions: Instruction[] = [];
  const open: boolean[] = [];
  let name = "";
  let coordinate: Operand | undefined;
  let output: Operand | undefined;
  // Metadata follows what it describes.
  let described: { metadata: Metadata } = { metadata };

  for (let opcode = cursor.nextRecord(); opcode !== undefined; opcode = cursor.nextRecord()) {
    if (opcode === VERSION) cursor.skip(4);
    else if (opcode === NAME) name = cursor.text(cursor.u16());
    else if (opcode === KERNEL_METADATA || opcode === PARAMETER_METADATA) readMetadata(cursor, described.metadata);
    else if (opcode === INPUT) described = inputs[inputs.push(readInput(cursor)) - 1];
    else if (opcode === PARAMETER) {
      const isOutput = cursor.u8() === OUTPUT_QUALIFIER;
      const parameter = readParameter(cursor);
      if (isOutput) output = parameter;
      else if (parameter.name === "_OutCoord") coordinate = parameter;
      else parameters.push(parameter);
      described = parameter;
    } else {
      const instruction = readInstruction(cursor, opcode);
      if (!instruction) continue;
      followNesting(cursor, instruction, open);
      if (instruction.kind === "sample" && !inputs.some(({ slot }) => slot === instruction.input)) {
        cursor.fail(`samples input ${instruction.input}, which is not declared`);
      }
      instructions.push(instruction);
    }
  }
  if (open.length > 0) throw new KernelError("The kernel ends inside an if.");
  if (!output) throw new KernelError("The kernel has no output.");
  return { name, metadata, parameters, inputs, coordinate, output, instructions };
}
