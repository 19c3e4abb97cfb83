import { formatDiagnostic } from "../../../agal/diagnostic.ts";
import { encode, targetFor } from "../../../agal/text/encode.ts";
import { describeMisreading } from "../../../agal/text/misreadings.ts";
import { MAX_SOURCE_LENGTH, parseLines, TOO_LONG } from "../../../agal/text/syntax.ts";
import { nameClass } from "../../as3/declarations.ts";
import { flashError } from "../../as3/errors.ts";
import type { uint } from "../../as3/types.ts";
import type { Context3D } from "../display3D/Context3D.ts";
import { assemblyNotes } from "../display3D/checks/assembly-notes.ts";
import type { Program3D } from "../display3D/Program3D.ts";
import { ByteArray } from "../utils/ByteArray.ts";
import { assemblerError } from "./assembler-errors.ts";

const MAX_LOGGED = 1000;
const logged = /* @__PURE__ */ new Set<string>();

/** Some movies assemble the same text in every frame. */
function logOnce(level: "warn" | "error", message: string): void {
  if (logged.has(message) || logged.size >= MAX_LOGGED) return;
  logged.add(message);
  console[level](`AGALMiniAssembler: ${message}`);
}

/**
 * Adobe's assembler: the same bytes and errors for the same text, however lax. What Adobe's silently misreads is
 * listed in `warnings`. For new code, `assemble` from `molehill/agal` refuses such text.
 */
export class AGALMiniAssembler {
  /** Logs the bytes of each program. */
  verbose: boolean = false;
  readonly #debugging: boolean;
  #agalcode: ByteArray | null = null;
  #error: string = "";
  #warnings: string[] = [];

  constructor(debugging: boolean = false) {
    this.#debugging = debugging;
  }

  /** The latest result of `assemble`; null before the first. */
  get agalcode(): ByteArray {
    return this.#agalcode as ByteArray;
  }

  /** Why the latest `assemble` failed, or "" if it did not. */
  get error(): string {
    return this.#error;
  }

  /** What the latest `assemble` ignored or misread, as Adobe's does, with line and column. Each is also logged once. */
  get warnings(): string[] {
    return this.#warnings;
  }

  /**
   * Assembles a "vertex" or "fragment" program into a new ByteArray. Bad text throws nothing: it sets `error` and
   * gives an empty array. `ignorelimits` allows register numbers up to 1024.
   */
  assemble(mode: string, source: string, version: uint | boolean = 1, ignorelimits: boolean = false): ByteArray {
    if (source === null || source === undefined) throw flashError(1009, { hint: `The AGAL source is ${source}.` });
    this.#error = "";
    this.#warnings = [];
    // The first edition took `verbose` in place of the version.
    const bytes = this.#encode(mode, `${source}`, typeof version === "boolean" ? 1 : version >>> 0, ignorelimits);
    const code = bytes ? ByteArray.from(bytes) : new ByteArray();
    code.endian = "littleEndian";
    code.position = code.length;
    this.#agalcode = code;
    const notes = this.#error ? [...this.#warnings, this.#error] : [...this.#warnings];
    if (notes.length > 0) assemblyNotes.set(code, notes);
    for (const warning of this.#warnings) logOnce("warn", warning);
    if (this.#error) logOnce("error", this.#error);
    else if (this.#debugging || this.verbose) console.log(`AGALMiniAssembler: ${mode} bytecode: ${bytes}`);
    return code;
  }

  /** Assembles a pair and uploads it. As in Flash, bad text shows up as error #3615 from the upload. */
  assemble2(context: Context3D, version: uint, vertexSource: string, fragmentSource: string): Program3D {
    const vertex = this.assemble("vertex", vertexSource, version);
    const vertexWarnings = this.#warnings;
    const fragment = this.assemble("fragment", fragmentSource, version);
    this.#warnings.unshift(...vertexWarnings);
    const program = context.createProgram();
    program.upload(vertex, fragment);
    return program;
  }

  #encode(mode: string, source: string, version: uint, ignorelimits: boolean): Uint8Array | undefined {
    if (mode !== "vertex" && mode !== "fragment") {
      const [firstLine] = source.split(/[\f\n\r\v]/, 1);
      this.#error = `ERROR: mode needs to be "fragment" or "vertex" but is "${mode}".\n  at line 0 ${firstLine}`;
      return undefined;
    }
    if (source.length > MAX_SOURCE_LENGTH) {
      this.#error = `error: ${TOO_LONG}.`;
      return undefined;
    }
    const target = targetFor(mode, version);
    if (ignorelimits) target.counts.fill(1025);
    const { bytes, refusals, misreadings } = encode(parseLines(source), target);
    this.#warnings = misreadings.map((misreading) => formatDiagnostic(describeMisreading(source, mode, misreading)));
    if (refusals.length === 0) return bytes;
    this.#error = assemblerError(source, target, refusals[0]);
    return undefined;
  }
}

nameClass(AGALMiniAssembler, "com.adobe.utils::AGALMiniAssembler");
