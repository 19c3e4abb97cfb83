import type { Program } from "./bytecode/program.ts";
import { readVersion } from "./bytecode/read.ts";
import { AgalError } from "./diagnostic.ts";
import { PROFILE_VERSIONS, type Profile } from "./limits.ts";
import type { Stage } from "./registers.ts";
import { assembleStrictly, inTextOrder, placeInText } from "./text/strict.ts";
import type { Line } from "./text/syntax.ts";
import { type CheckedStage, checkStage } from "./validator/stage.ts";

/** AGAL bytecode. The last form is the `ByteArray` that `AGALMiniAssembler` returns. */
export type Bytecode = Uint8Array | ArrayBuffer | { readonly length: number; readUnsignedByte(): number };

/** AGAL text or bytecode. */
export type Shader = string | Bytecode;

export interface ShaderOptions {
  /**
   * The AGAL version, 1 to 3, of a shader given as text. Without it, a first line such as `// AGAL 2` decides; then
   * the other shader of a pair, then `profile`; and then it is 1.
   */
  readonly version?: number;
  /** The Context3D profile whose limits apply. By default only the version's limits do. */
  readonly profile?: Profile;
}

/** A shader checked by itself, with its diagnostics placed in its text if it has one. */
export interface CheckedShader extends CheckedStage {
  readonly text?: { readonly source: string; readonly lines: readonly Line[] };
}

/** Faults that a line which failed to assemble could be the cause of. */
const KNOCK_ON_ERRORS: readonly (number | undefined)[] = [
  3615, 3620, 3623, 3624, 3647, 3648, 3739, 3741, 3742, 3748, 3751, 3752,
];

export function toBytes(bytecode: Bytecode): Uint8Array {
  if (ArrayBuffer.isView(bytecode)) return new Uint8Array(bytecode.buffer, bytecode.byteOffset, bytecode.byteLength);
  if (bytecode instanceof ArrayBuffer) return new Uint8Array(bytecode);
  const bytes = (bytecode as { $bytes?(): Uint8Array } | null)?.$bytes?.();
  if (bytes) return bytes;
  const actual = bytecode?.constructor ? `this ${bytecode.constructor.name}` : JSON.stringify(bytecode);
  throw new TypeError(`A shader is AGAL text, a Uint8Array, an ArrayBuffer or a ByteArray, not ${actual}.`);
}

/** The comment with which text states its version. */
export function versionComment(version: number): string {
  return `// AGAL ${version}`;
}

function statedVersion(shader: Shader): number | undefined {
  if (typeof shader !== "string") return Math.min(readVersion(toBytes(shader)), 3);
  const match = /^\s*\/\/[ \t]*AGAL[ \t]*([0-3])[ \t]*$/im.exec(/\S.*/.exec(shader)?.[0] ?? "");
  return match ? Number(match[1]) : undefined;
}

/** The version to assemble a shader's text as. */
export function versionOf(shader: Shader, { version, profile }: ShaderOptions, partner?: Shader): number {
  if (profile !== undefined && !Object.hasOwn(PROFILE_VERSIONS, profile)) {
    throw new RangeError(`The profile must be one of ${Object.keys(PROFILE_VERSIONS).join(", ")}, not ${profile}.`);
  }
  if (version !== undefined && ![0, 1, 2, 3].includes(version)) {
    throw new RangeError(`The AGAL version must be the number 1, 2 or 3, not ${JSON.stringify(version)}.`);
  }
  return version ?? statedVersion(shader) ?? statedVersion(partner ?? "") ?? PROFILE_VERSIONS[profile ?? "baseline"];
}

export function requireStage(stage: Stage): void {
  if (stage !== "vertex" && stage !== "fragment") {
    throw new RangeError(`The stage, which comes first, must be "vertex" or "fragment", not ${JSON.stringify(stage)}.`);
  }
}

/** Finds the faults of the text and those of the program in one run. */
export function checkShader(stage: Stage, shader: Shader, options: ShaderOptions, partner?: Shader): CheckedShader {
  requireStage(stage);
  const version = versionOf(shader, options, partner);
  const { profile = "standardExtended" } = options;
  if (typeof shader !== "string") return checkStage(toBytes(shader), stage, profile);

  const { bytes, lines, isWhole, diagnostics } = assembleStrictly(stage, shader, version);
  const checked = checkStage(bytes, stage, profile);
  const faults = checked.diagnostics
    .filter(({ errorID }) => isWhole || !KNOCK_ON_ERRORS.includes(errorID))
    .map((diagnostic) => placeInText(diagnostic, shader, lines));
  return {
    diagnostics: [...diagnostics, ...faults].sort(inTextOrder),
    decoded: isWhole ? checked.decoded : undefined,
    text: { source: shader, lines },
  };
}

/**
 * Decodes one shader, or throws an AgalError. Its outputs need not be complete, so it may be a part of a shader.
 * For text, `lines` has the line of each instruction, counting from 1.
 */
export function loadProgram(
  stage: Stage,
  shader: Shader,
  options: ShaderOptions = {},
): { program: Program; lines?: number[] } {
  const { diagnostics, decoded, text } = checkShader(stage, shader, options);
  if (!decoded || diagnostics.length > 0) throw new AgalError(diagnostics);
  return { program: decoded.program, lines: text?.lines.map(({ number }) => number) };
}
