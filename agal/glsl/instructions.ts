import type { Instruction, Register, Sampler, Source } from "../bytecode/program.ts";
import { OPCODES, type OpcodeName } from "../opcodes.ts";
import {
  CONSTANT,
  isScalar,
  lanesOf,
  letters,
  OUTPUT,
  registerName,
  type Stage,
  X,
  XY,
  XYZ,
  XYZW,
} from "../registers.ts";
import { CUBE } from "../samplers.ts";
import type { ConstantSource } from "./constants.ts";
import { callGuarded, compare, floatType } from "./functions.ts";

/** What the instructions of one shader share while they are written. */
export interface Scope {
  readonly stage: Stage;
  readonly constants: ConstantSource;
  /** The functions that they call. */
  readonly definitions: Set<string>;
  /** Lines for the top of `main`, where every pixel runs them. */
  readonly hoisted: string[];
  /** How many blocks are open. */
  depth: number;
}

/** Gives GLSL for the lanes of `mask` of an instruction's result. */
type Translator = (scope: Scope, instruction: Instruction, mask: number) => string;

function variable({ stage, constants }: Scope, { type, index }: Register): string {
  if (type === CONSTANT) return constants.read(stage, index);
  return type === OUTPUT && stage === "fragment" ? `oc${index}` : registerName(stage, type, index);
}

function select(vector: string, components: string, all: string = "xyzw"): string {
  return components === all ? vector : `${vector}.${components}`;
}

/** Some lanes of a source after its swizzle, or of the register `row` places further on. */
function read(scope: Scope, { type, index, swizzle, indirect }: Source, lanes: number, row: number = 0): string {
  const vector = indirect ? `vcAt(address + ${index + row})` : variable(scope, { type, index: index + row });
  return select(vector, letters(lanes, swizzle));
}

function widthOf(mask: number): number {
  return lanesOf(mask).length;
}

function spread(scalar: string, mask: number): string {
  return widthOf(mask) > 1 ? `${floatType(widthOf(mask))}(${scalar})` : scalar;
}

/** Computes only the lanes that are kept, and just one if they would all be the same. */
function perLane(expression: (operands: string[], type: string, scope: Scope) => string): Translator {
  return (scope, { sources }, mask) => {
    const isUniform = sources.every(({ swizzle }) => isScalar(swizzle));
    const lanes = isUniform ? X : mask;
    const operands = sources.map((source) => read(scope, source, lanes));
    const value = expression(operands, floatType(widthOf(lanes)), scope);
    return isUniform ? spread(value, mask) : value;
  };
}

const infix = (operator: string): Translator => perLane((operands) => operands.join(` ${operator} `));

const builtIn = (name: string): Translator => perLane((operands) => `${name}(${operands.join(", ")})`);

const guarded = (name: Parameters<typeof callGuarded>[1]): Translator =>
  perLane((operands, type, { definitions }) => callGuarded(definitions, name, type, operands));

const setIf = (operator: Parameters<typeof compare>[2]): Translator =>
  perLane(([a, b], type) => `${type}(${compare(type, a, operator, b)})`);

const test =
  (operator: string): Translator =>
  (scope, { sources }) =>
    `if (${sources.map((source) => read(scope, source, X)).join(` ${operator} `)}) {`;

/** A matrix is dot products in one expression: its rows can be in any register file, the destination among them. */
const dot =
  (lanes: number): Translator =>
  (scope, { opcode, sources: [a, b] }, mask) => {
    const product = (row: number): string => `dot(${read(scope, a, lanes)}, ${read(scope, b, lanes, row)})`;
    return spread(OPCODES[opcode].rows > 1 ? lanesOf(mask).map(product).join(", ") : product(0), mask);
  };

const threeLanes =
  (expression: (operands: string[], scope: Scope) => string): Translator =>
  (scope, { sources }, mask) => {
    const operands = sources.map((source) => read(scope, source, XYZ));
    return select(expression(operands, scope), letters(mask), "xyz");
  };

function sample(scope: Scope, { sources, sampler }: Instruction, mask: number): string {
  const { index, dimension, bias } = sampler as Sampler;
  const coordinate = read(scope, sources[0], dimension === CUBE ? XYZ : XY);
  let texel = `texture(fs${index}, ${coordinate}${bias ? `, ${bias.toFixed(3)}` : ""})`;
  if (scope.depth > 0) {
    // The mip level is undefined inside a branch. The coordinate is a varying, so it can be sampled before any.
    const name = `texel${scope.hoisted.length}`;
    scope.hoisted.push(`vec4 ${name} = ${texel};`);
    texel = name;
  }
  return select(texel, letters(mask));
}

const translators = (): Record<OpcodeName, Translator> => ({
  mov: (scope, { sources }, mask) => read(scope, sources[0], mask),
  add: infix("+"),
  sub: infix("-"),
  mul: infix("*"),
  div: guarded("div"),
  rcp: guarded("rcp"),
  min: builtIn("min"),
  max: builtIn("max"),
  frc: builtIn("fract"),
  sqt: perLane(([a]) => `sqrt(abs(${a}))`),
  rsq: guarded("rsq"),
  pow: guarded("pow"),
  log: guarded("log"),
  exp: builtIn("exp2"),
  nrm: threeLanes((operands, { definitions }) => callGuarded(definitions, "nrm", "vec3", operands)),
  sin: builtIn("sin"),
  cos: builtIn("cos"),
  crs: threeLanes(([a, b]) => `cross(${a}, ${b})`),
  dp3: dot(XYZ),
  dp4: dot(XYZW),
  abs: builtIn("abs"),
  neg: perLane(([a]) => `-${a}`),
  sat: perLane(([a]) => `clamp(${a}, 0.0, 1.0)`),
  m33: dot(XYZ),
  m44: dot(XYZW),
  m34: dot(XYZW),
  ddx: builtIn("dFdx"),
  // Every target is stored top row first, so GL's y already grows down the picture, as Flash's does.
  ddy: builtIn("dFdy"),
  ife: test("=="),
  ine: test("!="),
  // Adobe's table says "greater or equal", but Flash does not enter the block for equal values.
  ifg: test(">"),
  ifl: test("<"),
  els: () => "} else {",
  eif: () => "}",
  // The discard waits for the end of main: after one, the neighbours' derivatives and mip levels are undefined.
  kil: (scope, { sources }) => `if (${read(scope, sources[0], X)} < 0.0) killed = true;`,
  tex: sample,
  sge: setIf(">="),
  slt: setIf("<"),
  seq: setIf("=="),
  sne: setIf("!="),
});

const TRANSLATORS = /* @__PURE__ */ translators();

/** The GLSL statements for one instruction. */
export function translate(scope: Scope, instruction: Instruction): string[] {
  const { opcode, destination, sources } = instruction;
  const code = TRANSLATORS[opcode](scope, instruction, destination?.mask ?? 0);
  const statement = destination
    ? `${select(variable(scope, destination), letters(destination.mask))} = ${code};`
    : code;
  const indirect = sources.find((source) => source.indirect)?.indirect;
  if (!indirect) return [statement];
  return [`address = toAddress(${variable(scope, indirect)}.${letters(1 << indirect.component)});`, statement];
}
