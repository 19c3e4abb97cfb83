import { type Mesh, noise, noises, pushed, quadIndices, range } from "./geometry.ts";
import { uploadProgram, useMesh } from "./stage3d.ts";
import type { Scene } from "./types.ts";

const DRAWS = 500;
const BONES = 25;

/** A ribbon with two vertices on every `step`th bone. Position, colour and the bone's first register. */
function ribbon(step: number): Mesh {
  const quads = (BONES - 1) / step;
  const vertex = (bone: number, side: number): number[] => [
    side * 0.015,
    bone * 0.006,
    0,
    ...noises(bone, 3),
    bone * 4,
  ];
  return {
    vertices: range(quads + 1).flatMap((at) => [...vertex(at * step, -1), ...vertex(at * step, 1)]),
    indices: range(quads).flatMap((at) => quadIndices(at * 2, at * 2 + 1, at * 2 + 2, at * 2 + 3)),
    layout: [3, 3, 1],
  };
}

/** The rows of every bone's matrix: 100 registers. */
function pose(index: number): number[] {
  const rows = range(BONES).flatMap((bone) => {
    const angle = noise(index, 0) * 7 + bone * 0.05;
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    const [x, y, z] = [noise(index, 1) * 2 - 1, noise(index, 2) * 2 - 1, (index + 1) / (DRAWS + 2)];
    return [cos, -sin, 0, x, sin, cos, 0, y, 0, 0, 1, z, 0, 0, 0, 1];
  });
  return pushed(rows);
}

/** Each draw sets 100 vertex registers, which the shader reads indirectly. */
export const skinning = (triangles: 12 | 48): Scene => ({
  flash(flash, context) {
    context.setProgram(uploadProgram(flash, context, "m44 op, va0, vc[va2.x]\nmov v0, va1", "mov oc, v0"));
    const { indices } = useMesh(flash, context, ribbon(48 / triangles));
    const poses = range(DRAWS).map((index) => flash.vector(pose(index)));
    return {
      step(frame) {
        context.clear();
        for (let i = 0; i < DRAWS; i++) {
          context.setProgramConstantsFromVector("vertex", 0, poses[(i + frame) % DRAWS]);
          context.drawTriangles(indices);
        }
        context.present();
      },
    };
  },

  webgl(plain) {
    const { gl } = plain;
    const main = `int at = int(a2.x);
      gl_Position = fromStage3D(a0 * mat4(rows[at], rows[at + 1], rows[at + 2], rows[at + 3]));
      v = a1;`;
    const program = plain.useProgram({ uniforms: `uniform vec4 rows[${BONES * 4}];`, main }, { main: "color = v;" });
    const rows = gl.getUniformLocation(program, "rows");
    const mesh = ribbon(48 / triangles);
    plain.useMesh(mesh);
    const poses = range(DRAWS).map((index) => new Float32Array(pose(index)));
    return {
      step(frame) {
        plain.clear();
        for (let i = 0; i < DRAWS; i++) {
          gl.uniform4fv(rows, poses[(i + frame) % DRAWS]);
          plain.draw(mesh.indices.length);
        }
      },
    };
  },
});
