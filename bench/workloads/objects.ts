import { mat4 } from "gl-matrix";
import { type Mesh, noise, noises, pushed, range } from "./geometry.ts";
import { uploadProgram, useMesh } from "./stage3d.ts";
import type { Scene } from "./types.ts";

interface Options {
  mesh(): Mesh;
  readonly draws: number;
  /** The program changes after this many draws. */
  readonly run?: number;
  /** Sets the same program, streams and state again before every draw, as many engines do. */
  readonly restate?: boolean;
}

const AXIS = [0.6, 0.8, 0] as const;

/** Spinning copies of one mesh. Each draw builds a matrix, and sets it and a colour. */
export function objects({ mesh, draws, run = draws, restate = false }: Options): Scene {
  // The field grows with the count, so that every case fills about as many pixels.
  const field = Math.sqrt(draws) * 1.5;
  const projection = [1 / field, 0, 0, 0, 0, 1 / field, 0, 0, 0, 0, 0.02, 0.01, 0, 0, 0.5, 1];
  const scatter = (channel: number, radius: number): number[] =>
    range(draws).map((i) => (noise(i, channel) * 2 - 1) * radius);
  const place = () => ({ xs: scatter(3, field - 1), ys: scatter(4, field - 1), zs: scatter(5, 10) });
  const colors = (): number[][] => range(draws).map((i) => pushed([...noises(i, 3), 1]));
  return {
    flash(flash, context) {
      const programs = ["v0", "v0.zyxw"].map((color) =>
        uploadProgram(flash, context, "m44 op, va0, vc0\nmov v0, va1", `mul oc, ${color}, fc0`),
      );
      const { vertices, indices } = useMesh(flash, context, mesh());
      const { xs, ys, zs } = place();
      const tints = colors().map(flash.vector);
      const axis = new flash.Vector3D(...AXIS);
      const camera = new flash.Matrix3D(flash.vector(projection));
      if (flash.Frames) {
        const frames = new flash.Frames(context, indices);
        return { step: (frame) => frames.objects(frame, programs[0], camera, axis, xs, ys, zs, tints) };
      }
      const matrix = new flash.Matrix3D();
      return {
        step(frame) {
          context.clear();
          for (let i = 0; i < draws; i++) {
            if (i % run === 0) context.setProgram(programs[(i / run) & 1]);
            if (restate) {
              context.setProgram(programs[0]);
              context.setVertexBufferAt(0, vertices, 0, "float3");
              context.setVertexBufferAt(1, vertices, 3, "float3");
              context.setBlendFactors("one", "zero");
              context.setDepthTest(true, "less");
              context.setCulling("none");
            }
            matrix.identity();
            matrix.appendRotation(frame + i, axis);
            matrix.appendTranslation(xs[i], ys[i], zs[i]);
            matrix.append(camera);
            context.setProgramConstantsFromMatrix("vertex", 0, matrix, true);
            context.setProgramConstantsFromVector("fragment", 0, tints[i]);
            context.drawTriangles(indices);
          }
          context.present();
        },
      };
    },

    webgl(plain) {
      const { gl } = plain;
      const programs = ["v", "v.zyxw"].map((color) => {
        const program = plain.useProgram(
          { uniforms: "uniform mat4 matrix;", main: "gl_Position = fromStage3D(matrix * a0); v = a1;" },
          { uniforms: "uniform vec4 tint;", main: `color = ${color} * tint;` },
        );
        return {
          program,
          matrix: gl.getUniformLocation(program, "matrix"),
          tint: gl.getUniformLocation(program, "tint"),
        };
      });
      const model = mesh();
      plain.useMesh(model);
      const { xs, ys, zs } = place();
      const tints = colors().map((color) => new Float32Array(color));
      const [axis, camera, matrix] = [new Float32Array(AXIS), new Float32Array(projection), new Float32Array(16)];
      return {
        step(frame) {
          plain.clear();
          let current = programs[0];
          for (let i = 0; i < draws; i++) {
            if (i % run === 0) {
              current = programs[(i / run) & 1];
              gl.useProgram(current.program);
            }
            mat4.fromRotation(matrix, ((frame + i) * Math.PI) / 180, axis);
            matrix[12] = xs[i];
            matrix[13] = ys[i];
            matrix[14] = zs[i];
            mat4.multiply(matrix, camera, matrix);
            gl.uniformMatrix4fv(current.matrix, false, matrix);
            gl.uniform4fv(current.tint, tints[i]);
            plain.draw(model.indices.length);
          }
        },
      };
    },
  };
}
