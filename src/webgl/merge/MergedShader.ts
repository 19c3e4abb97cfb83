import { type ConstantSource, UNIFORM_CONSTANTS } from "../../../agal/glsl/constants.ts";
import { writeGLSL } from "../../../agal/glsl/write.ts";
import type { LinkedProgram } from "../../../agal/link.ts";
import { OPCODES } from "../../../agal/opcodes.ts";
import { type GLState, MERGE_UNIT } from "../GLState.ts";
import { LinkError, locateUniform } from "../link-glsl.ts";
import { Shader } from "../Shader.ts";
import { ROW_BITS, ROW_TEXELS } from "./Records.ts";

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
  /** Whether the program's latest run was long enough to merge. */
  ranLong: boolean = false;
  readonly #state: GLState;
  readonly #linked: LinkedProgram;
  /** Linked on first need; null if the driver refused it. */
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

  /** Makes it the current program, if the driver can link it. */
  use(): Shader | null {
    if (this.#shader === undefined) this.#link();
    if (this.#shader) this.#state.useProgram(this.#shader.handle);
    return this.#shader ?? null;
  }

  setLayout(verticesPerCopy: number, recordTexels: number, firstRecord: number): void {
    this.#state.gl.uniform3i(this.#layout, verticesPerCopy, recordTexels, firstRecord);
  }

  delete(): void {
    if (this.#shader) this.#state.deleteProgram(this.#shader.handle);
  }

  #link(): void {
    const { gl } = this.#state;
    // Metal and Direct3D take a flat varying from a triangle's first vertex, and are slow to imitate GL's last.
    // Ours are the same at all three.
    const provoking = gl.getExtension("WEBGL_provoking_vertex");
    provoking?.provokingVertexWEBGL(provoking.FIRST_VERTEX_CONVENTION_WEBGL);
    const source = writeGLSL(this.#linked, recordedConstants(this.recordedFragmentRegisters));
    try {
      this.#shader = new Shader(this.#state, this.#linked, source);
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
