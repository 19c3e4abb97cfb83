import { type ConstantSource, UNIFORM_CONSTANTS } from "../../../agal/glsl/constants.ts";
import { writeGLSL } from "../../../agal/glsl/write.ts";
import type { LinkedProgram } from "../../../agal/link.ts";
import { OPCODES } from "../../../agal/opcodes.ts";
import { type GLState, MERGE_UNIT } from "../GLState.ts";
import { LinkError, locateUniform, PendingLink } from "../link-glsl.ts";
import { Shader } from "../Shader.ts";
import { ROW_BITS, ROW_TEXELS } from "./RecordTextures.ts";

/** With the ten that AGAL may use, this stays within the fifteen varyings that WebGL2 guarantees. */
const MAX_FLAT_VARYINGS = 4;

/**
 * The form of a program that draws many copies of a mesh at once. Each vertex works out from its number which copy it
 * belongs to, and reads that copy's record: the fragment registers, if they are few, and then the vertex registers.
 */
export class MergedShader {
  /** How many fragment registers a record holds. With none, a run's draws share their fragment constants. */
  readonly recordedFragmentRegisters: number;
  /** The texels that each vertex reads, which is what merging costs. */
  readonly readsPerVertex: number;
  readonly #state: GLState;
  readonly #linked: LinkedProgram;
  /** Linking begins on first need. */
  #pending: { link: PendingLink; frame: number; parallel: KHR_parallel_shader_compile | null } | null = null;
  /** Null if the driver refused it. */
  #shader: Shader | null | undefined;
  #layout: WebGLUniformLocation | null = null;

  constructor(state: GLState, linked: LinkedProgram) {
    const { vertex, fragment } = linked;
    const flatVaryings = fragment.constants.length <= MAX_FLAT_VARYINGS ? fragment.constants.length : 0;
    this.#state = state;
    this.#linked = linked;
    this.recordedFragmentRegisters = flatVaryings ? fragment.constantCount : 0;
    this.readsPerVertex = vertex.constants.length + flatVaryings + countIndirectReads(linked);
  }

  /** Makes it the current program, once the driver has linked it. It never waits for that. */
  use(): Shader | null {
    if (this.#shader === undefined) this.#advance();
    if (this.#shader) this.#state.useProgram(this.#shader.handle);
    return this.#shader ?? null;
  }

  setLayout(verticesPerCopy: number, recordTexels: number, firstRecord: number): void {
    this.#state.gl.uniform3i(this.#layout, verticesPerCopy, recordTexels, firstRecord);
  }

  delete(): void {
    this.#pending?.link.cancel();
    if (this.#shader) this.#state.deleteProgram(this.#shader.handle);
  }

  #advance(): void {
    if (this.#pending === null) {
      this.#beginLink();
      return;
    }
    // Where the browser cannot say whether it is done, a frame's time is the best guess.
    const { link, frame, parallel } = this.#pending;
    if (frame === this.#state.frame || !link.program) return;
    if (parallel && !this.#state.gl.getProgramParameter(link.program, parallel.COMPLETION_STATUS_KHR)) return;
    this.#pending = null;
    this.#finishLink(link);
  }

  #beginLink(): void {
    const { gl, frame } = this.#state;
    const parallel = gl.getExtension("KHR_parallel_shader_compile");
    // Metal and Direct3D take a flat varying from a triangle's first vertex, and are slow to imitate GL's last.
    // Ours are the same at all three.
    const provoking = gl.getExtension("WEBGL_provoking_vertex");
    provoking?.provokingVertexWEBGL(provoking.FIRST_VERTEX_CONVENTION_WEBGL);
    const source = writeGLSL(this.#linked, recordedConstants(this.recordedFragmentRegisters));
    this.#pending = { link: new PendingLink(gl, source), frame, parallel };
  }

  #finishLink(link: PendingLink): void {
    const { gl } = this.#state;
    try {
      this.#shader = new Shader(this.#state, this.#linked, link.finish());
    } catch (error) {
      if (!(error instanceof LinkError)) throw error;
      this.#shader = null;
      return;
    }
    const { handle } = this.#shader;
    this.#layout = locateUniform(gl, handle, "recordLayout");
    this.#state.useProgram(handle);
    gl.uniform1i(locateUniform(gl, handle, "records"), MERGE_UNIT);
  }
}

function countIndirectReads({ vertex }: LinkedProgram): number {
  let reads = 0;
  for (const { opcode, sources } of vertex.program.instructions) {
    if (sources[0]?.indirect) reads++;
    if (sources[1]?.indirect) reads += OPCODES[opcode].rows;
  }
  return reads;
}

function recordedConstants(fragmentRegisters: number): ConstantSource {
  const flatVaryings = ({ fragment }: LinkedProgram): readonly number[] =>
    fragmentRegisters ? fragment.constants : [];
  return {
    declarations(stage, linked) {
      const direction = stage === "vertex" ? "out" : "in";
      const varyings = flatVaryings(linked).map((index) => `flat ${direction} vec4 fc${index};`);
      if (stage === "fragment") return fragmentRegisters ? varyings : UNIFORM_CONSTANTS.declarations(stage, linked);
      return [
        ...varyings,
        "uniform highp sampler2D records;",
        "uniform ivec3 recordLayout;",
        `vec4 recorded(int at) { return texelFetch(records, ivec2(at & ${ROW_TEXELS - 1}, at >> ${ROW_BITS}), 0); }`,
      ];
    },
    prologue(stage, linked) {
      if (stage === "fragment") return [];
      return [
        "int record = (recordLayout.z + gl_VertexID / recordLayout.x) * recordLayout.y;",
        ...flatVaryings(linked).map((index) => `fc${index} = recorded(record + ${index});`),
        ...linked.vertex.constants.map((index) => `vec4 vc${index} = recorded(record + ${fragmentRegisters + index});`),
      ];
    },
    read(stage, index) {
      if (stage === "vertex") return `vc${index}`;
      return fragmentRegisters ? `fc${index}` : UNIFORM_CONSTANTS.read(stage, index);
    },
    // A record leaves out the registers that were never set, but for one, which stands for them all.
    readAt: (index) => `recorded(record + min(${fragmentRegisters} + (${index}), recordLayout.y - 1))`,
  };
}
