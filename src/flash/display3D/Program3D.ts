import { formatDiagnostic } from "../../../agal/diagnostic.ts";
import { type LinkedProgram, linkPrograms } from "../../../agal/link.ts";
import { nameClass } from "../../as3/declarations.ts";
import { ArgumentError, numberedError } from "../../as3/errors.ts";
import type { GpuProgram } from "../../webgl/GpuProgram.ts";
import { LinkError } from "../../webgl/link-glsl.ts";
import type { ProgramCache, ProgramLease } from "../../webgl/ProgramCache.ts";
import { type Bytes, bytesOf } from "./checks/arguments.ts";
import { assemblyNotes } from "./checks/assembly-notes.ts";
import type { Core } from "./context/Core.ts";
import { type Allocation, refuseConstruction } from "./context/Ledger.ts";
import { stage3DError } from "./errors.ts";

const MOST_NOTES = 3;

const isBigEndian = (program: Bytes): boolean => "endian" in program && program.endian === "bigEndian";

// Apart from Program3D's methods, so that the closure cannot keep the Program3D alive.
function releaser(programs: ProgramCache, lease: ProgramLease | null): () => void {
  return () => lease && programs.release(lease);
}

function validate({ profile }: Core, vertex: Uint8Array, fragment: Uint8Array, sources: Bytes[]): LinkedProgram {
  const result = linkPrograms(vertex, fragment, profile.agal);
  if ("linked" in result) return result.linked;
  const [first] = result.diagnostics;
  const errorClass = first.errorClass === "ArgumentError" ? ArgumentError : Error;
  const notes = sources.flatMap((source) => assemblyNotes.get(source) ?? []).slice(0, MOST_NOTES);
  const hint = [...notes.map((note) => `The assembler said: ${note}`), formatDiagnostic(first)].join("\n");
  throw numberedError(errorClass, first.errorID as number, first.flashMessage as string, hint);
}

/** A vertex and a fragment shader. Made by `Context3D.createProgram`. */
export class Program3D {
  /** @internal Null until the first upload. */
  $gpu: GpuProgram | null = null;
  /** @internal */
  readonly $allocation: Allocation;
  readonly #core: Core;

  /** @internal */
  constructor(core: Core) {
    if (!core?.ledger) refuseConstruction("Program3D", "Context3D.createProgram");
    core.ledger.admit("Program3D", 1, 0);
    this.#core = core;
    this.$allocation = core.ledger.record(this, "Program3D", 0, releaser(core.device.programs, null), { lastFrame: 0 });
  }

  /**
   * Validates and translates AGAL bytecode, whether or not error checking is on. The error's `hint` shows the
   * instruction at fault. If it throws, the program keeps the shaders that it had.
   */
  upload(vertexProgram: Bytes, fragmentProgram: Bytes): void {
    const core = this.#core;
    const { $allocation } = this;
    const vertex = bytesOf(vertexProgram, "vertexProgram");
    const fragment = bytesOf(fragmentProgram, "fragmentProgram");
    core.requireAlive();
    if (!$allocation.owner) throw stage3DError(3694, "This Program3D was disposed; create another.");
    if (vertex.length > 0 && fragment.length > 0 && (isBigEndian(vertexProgram) || isBigEndian(fragmentProgram))) {
      throw stage3DError(3612, "Set the ByteArray's endian to Endian.LITTLE_ENDIAN.");
    }
    const lease = this.#acquire(vertex, fragment, [vertexProgram, fragmentProgram]);
    this.#admit(lease, vertex.length + fragment.length);
    $allocation.free();
    $allocation.free = releaser(core.device.programs, lease);
    core.ledger.resize($allocation, vertex.length + fragment.length);
    this.$gpu = lease.program;
    if (core.state.program !== this) return;
    core.state.changed = true;
    core.state.setProgram(this);
  }

  /** Frees the shaders. A later upload throws #3694. */
  dispose(): void {
    this.#core.ledger.release(this.$allocation);
  }

  /** Flash charges each Program3D for its bytecode, even where several share one translation. */
  #admit(lease: ProgramLease, bytes: number): void {
    const { ledger, device } = this.#core;
    try {
      ledger.admit("Program3D", 0, bytes - this.$allocation.bytes);
    } catch (error) {
      device.programs.release(lease);
      throw error;
    }
  }

  #acquire(vertex: Uint8Array, fragment: Uint8Array, sources: Bytes[]): ProgramLease {
    const core = this.#core;
    try {
      return core.device.programs.acquire(vertex, fragment, () => validate(core, vertex, fragment, sources));
    } catch (error) {
      throw error instanceof LinkError ? stage3DError(3613, error.message) : error;
    }
  }
}

nameClass(Program3D, "flash.display3D::Program3D");
