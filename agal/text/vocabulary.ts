import { OPCODES, type Opcode, SGN } from "../opcodes.ts";
import { REGISTER_NAMES, type Stage, VARYING } from "../registers.ts";
import { SAMPLER_FIELD_NAMES, SAMPLER_FIELDS, type SamplerField } from "../samplers.ts";

export interface RegisterFile {
  readonly type: number;
  /** The stage that this name belongs to. Varyings belong to both. */
  readonly stage: Stage | undefined;
}

export interface FlagMeaning {
  readonly field: SamplerField;
  readonly value: number;
}

function withAliases<Meaning>(meanings: [string, Meaning][], aliases: Record<string, string>): Map<string, Meaning> {
  const words = new Map(meanings);
  for (const [alias, word] of Object.entries(aliases)) words.set(alias, words.get(word) as Meaning);
  return words;
}

function mnemonics(): Map<string, Opcode<string>> {
  return new Map(Object.entries({ ...OPCODES, sgn: SGN }));
}

function registerFiles(): Map<string, RegisterFile> {
  const files = Object.values(REGISTER_NAMES).flatMap((names) =>
    names.map((name, type): [string, RegisterFile] => {
      const stage = name[0] === "f" || name === "oc" ? "fragment" : "vertex";
      return [name, { type, stage: type === VARYING ? undefined : stage }];
    }),
  );
  return withAliases(files, { vo: "op", fo: "oc", od: "fd", vi: "v", fi: "v", i: "v" });
}

function samplerFlags(): Map<string, FlagMeaning> {
  const flags = SAMPLER_FIELD_NAMES.flatMap((field) =>
    SAMPLER_FIELDS[field].flags.map((word, index): [string, FlagMeaning] => [
      word,
      { field, value: field === "special" ? 1 << index : index },
    ]),
  );
  return withAliases(flags, { compressed: "dxt1", compressedalpha: "dxt5", nomip: "mipnone", wrap: "repeat" });
}

export const MNEMONICS: ReadonlyMap<string, Opcode<string>> = /* @__PURE__ */ mnemonics();
export const REGISTER_FILES: ReadonlyMap<string, RegisterFile> = /* @__PURE__ */ registerFiles();
export const SAMPLER_FLAGS: ReadonlyMap<string, FlagMeaning> = /* @__PURE__ */ samplerFlags();
