import { assemble, type Diagnostic, type Stage, type Translation, toGLSL, validate } from "molehill/agal";
import { ATTRIBUTES } from "./inputs.ts";

export const STAGES: readonly Stage[] = ["vertex", "fragment"];

/** A pair of shaders that the playground can draw. */
export interface Build {
  readonly version: number;
  readonly text: Record<Stage, string>;
  readonly bytes: Record<Stage, Uint8Array>;
  readonly translation: Translation;
}

/** Valid AGAL that asks for something the playground does not supply. */
function findUnsupplied(text: Record<Stage, string>): Diagnostic[] {
  const rules = [
    ["vertex", new RegExp(`\\bva(?![0-${ATTRIBUTES.length - 1}]\\b)\\d+`, "g"), "the model has only va0, va1 and va2"],
    ["vertex", /\biid\b/g, "the model is drawn once, with no instances"],
    ["fragment", /\bcube\b/g, "the playground has only 2d textures"],
    ["fragment", /\b(?:oc|fo)[1-3]\b/g, "the playground has only one colour output"],
  ] as const;
  return rules.flatMap(([stage, pattern, message]) => {
    const code = text[stage].replace(/\/\/.*/g, (comment) => " ".repeat(comment.length));
    return [...code.matchAll(pattern)].map(({ 0: found, index: start }) => ({
      stage,
      message,
      span: { start, end: start + found.length },
      line: code.slice(0, start).split("\n").length,
    }));
  });
}

export function build(text: Record<Stage, string>, version: number): { built?: Build; problems: Diagnostic[] } {
  const options = { version };
  const invalid = validate(text.vertex, text.fragment, options);
  const problems = invalid.length > 0 ? invalid : findUnsupplied(text);
  if (problems.length > 0) return { problems };
  const bytes = {
    vertex: assemble("vertex", text.vertex, options),
    fragment: assemble("fragment", text.fragment, options),
  };
  return { built: { version, text, bytes, translation: toGLSL(text.vertex, text.fragment, options) }, problems };
}
