type Values = readonly string[];

/** An instruction of the form `target = target op source`, or `target = op source`. */
export interface Operation {
  /** The kinds of register that it takes, target first: `f` is float and `i` is int. */
  readonly kinds: readonly string[];
  /** Given the cells' names, an expression for each cell of the result. A single one stands for all. */
  results(target: Values, source: Values): Values;
  /** Whether operands of these many cells suit it. */
  fits(target: number, source: number): boolean;
  /** A comparison leaves its target alone, and writes to the first int register. */
  readonly compares?: boolean;
}

const FLOATS = ["ff"];
const INTS = ["ii"];
const EITHER = ["ff", "ii"];

const isVector = (size: number): boolean => size <= 4;
const alike = (target: number, source: number): boolean => target === source;

function perCell(kinds: Values, result: (target: string, source: string) => string): Operation {
  return {
    kinds,
    results: (target, source) => target.map((cell, i) => result(cell, source[i] ?? source[0])),
    fits: (target, source) => source >= target || source === 1,
  };
}

const infix = (kinds: Values, operator: string): Operation => perCell(kinds, (a, b) => `${a} ${operator} ${b}`);
const unary = (name: string): Operation => perCell(FLOATS, (_, x) => `Math.${name}(${x})`);
const comparison = (operator: string): Operation => ({ ...infix(EITHER, operator), compares: true });

function whole(kinds: Values, fits: Operation["fits"], results: Operation["results"]): Operation {
  return { kinds, fits, results };
}

function dot(left: Values, right: Values): string {
  return left.map((cell, i) => `single(${cell} * ${right[i]})`).reduce((sum, term) => `single(${sum} + ${term})`);
}

const length = (vector: Values): string => `single(Math.sqrt(${dot(vector, vector)}))`;

function columns(matrix: Values): Values[] {
  const order = Math.sqrt(matrix.length);
  return Array.from({ length: order }, (_, i) => matrix.slice(i * order, (i + 1) * order));
}

function transform(matrix: Values, vector: Values): Values {
  const row = (i: number): Values => columns(matrix).map((column) => column[i]);
  return vector.map((_, i) => dot(row(i), vector));
}

const pairs = (target: Values, operator: string, source: Values): Values =>
  target.map((cell, i) => `${cell} ${operator} ${source[i]}`);
const vectorAndMatrix = (vector: number, matrix: number): boolean => isVector(vector) && vector ** 2 === matrix;
const fromVector = (_: number, source: number): boolean => isVector(source);

/** By opcode. A function, so that a program with no kernel does not build the table. */
export function listOperations(): Readonly<Record<number, Operation | undefined>> {
  return {
    1: infix(EITHER, "+"),
    2: infix(EITHER, "-"),
    3: infix(EITHER, "*"),
    4: perCell(EITHER, (_, x) => `1 / ${x}`),
    5: infix(EITHER, "/"),
    6: perCell(FLOATS, (y, x) => `Math.atan2(${y}, ${x})`),
    7: perCell(FLOATS, (x, y) => `${x} ** ${y}`),
    8: perCell(EITHER, (x, y) => `${x} - ${y} * Math.floor(${x} / ${y})`),
    // As on the processors that Flash compiled for, a NaN on either side gives the source.
    9: perCell(EITHER, (a, b) => `${a} < ${b} ? ${a} : ${b}`),
    10: perCell(EITHER, (a, b) => `${a} > ${b} ? ${a} : ${b}`),
    11: perCell(FLOATS, (x, edge) => `${x} < ${edge} ? 0 : 1`),
    12: unary("sin"),
    13: unary("cos"),
    14: unary("tan"),
    15: unary("asin"),
    16: unary("acos"),
    17: unary("atan"),
    18: unary("exp"),
    19: perCell(FLOATS, (_, x) => `2 ** ${x}`),
    20: unary("log"),
    21: unary("log2"),
    22: unary("sqrt"),
    23: perCell(FLOATS, (_, x) => `1 / Math.sqrt(${x})`),
    24: perCell(EITHER, (_, x) => `Math.abs(${x})`),
    25: perCell(FLOATS, (_, x) => `Math.sign(${x}) || 0`),
    26: unary("floor"),
    27: unary("ceil"),
    28: perCell(FLOATS, (_, x) => `${x} - Math.floor(${x})`),
    29: perCell(EITHER, (_, x) => x),
    // Flash's int() rounds, and takes a half to the even side: adding 1.5 * 2^52 to a double does just that.
    30: perCell(["if"], (_, x) => `${x} + 6755399441055744 - 6755399441055744`),
    31: perCell(["fi"], (_, x) => x),
    32: whole(
      FLOATS,
      (left, right) => left === right && [4, 9, 16].includes(left),
      (left, right) => columns(right).flatMap((column) => transform(left, column)),
    ),
    33: whole(FLOATS, vectorAndMatrix, (vector, matrix) => columns(matrix).map((column) => dot(vector, column))),
    34: whole(FLOATS, vectorAndMatrix, (vector, matrix) => transform(matrix, vector)),
    35: whole(FLOATS, alike, (_, vector) => vector.map((cell) => `${cell} / ${length(vector)}`)),
    36: whole(FLOATS, fromVector, (_, vector) => [length(vector)]),
    37: whole(FLOATS, alike, (a, b) => [length(pairs(a, "-", b).map((difference) => `single(${difference})`))]),
    38: whole(FLOATS, alike, (a, b) => [dot(a, b)]),
    39: whole(
      FLOATS,
      (a, b) => a === 3 && b === 3,
      (a, b) => [1, 2, 0].map((i) => `single(${a[i]} * ${b[(i + 1) % 3]}) - single(${a[(i + 1) % 3]} * ${b[i]})`),
    ),
    40: comparison("==="),
    41: comparison("!=="),
    42: comparison("<"),
    43: comparison("<="),
    // Flash's `!` flips every bit, so what it makes of true is true again.
    44: perCell(INTS, (_, x) => `~${x}`),
    45: infix(INTS, "&"),
    46: infix(INTS, "|"),
    47: infix(INTS, "^"),
    55: perCell(["if"], (_, x) => `${x} !== 0`),
    // Flash's float(bool) is always 0, and its bool(int) keeps the int.
    56: perCell(["fi"], () => "0"),
    57: perCell(INTS, (_, x) => x),
    58: perCell(INTS, (_, x) => x),
    59: { ...whole(EITHER, alike, (a, b) => [pairs(a, "===", b).join(" && ")]), compares: true },
    60: { ...whole(EITHER, alike, (a, b) => [pairs(a, "!==", b).join(" || ")]), compares: true },
    61: whole(INTS, fromVector, (_, vector) => [vector.map((cell) => `${cell} !== 0`).join(" || ")]),
    62: whole(INTS, fromVector, (_, vector) => [vector.map((cell) => `${cell} !== 0`).join(" && ")]),
  };
}
