import type { Misreading } from "./encode.ts";
import { MNEMONICS, SAMPLER_FLAGS } from "./vocabulary.ts";

/** What other shader languages call AGAL's opcodes and flags. */
const SYNONYMS: ReadonlyMap<string, string> = /* @__PURE__ */ new Map([
  ["sqrt", "sqt"],
  ["frac", "frc"],
  ["fract", "frc"],
  ["cross", "crs"],
  ["dot", "dp3"],
  ["normalize", "nrm"],
  ["discard", "kil"],
  ["endif", "eif"],
  ["end", "eif"],
  ["mipmap", "miplinear"],
  ["point", "nearest"],
]);

/** Whether adding, dropping or changing one letter, or swapping two neighbours, turns one word into the other. */
function isTypoOf(word: string, known: string): boolean {
  const at = [...known].findIndex((letter, index) => letter !== word[index]);
  if (at < 0) return word.length <= known.length + 1;
  const rest = word.slice(at);
  const swapped = rest[1] + rest[0] + rest.slice(2);
  return [rest.slice(1), known[at] + rest, known[at] + rest.slice(1), swapped].includes(known.slice(at));
}

/** What would be right in place of a word that is no opcode, or no sampler flag. */
export function suggest(kind: Extract<Misreading, "opcode" | "flag">, written: string): string {
  const word = written.toLowerCase();
  const words = [...(kind === "opcode" ? MNEMONICS : SAMPLER_FLAGS).keys()];
  const match =
    words.find((known) => known === (SYNONYMS.get(word) ?? word)) ?? words.find((known) => isTypoOf(word, known));
  if (match) return `did you mean ${match}?`;
  if (kind === "opcode" && !/^\w/.test(word)) return "a comment starts with //";
  return `use one of ${words.filter((known) => known !== "sgn").join(", ")}`;
}
