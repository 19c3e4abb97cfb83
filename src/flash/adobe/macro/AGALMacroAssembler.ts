import { MAX_SOURCE_LENGTH, TOO_LONG } from "../../../../agal/text/syntax.ts";
import { nameClass } from "../../../as3/declarations.ts";
import { flashError } from "../../../as3/errors.ts";
import type { uint } from "../../../as3/types.ts";
import type { ByteArray } from "../../utils/ByteArray.ts";
import { AGALMiniAssembler } from "../AGALMiniAssembler.ts";
import type { AGALVar } from "./AGALVar.ts";
import { type Definitions, Expansion } from "./Expansion.ts";
import { splitStatements } from "./statements.ts";

const BUILT_IN = "macro mul3x3(vec, mat) { m33 out, vec, mat } macro mul4x4(vec, mat) { m44 out, vec, mat }";

/**
 * Adobe's macro assembler: AGAL with aliases, declared constants, assignments, macros and `#if`.
 *
 * @example
 * new AGALMacroAssembler().assemble("vertex", "alias va0, position; op = mul4x4(position, vc0)")
 */
export class AGALMacroAssembler extends AGALMiniAssembler {
  /** The plain AGAL that the latest source expanded to. */
  asmCode: string = "";
  /** The latest source's aliases, by name. The caller uploads the values of those that are constants. */
  aliases: Record<string, AGALVar> = {};
  readonly #definitions: Definitions = { macros: new Map(), values: new Map() };

  constructor(debugging: boolean = false) {
    super(debugging);
    new Expansion(this.#definitions).run(splitStatements(BUILT_IN));
  }

  /**
   * Expands the source and assembles the result. A fault in the expansion is thrown; one in the AGAL sets `error`.
   * Macros and `#define`s last from call to call. Macros nest up to 64 deep, and expand to about a million characters.
   */
  override assemble(
    mode: string,
    source: string,
    version: uint | boolean = 1,
    ignorelimits: boolean = false,
  ): ByteArray {
    if (source === null || source === undefined) throw flashError(1009, { hint: `The AGAL source is ${source}.` });
    if (source.length > MAX_SOURCE_LENGTH) throw new Error(`AGALMacroAssembler: ${TOO_LONG}.`);
    const expansion = new Expansion(this.#definitions);
    expansion.run(splitStatements(source));
    this.aliases = expansion.aliases.byName;
    this.asmCode = expansion.lines.map((line) => `${line}\n`).join("");
    return super.assemble(mode, this.asmCode, version, ignorelimits);
  }
}

nameClass(AGALMacroAssembler, "com.adobe.utils::AGALMacroAssembler");
