const COMPARISONS = {
  "==": "equal",
  "!=": "notEqual",
  "<": "lessThan",
  ">": "greaterThan",
  ">=": "greaterThanEqual",
} as const;

/** The GLSL type with this many lanes. */
export function floatType(width: number): string {
  return width > 1 ? `vec${width}` : "float";
}

/** Compares lane by lane. GLSL's operators do that only for scalars. */
export function compare(type: string, a: string, operator: keyof typeof COMPARISONS, b: string): string {
  return type === "float" ? `${a} ${operator} ${b}` : `${COMPARISONS[operator]}(${a}, ${b})`;
}

const BIG = "3.402823e38";

/**
 * Gives `usual`, except in the lanes where `operand` is zero. `mix` with booleans would say so in fewer words, but on
 * Macs and iPhones it blended until the end of 2025, which let the other value's NaN through.
 */
function unlessZero(type: string, operand: string, usual: string, atZero: (lane: string) => string): string {
  const lanes = type === "float" ? [""] : [".x", ".y", ".z", ".w"].slice(0, Number(type.at(-1)));
  const choices = lanes.map((lane) => `${operand}${lane} == 0.0 ? ${atZero(lane)} : r${lane}`);
  return `${type} r = ${usual}; return ${type}(${choices.join(", ")});`;
}

/**
 * The opcodes that GLSL leaves undefined at or below zero, as bodies of functions of `a` and `b`. They follow Direct3D 9,
 * which content was tuned on: the sign is ignored, and the largest float stands in for infinity.
 */
const GUARDED = {
  div: (type: string): string => unlessZero(type, "b", "a / b", (lane) => `sign(a${lane}) * ${BIG}`),
  rcp: (type: string): string => unlessZero(type, "a", "1.0 / a", () => BIG),
  rsq: (type: string): string => unlessZero(type, "a", "inversesqrt(abs(a))", () => BIG),
  log: (type: string): string => unlessZero(type, "a", "log2(abs(a))", () => `-${BIG}`),
  pow: (type: string): string =>
    unlessZero(type, "a", "pow(abs(a), b)", (lane) => `(b${lane} < 0.0 ? ${BIG} : float(b${lane} == 0.0))`),
  nrm: (): string => "vec3 r = normalize(a); return dot(a, a) == 0.0 ? vec3(0.0) : r;",
};

/** Calls the guarded form of an opcode, and adds its definition for this type to those that the shader needs. */
export function callGuarded(
  definitions: Set<string>,
  name: keyof typeof GUARDED,
  type: string,
  operands: string[],
): string {
  const parameters = operands.map((_, index) => `${type} ${"ab"[index]}`).join(", ");
  definitions.add(`${type} agal_${name}(${parameters}) { ${GUARDED[name](type)} }`);
  return `agal_${name}(${operands.join(", ")})`;
}
