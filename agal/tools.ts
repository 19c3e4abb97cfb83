import { readProgram } from "./bytecode/read.ts";
import { AgalError, type Diagnostic } from "./diagnostic.ts";
import { writeGLSL } from "./glsl/write.ts";
import { type LinkResult, linkStages, type StageInfo } from "./link.ts";
import { ATTRIBUTE, bitsOf, CONSTANT, OUTPUT, registerName, SAMPLER, type Stage, VARYING } from "./registers.ts";
import {
  checkShader,
  requireStage,
  type Shader,
  type ShaderOptions,
  toBytes,
  versionComment,
  versionOf,
} from "./shader.ts";
import { printInstruction } from "./text/print.ts";
import { assembleStrictly, placeInText, stageOfText } from "./text/strict.ts";

/** The registers that a shader needs its caller to supply, and those that it writes, each by name. */
export interface ShaderUses {
  readonly attributes: string[];
  /** Those read directly, with every row of a matrix. */
  readonly constants: string[];
  /** Whether it also reads constants through an index. */
  readonly readsIndirectly: boolean;
  readonly samplers: string[];
  readonly varyings: string[];
  readonly outputs: string[];
}

/** What `toGLSL` makes of a pair of shaders. */
export interface Translation {
  /** GLSL ES 3.00. `vaN` is at location N and the constants are `uniform vec4 vc[]`. It negates y. */
  readonly vertex: string;
  /** GLSL ES 3.00. `ocN` is at location N, the constants are `uniform vec4 fc[]` and the samplers `fsN`. */
  readonly fragment: string;
  readonly uses: Record<Stage, ShaderUses>;
}

/**
 * Assembles AGAL text to the bytes that Adobe's assembler gives. It throws an {@link AgalError} that lists all that
 * Adobe's refuses or silently misreads, such as `.rgba`, `vc[4]` or a misspelt flag. Whether Flash would upload the
 * program is for {@link validate} to say. Text may be up to 1,048,576 characters long.
 *
 * @example assemble("vertex", "m44 op, va0, vc0")
 */
export function assemble(stage: Stage, shader: Shader, options: ShaderOptions = {}): Uint8Array {
  requireStage(stage);
  if (typeof shader !== "string") {
    // Bytecode comes back as a copy, once it is known to be this stage's and undamaged.
    readProgram(toBytes(shader), stage);
    return toBytes(shader).slice();
  }
  const { bytes, diagnostics } = assembleStrictly(stage, shader, versionOf(shader, options));
  if (diagnostics.length > 0) throw new AgalError(diagnostics);
  return bytes;
}

/**
 * Gives text that assembles to the same bytes. Unless the version is 1, the first line states it: `// AGAL 2`.
 * Given text, it gives the same program in the usual spelling. It throws an {@link AgalError} for damaged bytecode.
 */
export function disassemble(shader: Shader, options: ShaderOptions = {}): string {
  const bytes =
    typeof shader === "string" ? assemble(stageOfText(shader) ?? "vertex", shader, options) : toBytes(shader);
  const { stage, version, instructions } = readProgram(bytes);
  const lines = instructions.map((instruction) => printInstruction(instruction, stage));
  return (version === 1 ? lines : [versionComment(version), ...lines]).join("\n");
}

function link(vertex: Shader | undefined, fragment: Shader | undefined, options: ShaderOptions): LinkResult {
  if (vertex === undefined && fragment === undefined) throw new TypeError("Give a vertex or a fragment shader.");
  const checked = {
    vertex: vertex === undefined ? undefined : checkShader("vertex", vertex, options, fragment),
    fragment: fragment === undefined ? undefined : checkShader("fragment", fragment, options, vertex),
  };
  const result = linkStages(checked.vertex, checked.fragment);
  if ("linked" in result) return result;
  const diagnostics = result.diagnostics.map((diagnostic) => {
    const text = diagnostic.stage && checked[diagnostic.stage]?.text;
    return text && !diagnostic.span ? placeInText(diagnostic, text.source, text.lines) : diagnostic;
  });
  return { diagnostics };
}

/**
 * Lists every reason why Flash's `Program3D.upload` would refuse a pair, and for text all that {@link assemble} refuses.
 * The list is empty if the pair is valid. Pass `undefined` for one shader to check the other alone.
 *
 * @example validate("m44 op, vt0, vc0", "mov oc, fc0") // [{ errorID: 3647, line: 1, column: 9, … }]
 */
export function validate(
  vertex: Shader | undefined,
  fragment: Shader | undefined,
  options: ShaderOptions = {},
): Diagnostic[] {
  const result = link(vertex, fragment, options);
  return "linked" in result ? [] : result.diagnostics;
}

function usesOf(info: StageInfo): ShaderUses {
  const { stage } = info.program;
  const names = (type: number, indices: readonly number[]): string[] =>
    indices.map((index) => registerName(stage, type, index));
  const outputs = names(OUTPUT, stage === "vertex" ? [0] : [...Array(info.colorOutputs).keys()]);
  return {
    attributes: names(ATTRIBUTE, bitsOf(info.attributes)),
    constants: names(CONSTANT, info.constants),
    readsIndirectly: info.readsIndirectly,
    samplers: names(
      SAMPLER,
      info.samplers.map(({ index }) => index),
    ),
    varyings: names(VARYING, bitsOf(info.varyings)),
    outputs: info.writesDepth ? [...outputs, "fd"] : outputs,
  };
}

/**
 * Translates a pair to the GLSL that Molehill draws with, each AGAL line above its translation as a comment.
 * It throws an {@link AgalError} with what {@link validate} finds.
 */
export function toGLSL(vertex: Shader, fragment: Shader, options: ShaderOptions = {}): Translation {
  if (vertex === undefined || fragment === undefined) throw new TypeError("Give a vertex and a fragment shader.");
  const result = link(vertex, fragment, options);
  if (!("linked" in result)) throw new AgalError(result.diagnostics);
  const { linked } = result;
  return { ...writeGLSL(linked), uses: { vertex: usesOf(linked.vertex), fragment: usesOf(linked.fragment) } };
}
