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

/** One of a constant class's strings. Any string passes the type check, as in ActionScript, and is checked when run. */
export type Choice<Name extends string> = Name | (string & {});

export function badChoice(name: string, parameter: string, accepted: readonly string[]): FlashError {
  requireArgument(name, parameter);
  return flashError(2008, { args: [parameter], hint: `${parameter} is "${name}"; use one of ${accepted.join(", ")}.` });
}

/** The strings that an argument accepts, and what each stands for. */
export class Choices<Code> {
  readonly #names: string[];
  readonly #codes: Code[];

  constructor(table: Readonly<Record<string, Code>>) {
    this.#names = Object.keys(table);
    this.#codes = Object.values(table);
  }

  /** For so few strings, a scan is faster than a hash. */
  parse(name: string, parameter: string): Code {
    const names = this.#names;
    for (let at = 0; at < names.length; at++) if (names[at] === name) return this.#codes[at];
    throw badChoice(name, parameter, names);
  }
}

export const blendFactors = /* @__PURE__ */ new Choices(BLEND_FACTORS);
export const compareModes = /* @__PURE__ */ new Choices(COMPARE_MODES);
export const stencilActions = /* @__PURE__ */ new Choices(STENCIL_ACTIONS);
export const faces = /* @__PURE__ */ new Choices(FACES);
export const streamFormats = /* @__PURE__ */ new Choices(STREAM_FORMATS);
export const wrapModes = /* @__PURE__ */ new Choices(WRAP_MODES);
export const textureFilters = /* @__PURE__ */ new Choices(TEXTURE_FILTERS);
export const mipFilters = /* @__PURE__ */ new Choices(MIP_FILTERS);
export const fillsWithLines = /* @__PURE__ */ new Choices({ solid: false, wireframe: true });
export const isDynamicUsage = /* @__PURE__ */ new Choices({ staticDraw: false, dynamicDraw: true });
