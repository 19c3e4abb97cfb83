import { existsSync, statSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { HEADER_SIZE, TOKEN_SIZE } from "../../agal/bytecode/program.ts";
import { AgalError, assemble, disassemble, type ShaderOptions, type Stage, toGLSL } from "../../agal/index.ts";
import { registerCounts } from "../../agal/limits.ts";
import { VARYING } from "../../agal/registers.ts";
import { versionOf } from "../../agal/shader.ts";
import {
  problemsIn,
  readShaderFile,
  requireValid,
  type ShaderFile,
  STAGE_IN_NAME,
  STANDARD_INPUT,
  shaderOf,
} from "../porter/project/shader-file.ts";
import { InputError } from "../porter/project/types.ts";

interface Options extends ShaderOptions {
  readonly stage?: Stage;
  readonly out?: string;
}

function isSameFile(a: string, b: string): boolean {
  const [first, second] = [a, b].map((path) => statSync(path, { throwIfNoEntry: false, bigint: true }));
  return first !== undefined && first.ino === second?.ino && first.dev === second.dev;
}

function write(result: string | Uint8Array, inputs: readonly string[], out: string | undefined): void {
  if (out === undefined) process.stdout.write(result);
  else if (inputs.some((input) => isSameFile(input, out))) throw new InputError(`--out ${out}: this is the input file`);
  else if (!existsSync(dirname(out))) throw new InputError(`--out ${out}: there is no folder ${dirname(out)}`);
  else if (existsSync(out) && statSync(out).isDirectory())
    throw new InputError(`--out ${out}: this is a folder, not a file`);
  else writeFileSync(out, result);
}

/** The header, and then a token to a line. */
function toHex(bytes: Uint8Array): string {
  const hex = Buffer.from(bytes).toString("hex");
  const tokens = hex.slice(2 * HEADER_SIZE).replace(new RegExp(`.{${2 * TOKEN_SIZE}}`, "g"), "$&\n");
  return `${hex.slice(0, 2 * HEADER_SIZE)}\n${tokens}`;
}

async function convert<Result>(
  path: string,
  options: Options,
  conversion: (bytes: Uint8Array) => Result,
): Promise<Result> {
  const file = await readShaderFile(path, options.stage);
  try {
    return conversion(assemble(file.stage, file.shader, options));
  } catch (error) {
    throw error instanceof AgalError ? problemsIn([file], error.diagnostics) : error;
  }
}

export async function assembleFile(path: string = STANDARD_INPUT, options: Options): Promise<void> {
  const isForReading = options.out === undefined && process.stdout.isTTY;
  write(await convert(path, options, (bytes) => (isForReading ? toHex(bytes) : bytes)), [path], options.out);
}

export async function disassembleFile(path: string = STANDARD_INPUT, options: Options): Promise<void> {
  write(`${await convert(path, options, disassemble)}\n`, [path], options.out);
}

function isPair(files: readonly ShaderFile[]): boolean {
  return files.length === 2 && files[0].stage !== files[1].stage;
}

/** Splits files into pairs, where their names differ only in the stage, and single shaders. */
function pairUp(files: ShaderFile[]): ShaderFile[][] {
  if (isPair(files)) return [files];
  const groups = new Map<string, ShaderFile[]>();
  for (const file of files) {
    const stem = file.name.replace(STAGE_IN_NAME, "");
    groups.set(stem, [...(groups.get(stem) ?? []), file]);
  }
  return [...groups.values()].flatMap((group) => (isPair(group) ? [group] : group.map((file) => [file])));
}

export async function checkFiles(paths: readonly string[], options: Options): Promise<void> {
  const problems: string[] = [];
  const keepProblem = (error: unknown): void => {
    if (!(error instanceof InputError)) throw error;
    problems.push(error.message);
  };
  const files: ShaderFile[] = [];
  for (const path of paths.length > 0 ? paths : [STANDARD_INPUT]) {
    await readShaderFile(path, options.stage).then((file) => files.push(file), keepProblem);
  }
  for (const group of pairUp(files)) {
    try {
      requireValid(group, options);
    } catch (error) {
      keepProblem(error);
    }
  }
  if (problems.length > 0) throw new InputError(problems.join("\n"));
}

/** A shader's GLSL does not depend on the other stage, so any partner that links will do. */
function translateAlone({ stage, shader }: ShaderFile, options: Options): string {
  if (stage === "vertex") return toGLSL(shader, "mov oc, fc0", options).vertex;
  const count = registerCounts("vertex", versionOf(shader, options), options.profile)[VARYING];
  const varyings = Array.from({ length: count }, (_, index) => `mov v${index}, va0`);
  return toGLSL(["mov op, va0", ...varyings].join("\n"), shader, options).fragment;
}

export async function translateFiles(
  path: string = STANDARD_INPUT,
  otherPath: string | undefined,
  options: Options,
): Promise<void> {
  const paths = otherPath === undefined ? [path] : [path, otherPath];
  const files = await Promise.all(paths.map((each) => readShaderFile(each, options.stage)));
  if (files.length > 1 && !isPair(files)) {
    throw new InputError(
      `${files[0].name} and ${files[1].name} are both ${files[0].stage} shaders: give one of each stage`,
    );
  }
  requireValid(files, options);
  const vertex = shaderOf(files, "vertex");
  const fragment = shaderOf(files, "fragment");
  if (vertex === undefined || fragment === undefined)
    return write(translateAlone(files[0], options), paths, options.out);
  const glsl = toGLSL(vertex, fragment, options);
  write(`// Vertex shader\n${glsl.vertex}\n// Fragment shader\n${glsl.fragment}`, paths, options.out);
}
