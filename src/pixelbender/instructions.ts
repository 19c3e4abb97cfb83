import type { Cursor } from "./Cursor.ts";
import type { Instruction, Operand } from "./kernel.ts";
import { listOperations } from "./operations.ts";

const OPERATIONS = /* @__PURE__ */ listOperations();
const SAMPLE_NEAREST = 0x30;
const SAMPLE_LINEAR = 0x31;
const LOAD = 0x32;
const SELECT = 0x33;
const IF = 0x34;
const ELSE = 0x35;
const END = 0x36;

const INT_REGISTER = 0x8000;
/** Each cell becomes a local variable, and they must fit on the stack. Real kernels use under a hundred. */
const MAX_REGISTERS = 2048;

const upTo = (count: number): number[] => Array.from({ length: count }, (_, i) => i);

/** The channels that a write mask names; red is its highest bit. */
export const maskedChannels = (mask: number): number[] => upTo(4).filter((channel) => mask & (8 >> channel));

/** A 2x2 matrix fills one register. A larger one has a register for each column. */
export const matrixChannels = (order: number): number[] =>
  order === 2 ? upTo(4) : upTo(order).flatMap((column) => upTo(order).map((row) => column * 4 + row));

export function operand(cursor: Cursor, register: number, channels: number[]): Operand {
  const index = register & ~INT_REGISTER;
  if (index >= MAX_REGISTERS) cursor.fail(`uses register ${index}, and the limit is ${MAX_REGISTERS - 1}`);
  if (channels.length === 0) cursor.fail("names no channel");
  return { isInt: index !== register, cells: channels.map((channel) => index * 4 + channel) };
}

/** Three bytes: a register, and a swizzle of which the first `size` places count. `order` is a matrix's, or 0. */
function readSource(cursor: Cursor, size: number, order: number = 0): Operand {
  const register = cursor.u16();
  const swizzle = cursor.u8();
  const channels = order ? matrixChannels(order) : upTo(size).map((i) => (swizzle >> (6 - 2 * i)) & 3);
  return operand(cursor, register, channels);
}

function readPaddedSource(cursor: Cursor, size: number, order: number = 0): Operand {
  const source = readSource(cursor, size, order);
  cursor.skip(1);
  return source;
}

function readTest(cursor: Cursor): Operand {
  const test = readPaddedSource(cursor, 1);
  return test.isInt ? test : cursor.fail("tests a float");
}

/** The rest of an instruction, after its opcode. Null if it does nothing. */
export function readInstruction(cursor: Cursor, opcode: number): Instruction | null {
  if (opcode === 0 || opcode === ELSE || opcode === END) {
    cursor.skip(7);
    return opcode === 0 ? null : { kind: opcode === ELSE ? "else" : "end" };
  }
  if (opcode === IF) {
    cursor.skip(3);
    return { kind: "if", test: readTest(cursor) };
  }
  const operation = OPERATIONS[opcode];
  if (!operation && (opcode < SAMPLE_NEAREST || opcode > SELECT)) cursor.fail(`has the unknown opcode ${opcode}`);

  const register = cursor.u16();
  const shape = cursor.u8();
  const order = shape & 12 ? ((shape >> 2) & 3) + 1 : 0;
  const target = operand(cursor, register, shape < 16 ? matrixChannels(order) : maskedChannels(shape >> 4));
  if (opcode === LOAD) return { kind: "load", target, value: target.isInt ? cursor.i32() : cursor.f32() };

  if (opcode === SELECT) {
    const test = readTest(cursor);
    const [yes, no] = upTo(2).map(() => readPaddedSource(cursor, target.cells.length, order));
    if (yes.isInt !== target.isInt || no.isInt !== target.isInt) cursor.fail("selects between an int and a float");
    return { kind: "select", target, test, yes, no };
  }

  if (!operation) {
    const place = readSource(cursor, 2);
    const input = cursor.u8();
    if (target.isInt || place.isInt || order) cursor.fail("samples with an int or a matrix");
    return { kind: "sample", target, place, input, smooth: opcode === SAMPLE_LINEAR };
  }

  const source = readPaddedSource(cursor, (shape & 3) + 1, order);
  const kinds = [target, source].map(({ isInt }) => (isInt ? "i" : "f")).join("");
  if (!operation.kinds.includes(kinds)) cursor.fail(`gives opcode ${opcode} the wrong kind of register`);
  if (!operation.fits(target.cells.length, source.cells.length)) cursor.fail(`gives opcode ${opcode} unsuitable sizes`);
  return { kind: "operate", operation, target, source };
}
