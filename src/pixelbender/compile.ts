import type { Instruction, Kernel, Operand } from "./kernel.ts";
import type { Placement, Sampler } from "./Sampler.ts";

/**
 * Fills `row` with the output's channels for each pixel of row `y`. `values` has the parameters' numbers end to end,
 * and `samplers` is in the order of the inputs.
 */
export type RowFunction = (
  row: Float32Array,
  y: number,
  placement: Placement,
  values: Float64Array,
  samplers: readonly Sampler[],
) => void;

/** Writes the statements for one pixel, and notes the variables that they need. */
class PixelWriter {
  readonly variables: Set<string> = new Set();
  readonly #kernel: Kernel;

  constructor(kernel: Kernel) {
    this.#kernel = kernel;
  }

  names({ isInt, cells }: Operand): string[] {
    const names = cells.map((cell) => `${isInt ? "i" : "f"}${cell}`);
    for (const name of names) this.variables.add(name);
    return names;
  }

  /** Its code is kept short, as V8 does not optimise a long function. */
  assign(target: Operand, results: readonly string[]): string {
    const names = this.names(target);
    const isExact = (result: string): boolean => (target.isInt ? /^i\d+$/ : /^(f\d+|color\[\d\])$/).test(result);
    const values = results
      .slice(0, names.length)
      .map((x) => (isExact(x) ? x : target.isInt ? `(${x}) | 0` : `single(${x})`));
    if (values.length === 1) return `${names.join(" = ")} = ${values[0]};`;
    const readsEarlierResult = (value: string, i: number): boolean =>
      value.split(/\W+/).some((word) => names.slice(0, i).includes(word));
    if (!values.some(readsEarlierResult)) return `${values.map((value, i) => `${names[i]} = ${value}`).join(", ")};`;
    const found = values.map((value, i) => `t${i} = ${value}`);
    return `{ const ${found.join(", ")}; ${values.map((_, i) => `${names[i]} = t${i};`).join(" ")} }`;
  }

  statement(instruction: Instruction): string {
    switch (instruction.kind) {
      case "operate": {
        const { operation, target, source } = instruction;
        const results = operation.results(this.names(target), this.names(source));
        return this.assign(operation.compares ? { isInt: true, cells: results.map((_, i) => i) } : target, results);
      }
      case "load":
        return this.assign(instruction.target, [Object.is(instruction.value, -0) ? "-0" : `${instruction.value}`]);
      case "sample": {
        const { target, place, input, smooth } = instruction;
        const sampler = `samplers[${this.#kernel.inputs.findIndex(({ slot }) => slot === input)}]`;
        const lookUp = `${sampler}.${smooth ? "linear" : "nearest"}(${this.names(place).join(", ")});`;
        const channels = [0, 1, 2, 3].map((channel) => `color[${channel}]`);
        return `{ const color = ${lookUp} ${this.assign(target, channels)} }`;
      }
      case "select": {
        const { target, test, yes, no } = instruction;
        // Flash's `if` takes any int but 0 as true, and its `?:` only 1.
        const choose = `if (${this.names(test)[0]} === 1) ${this.assign(target, this.names(yes))}`;
        return `${choose} else ${this.assign(target, this.names(no))}`;
      }
      case "if":
        return `if (${this.names(instruction.test)[0]} !== 0) {`;
      case "else":
        return "} else {";
      case "end":
        return "}";
    }
  }
}

/** Turns a kernel into a function. Its text is made of our own words and of numbers: no string in the file is used. */
export function compileKernel(kernel: Kernel): RowFunction {
  const { parameters, coordinate, instructions, output } = kernel;
  const writer = new PixelWriter(kernel);
  let count = 0;
  const nextValue = (): string => `values[${count++}]`;
  const statements = [
    ...parameters.map((parameter) => writer.assign(parameter, parameter.cells.map(nextValue))),
    coordinate ? writer.assign(coordinate, ["(x - left + 0.5) / scale", "(y - top + 0.5) / scale"]) : "",
    ...instructions.map((instruction) => writer.statement(instruction)),
    ...writer.names(output).map((name) => `row[at++] = ${name};`),
  ];
  const body = `const single = Math.fround;
    const { x: left, y: top, scale } = placement;
    for (let x = 0, at = 0; at < row.length; x++) {
      let ${[...writer.variables].map((name) => `${name} = 0`).join(", ")};
      ${statements.join("\n")}
    }`;
  return new Function("row", "y", "placement", "values", "samplers", body) as RowFunction;
}
