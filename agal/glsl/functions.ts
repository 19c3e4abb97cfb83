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

function literal(type: string, value: string): string {
  return type === "float" ? value : `${type}(${value})`;
}

// Given a boolean, mix selects and does not blend, so a NaN in the other value cannot get through.
function unlessZero(type: string, operand: string, usual: string, atZero: string): string {
  return `mix(${usual}, ${atZero}, ${compare(type, operand, "==", literal(type, "0.0"))})`;
}

function powerOfZero(type: string): string {
  const zero = literal(type, "0.0");
  return `mix(${type}(${compare(type, "b", "==", zero)}), ${literal(type, BIG)}, ${compare(type, "b", "<", zero)})`;
}

/**
 * The opcodes that GLSL leaves undefined at or below zero, as expressions in `a` and `b`. They follow Direct3D 9,
 * which content was tuned on: the sign is ignored, and the largest float stands in for infinity.
 */
const GUARDED = {
  div: (type: string): string => unlessZero(type, "b", "a / b", `sign(a) * ${BIG}`),
  rcp: (type: string): string => unlessZero(type, "a", "1.0 / a", literal(type, BIG)),
  rsq: (type: string): string => unlessZero(type, "a", "inversesqrt(abs(a))", literal(type, BIG)),
  log: (type: string): string => unlessZero(type, "a", "log2(abs(a))", literal(type, `-${BIG}`)),
  pow: (type: string): string => unlessZero(type, "a", "pow(abs(a), b)", powerOfZero(type)),
  nrm: (): string => "mix(normalize(a), vec3(0.0), bvec3(dot(a, a) == 0.0))",
};

/** Calls the guarded form of an opcode, and adds its definition for this type to those that the shader needs. */
export function callGuarded(
  definitions: Set<string>,
  name: keyof typeof GUARDED,
  type: string,
  operands: string[],
): string {
  const parameters = operands.map((_, index) => `${type} ${"ab"[index]}`).join(", ");
  definitions.add(`${type} agal_${name}(${parameters}) { return ${GUARDED[name](type)}; }`);
  return `agal_${name}(${operands.join(", ")})`;
}
