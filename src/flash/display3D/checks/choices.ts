import { type FlashError, flashError, requireArgument } from "../../../as3/errors.ts";
import {
  BLEND_FACTORS,
  COMPARE_MODES,
  FACES,
  MIP_FILTERS,
  STENCIL_ACTIONS,
  STREAM_FORMATS,
  TEXTURE_FILTERS,
  WRAP_MODES,
} from "../../../webgl/vocabulary.ts";

/**
 * One of a constant class's strings. A misspelt literal does not compile. A value that is only known to be a string,
 * as ported code has them, does, and is checked when run. `Given` is the caller's type for it.
 */
export type Choice<Name extends string, Given extends string> = Name | (string extends Given ? Given : never);

export function badChoice(name: string, parameter: string, accepted: readonly string[]): FlashError {
  requireArgument(name, parameter);
  return flashError(2008, { args: [parameter], hint: `${parameter} is "${name}"; use one of ${accepted.join(", ")}.` });
}

/** Turns one of the strings that an argument accepts into what it stands for. List the commonest first. */
export function parserOf<Code>(table: Readonly<Record<string, Code>>): (name: string, parameter: string) => Code {
  const codes = new Map(Object.entries(table));
  const lookUp = (name: string, parameter: string): Code => {
    const code = codes.get(name);
    if (code === undefined) throw badChoice(name, parameter, [...codes.keys()]);
    return code;
  };
  // Engines call the setters for every draw. V8 compiles comparisons with these constants as it would a switch.
  // A short table repeats its first name, so that undefined matches none.
  const [a, b, c = a, d = a] = codes.keys();
  const [codeA, codeB, codeC, codeD] = codes.values();
  return (name, parameter) =>
    name === a ? codeA : name === b ? codeB : name === c ? codeC : name === d ? codeD : lookUp(name, parameter);
}

export const blendFactor = /* @__PURE__ */ parserOf(BLEND_FACTORS);
export const compareMode = /* @__PURE__ */ parserOf(COMPARE_MODES);
export const stencilAction = /* @__PURE__ */ parserOf(STENCIL_ACTIONS);
export const face = /* @__PURE__ */ parserOf(FACES);
export const streamFormat = /* @__PURE__ */ parserOf(STREAM_FORMATS);
export const wrapMode = /* @__PURE__ */ parserOf(WRAP_MODES);
export const textureFilter = /* @__PURE__ */ parserOf(TEXTURE_FILTERS);
export const mipFilter = /* @__PURE__ */ parserOf(MIP_FILTERS);
export const fillsWithLines = /* @__PURE__ */ parserOf({ solid: false, wireframe: true });
export const isDynamicUsage = /* @__PURE__ */ parserOf({ staticDraw: false, dynamicDraw: true });
