import { assemble, type Diagnostic, type Stage, type Translation, toGLSL, validate } from "molehill/agal";
import { ATTRIBUTES } from "./assets.ts";
import { type Constants, isConstantRegister, numberOf, registersSetBy } from "./constants.ts";
import { findMentions, findReads, type Read } from "./mentions.ts";
import { extractAgal } from "./pasted.ts";

export const STAGES: readonly Stage[] = ["vertex", "fragment"];

export type Shaders = Readonly<Record<Stage, string>>;

/** A pair of shaders that the playground can draw. */
export interface Build {
  readonly version: number;
  readonly text: Shaders;
  readonly bytes: Record<Stage, Uint8Array>;
  readonly translation: Translation;
}

export interface Problem extends Diagnostic {
  /** It does not stop the shaders from running. */
  readonly isWarning?: boolean;
  /** The shader is in ActionScript's quotes. */
  readonly isQuoted?: boolean;
}

const NEWEST_VERSION = 3;

/** The digit of a first line such as `// AGAL 2`, and where it is. */
export function statedVersion(shader: string): { version: number; at: number } | undefined {
  const [comment] = /^\s*\/\/[ \t]*AGAL[ \t]*[1-3](?=[ \t]*(?:\n|$))/i.exec(shader) ?? [];
  return comment ? { version: Number(comment.at(-1)), at: comment.length - 1 } : undefined;
}

function findOtherVersions(text: Shaders, version: number): Problem[] {
  return STAGES.flatMap((stage) => {
    const { version: stated = version, at = 0 } = statedVersion(text[stage]) ?? {};
    if (stated === version) return [];
    const message = `this says AGAL ${stated}, but the pair is AGAL ${version}: both shaders need one version`;
    return { stage, message, span: { start: at, end: at + 1 }, line: text[stage].slice(0, at).split("\n").length };
  });
}

/** What Flash would refuse. Where a newer version would take it, the message names the picker. */
function findInvalid(text: Shaders, version: number): Problem[] {
  const problems = validate(text.vertex, text.fragment, { version });
  if (problems.length === 0 || version === NEWEST_VERSION) return problems;
  const keyOf = ({ stage, line, errorID }: Diagnostic): string => `${stage} ${line} ${errorID}`;
  const newer = [2, NEWEST_VERSION]
    .filter((other) => other > version)
    .map((other) => ({ other, left: new Set(validate(text.vertex, text.fragment, { version: other }).map(keyOf)) }));
  return problems.map((problem) => {
    const cure = problem.errorID && newer.find(({ left }) => !left.has(keyOf(problem)));
    if (!cure) return problem;
    const message = problem.message.replace(/: assemble as version \d$/, "");
    return { ...problem, message: `${message}: choose ${cure.other} in the “AGAL version” picker` };
  });
}

function describeMissingAttribute({ text, opcode, registers }: Read): string {
  const supply = "the model has only va0, va1 and va2";
  if (registers.length === 1) return supply;
  const reach = `${opcode} takes its last operand for a matrix, here ${text} to ${registers.at(-1)}`;
  return `${reach}, and ${supply}: put the vector first, as in m44 op, va0, vc0`;
}

const UNSUPPLIED = [
  ["vertex", /\biid\b/g, "the model is drawn once, with no instances"],
  ["fragment", /\bcube\b/g, "the playground has only 2d textures"],
  [
    "fragment",
    /\b(?:dxt[15]|compressed(?:alpha)?|video|format\d+)\b/g,
    "the playground's textures are plain RGBA, neither compressed nor video: remove this flag",
  ],
  ["fragment", /\b(?:oc|fo)[1-3]\b/g, "the playground has only one colour output"],
] as const;

/** What Flash would upload, but the playground does not supply. */
function findUnsupplied(text: Shaders): Problem[] {
  const isMissing = (register: string): boolean => register.startsWith("va") && numberOf(register) >= ATTRIBUTES.length;
  const attributes = findReads(text.vertex).filter(({ registers }) => registers.some(isMissing));
  return [
    ...attributes.map((read) => ({ ...read, stage: "vertex" as const, message: describeMissingAttribute(read) })),
    ...UNSUPPLIED.flatMap(([stage, pattern, message]) =>
      findMentions(text[stage], pattern).map((mention) => ({ ...mention, stage, message })),
    ),
  ];
}

/** Each constant's first read, if nothing sets it. */
export function findUnset(text: Shaders, constants: Constants): Problem[] {
  const known = registersSetBy(constants);
  return STAGES.flatMap((stage) =>
    findReads(text[stage]).flatMap(({ registers, span, line }) => {
      const unset = registers.filter((name) => name[0] === stage[0] && isConstantRegister(name) && !known.has(name));
      if (unset.length === 0) return [];
      for (const name of unset) known.add(name);
      const problem = unset.length === 1 ? "is read but not set, so it is" : "are read but not set, so they are";
      return {
        stage,
        span,
        line,
        isWarning: true,
        message: `${unset.join(", ")} ${problem} zero: see Constants below`,
      };
    }),
  );
}

function findErrors(text: Shaders, version: number): Problem[] {
  const invalid = [...findOtherVersions(text, version), ...findInvalid(text, version)];
  const unsupplied = findUnsupplied(text);
  return STAGES.flatMap((stage) => {
    const own = invalid.filter((problem) => problem.stage === stage);
    if (own.length > 0 && extractAgal(text[stage]) !== undefined) {
      const { span, line } = own[0];
      return [{ stage, span, line, isQuoted: true, message: "this is AGAL inside ActionScript's quotes" }];
    }
    const marked = new Set(own.map(({ span }) => span?.start));
    return [...own, ...unsupplied.filter((problem) => problem.stage === stage && !marked.has(problem.span?.start))];
  });
}

export function build(text: Shaders, version: number): { built?: Build; errors: Problem[] } {
  const errors = findErrors(text, version);
  if (errors.length > 0) return { errors };
  const options = { version };
  const bytes = {
    vertex: assemble("vertex", text.vertex, options),
    fragment: assemble("fragment", text.fragment, options),
  };
  return { built: { version, text, bytes, translation: toGLSL(text.vertex, text.fragment, options) }, errors };
}
