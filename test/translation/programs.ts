import fc from "fast-check";
import { registerCounts } from "../../agal/limits.ts";
import { OPCODES, opensBlock } from "../../agal/opcodes.ts";
import { letters } from "../../agal/registers.ts";

// fast-check makes and shrinks loose descriptions of programs. `writeProgram` turns any description into valid AGAL,
// so that a shrunk failure is valid too.

const ALL = Object.values(OPCODES);

/** The opcodes of a stage that have a destination. */
export const writingOpcodes = (stage) =>
  ALL.filter(({ writes, fragmentOnly }) => writes && (stage === "fragment" || !fragmentOnly));

export const legalMasks = ({ writes }) => Array.from({ length: writes }, (_, at) => at + 1);

/** A program works on a few consecutive registers of each file, so that its instructions feed each other. */
const WINDOW = { input: 4, constant: 8, temporary: 4, sampler: 2 };

// `nat` alone favours small numbers and the ends of its range.
const upTo = (max) => fc.noBias(fc.nat(max));

const source = fc.record({
  file: fc.noBias(fc.constantFrom("input", "constant", "temporary", "temporary", "temporary", "indirect", "iid")),
  index: upTo(7),
  swizzle: fc.oneof(fc.constant(0xe4), upTo(255)),
  indexFile: fc.constantFrom("input", "constant", "temporary", "iid"),
  component: upTo(3),
  offset: fc.oneof(upTo(8), upTo(255), fc.constantFrom(124, 127, 246, 249, 255)),
});

const sampler = fc.record({
  dimension: fc.constantFrom("2d", "2d", "cube"),
  filter: fc.constantFrom("nearest", "linear"),
  mip: fc.constantFrom("mipnone", "mipnearest", "miplinear"),
  wrap: fc.constantFrom("clamp", "repeat", "clamp_u_repeat_v", "repeat_u_clamp_v"),
  bias: fc.constantFrom(0, 0, 1, -1, 0.625, -2.5),
});

function statements(stage) {
  const extra = stage === "fragment" ? ["tex", "tex", "kil"] : [];
  const instruction = fc.record({
    opcode: fc.noBias(fc.constantFrom(...writingOpcodes(stage).map(({ name }) => name), ...extra)),
    target: upTo(WINDOW.temporary),
    mask: upTo(14).map((lanesLeftOut) => 15 - lanesLeftOut),
    a: source,
    b: source,
  });
  const nested = (depth) => {
    if (depth === 0) return instruction;
    const inner = nested(depth - 1);
    const block = fc.record({
      opcode: fc.constantFrom(...ALL.map(({ name }) => name).filter(opensBlock)),
      a: source,
      b: source,
      taken: fc.array(inner, { minLength: 1, maxLength: 3 }),
      otherwise: fc.array(inner, { maxLength: 2 }),
    });
    return fc.oneof({ withCrossShrink: true }, { arbitrary: instruction, weight: 7 }, { arbitrary: block, weight: 1 });
  };
  return fc.noBias(fc.array(nested(4), { minLength: 1, maxLength: 12, size: "max" }));
}

export const descriptions = (stage) =>
  fc.record({
    stage: fc.constant(stage),
    version: fc.constantFrom(2, 3, 3, 1),
    usesLastRegisters: fc.boolean(),
    body: statements(stage),
    samplers: fc.tuple(sampler, sampler),
    inputSeed: fc.noShrink(upTo(2 ** 30)),
  });

const flagsOf = ({ dimension, filter, mip, wrap, bias }) => ({
  dimension,
  filter,
  mip,
  wrap: dimension === "cube" ? "clamp" : wrap,
  bias,
});

export const printFlags = (flags) => `<${Object.values(flags).join(",")}>`;

class Writer {
  lines = [];
  /** The lanes written, by register name. */
  written = new Map();

  constructor({ stage, version, usesLastRegisters, samplers }) {
    const [attributes, constants, temporaries, , varyings, slots] = registerCounts(stage, version);
    const first = (count, window) => (usesLastRegisters ? count - window : 0);
    this.isVertex = stage === "vertex";
    this.version = version;
    this.prefixes = this.isVertex
      ? { input: "va", constant: "vc", temporary: "vt" }
      : { input: "v", constant: "fc", temporary: "ft", sampler: "fs" };
    this.firsts = {
      input: first(this.isVertex ? attributes : varyings, WINDOW.input),
      constant: first(constants, WINDOW.constant),
      temporary: first(temporaries, WINDOW.temporary),
      sampler: first(slots, WINDOW.sampler),
    };
    this.samplers = this.isVertex ? [] : samplers.map(flagsOf);
    this.firstOutput = first(varyings, WINDOW.temporary + 1);
  }

  name(file, index) {
    return this.prefixes[file] + (this.firsts[file] + (index % WINDOW[file]));
  }

  emit(opcode, destination, mask, ...sources) {
    this.lines.push(`${opcode} ${destination}${mask === 15 ? "" : `.${letters(mask)}`}, ${sources.join(", ")}`);
    this.written.set(destination, (this.written.get(destination) ?? 0) | mask);
  }

  /** Gives a value to each lane that has none yet. */
  complete(register, index) {
    const missing = 15 & ~(this.written.get(register) ?? 0);
    if (missing) this.emit("mov", register, missing, this.name(index % 2 ? "constant" : "input", index));
    return register;
  }

  register(file, index, rows = 1) {
    const first = index % (WINDOW[file] - rows + 1);
    for (let row = 0; row < rows && file === "temporary"; row++) {
      this.complete(this.name(file, first + row), first + row);
    }
    return this.name(file, first);
  }

  source({ file, index, swizzle, indexFile, component, offset }, rows = 1) {
    const suffix = swizzle === 0xe4 || rows > 1 ? "" : `.${letters(15, swizzle)}`;
    const hasInstances = this.isVertex && this.version === 3;
    if (file === "iid" && hasInstances && rows === 1) return `iid${suffix}`;
    if (file === "indirect" && this.isVertex) {
      const address = indexFile !== "iid" ? this.register(indexFile, index) : hasInstances ? "iid" : "va0";
      return `vc[${address}.${letters(1 << component)}+${offset}]${suffix}`;
    }
    return this.register(file in WINDOW ? file : "input", index, rows) + suffix;
  }

  block({ opcode, a, b, taken, otherwise }, depth) {
    if (this.version === 1) return this.statements(taken, depth);
    const left = this.source({ ...a, swizzle: 0x55 * a.component });
    const other = b.file === "indirect" ? { ...b, file: "constant" } : b;
    const right = this.source({ ...other, swizzle: 0x55 * b.component });
    this.lines.push(`${opcode} ${left}, ${right === left ? `${this.name("constant", b.index + 1)}.x` : right}`);
    this.statements(taken, depth + 1);
    if (otherwise.length > 0) this.lines.push("els");
    this.statements(otherwise, depth + 1);
    this.lines.push("eif");
  }

  instruction({ opcode: wanted, target, mask, a, b }, depth) {
    const isBarred = wanted.startsWith("dd") && (depth > 0 || this.version === 1);
    const { name, sources, writes, rows } = OPCODES[isBarred ? "mov" : wanted];
    const isRefusedPair = sources === 2 && a.file === b.file && ["constant", "indirect"].includes(a.file);
    const needsVarying = name === "tex" ? depth > 0 : a.file === "constant" && /kil|dd/.test(name);
    const first = isRefusedPair || needsVarying ? { ...a, file: "input" } : a;
    if (name === "kil") return this.lines.push(`kil ${this.source({ ...first, swizzle: 0x55 * a.component })}`);

    const operands = [this.source(first)];
    if (name === "tex") {
      operands.push(`${this.name("sampler", b.index)} ${printFlags(this.samplers[b.index % WINDOW.sampler])}`);
    } else if (sources === 2) operands.push(this.source(b, rows));

    const lanes = mask & writes || writes;
    const temporary = this.name("temporary", target);
    if (target < WINDOW.temporary || depth > 0) this.emit(name, temporary, lanes, ...operands);
    else if (this.isVertex) this.emit(name, b.component % 2 ? "op" : `v${this.firstOutput}`, lanes, ...operands);
    else if (this.version > 1) this.emit(name, "fd", 1, ...operands);
    else this.emit(name, temporary, lanes, ...operands);
  }

  statements(body, depth) {
    for (const statement of body) {
      if (statement.taken) this.block(statement, depth);
      else this.instruction(statement, depth);
    }
  }

  /** Puts the temporaries where the GPU will let us read them. */
  finish() {
    const all = Array.from({ length: WINDOW.temporary }, (_, index) => this.name("temporary", index));
    const used = all.filter((name) => this.written.has(name));
    const shown = (used.length > 0 ? used : all.slice(0, 1)).map((name, index) => this.complete(name, index));
    if (this.isVertex) {
      for (const [at, name] of shown.entries()) this.emit("mov", `v${this.firstOutput + 1 + at}`, 15, name);
      if (this.written.has(`v${this.firstOutput}`)) this.complete(`v${this.firstOutput}`, 0);
      this.complete("op", 0);
    } else if (this.version > 1) {
      for (const [at, name] of shown.entries()) this.emit("mov", `oc${at}`, 15, name);
    } else {
      for (const name of shown.slice(1)) this.emit("add", shown[0], 15, shown[0], name);
      this.emit("mov", "oc", 15, shown[0]);
    }
  }
}

export function writeProgram(description) {
  const { stage, version, body, inputSeed } = description;
  const writer = new Writer(description);
  writer.statements(body, 0);
  writer.finish();
  const samplers = new Map(writer.samplers.map((flags, at) => [writer.firsts.sampler + at, flags]));
  return { stage, version, text: writer.lines.join("\n"), samplers, inputSeed };
}
