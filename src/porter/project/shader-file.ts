import { createReadStream, statSync } from "node:fs";
import { getBOMEncoding, legacyHookDecode } from "@exodus/bytes/encoding.js";
import { MAGIC } from "../../../agal/bytecode/program.ts";
import { readStage } from "../../../agal/bytecode/read.ts";
import { type Diagnostic, formatDiagnostic, type ShaderOptions, type Stage, validate } from "../../../agal/index.ts";
import { stageOfText } from "../../../agal/text/strict.ts";
import { MAX_SOURCE_LENGTH } from "../../../agal/text/syntax.ts";
import { displayPath } from "./paths.ts";
import { MEGABYTE } from "./text.ts";
import { InputError } from "./types.ts";

export interface ShaderFile {
  /** As messages show it. */
  readonly name: string;
  readonly stage: Stage;
  readonly shader: string | Uint8Array;
}

export const STANDARD_INPUT = "-";

/** The last word of a name, if it is a stage: `water.vert.agal`, `water_fragment.agal`, `vertex.agal`. */
export const STAGE_IN_NAME = /(?<![a-z\d])(?:(vertex|vert|vs)|fragment|frag|fs)(?:\.\w+)?$/i;

async function readBytes(path: string, name: string): Promise<Uint8Array> {
  if (path !== STANDARD_INPUT) {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (!stats) throw new InputError(`${name}: there is no such file`);
    if (stats.isDirectory()) throw new InputError(`${name}: this is a folder, not a file`);
  }
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of path === STANDARD_INPUT ? process.stdin : createReadStream(path)) {
    size += chunk.length;
    if (size > MAX_SOURCE_LENGTH) {
      throw new InputError(`${name}: the file is larger than the limit of ${MAX_SOURCE_LENGTH / MEGABYTE} MB`);
    }
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** AGAL itself is ASCII, so a comment in some old code page does no harm. Windows shells save UTF-16. */
function toShader(bytes: Uint8Array): string | Uint8Array {
  return !getBOMEncoding(bytes) && (bytes[0] === MAGIC || bytes.includes(0)) ? bytes : legacyHookDecode(bytes);
}

function stageOfName(path: string): Stage | undefined {
  const match = STAGE_IN_NAME.exec(path);
  return match ? (match[1] ? "vertex" : "fragment") : undefined;
}

/** Reads text or bytecode. Unless it is given, the stage comes from the header, the file's name or the registers. */
export async function readShaderFile(path: string, givenStage?: Stage): Promise<ShaderFile> {
  const name = path === STANDARD_INPUT ? "<stdin>" : displayPath(path);
  const shader = toShader(await readBytes(path, name));
  const stage =
    givenStage ?? (typeof shader === "string" ? (stageOfName(path) ?? stageOfText(shader)) : readStage(shader));
  if (stage) return { name, stage, shader };
  throw new InputError(
    `${name}: no instruction here shows whether this is a vertex or a fragment shader. ` +
      "End the file's name with .vertex.agal or .fragment.agal, or pass --stage",
  );
}

/** The error that prints diagnostics, each with the name of its stage's file. */
export function problemsIn(files: readonly ShaderFile[], diagnostics: readonly Diagnostic[]): InputError {
  const nameOf = (stage?: Stage): string => (files.find((file) => file.stage === stage) ?? files[0]).name;
  return new InputError(
    diagnostics.map((diagnostic) => formatDiagnostic(diagnostic, nameOf(diagnostic.stage))).join("\n"),
  );
}

export function shaderOf(files: readonly ShaderFile[], stage: Stage): ShaderFile["shader"] | undefined {
  return files.find((file) => file.stage === stage)?.shader;
}

/** Throws an InputError that lists all the problems of one shader, or of a vertex and a fragment shader as a pair. */
export function requireValid(files: readonly ShaderFile[], options: ShaderOptions = {}): void {
  const diagnostics = validate(shaderOf(files, "vertex"), shaderOf(files, "fragment"), options);
  if (diagnostics.length > 0) throw problemsIn(files, diagnostics);
}
