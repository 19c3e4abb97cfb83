import { type Mesh, noises, pushed, quadIndices, range } from "./geometry.ts";
import { PASS_THROUGH } from "./plain.ts";
import { drawAlone, toByteArray, uploadProgram, useMesh } from "./stage3d.ts";
import type { Scene } from "./types.ts";

const WORDS = 8;

function quads(count: number): Mesh {
  const size = 1.5 / Math.sqrt(count);
  const vertices = range(count).flatMap((quad) => {
    const [x, y, ...color] = noises(quad, 5);
    return range(4).flatMap((corner) => [
      x * 2 - 1 + (corner & 1) * size,
      y * 2 - 1 - (corner >> 1) * size,
      0,
      1,
      ...color,
      1,
    ]);
  });
  const indices = range(count).flatMap((quad) => quadIndices(quad * 4, quad * 4 + 1, quad * 4 + 2, quad * 4 + 3));
  return { vertices, indices, layout: [4, 4] };
}

/**
 * Quads that are uploaded again each frame, and drawn at once. From a vector they are moved first; bytes are sent as
 * they are, as writing them is timed elsewhere.
 */
export function sprites(count: number, source: "vector" | "bytes"): Scene {
  const mover = (mesh: Mesh, data: number[] | Float32Array): ((frame: number) => void) => {
    const homes = Float64Array.from(range(count * 4), (vertex) => mesh.vertices[vertex * WORDS]);
    return (frame) => {
      const shift = (frame % 16) / 256;
      for (let vertex = 0; vertex < homes.length; vertex++) data[vertex * WORDS] = homes[vertex] + shift;
    };
  };
  return {
    flash(flash, context) {
      const mesh = quads(count);
      context.setProgram(uploadProgram(flash, context, "mov op, va0\nmov v0, va1", "mov oc, v0"));
      context.setDepthTest(false, "always");
      // The buffer starts empty, so that an upload that does nothing shows.
      const { vertices, indices } = useMesh(
        flash,
        context,
        { ...mesh, vertices: mesh.vertices.map(() => 0) },
        "dynamicDraw",
      );
      const vector = flash.vector(pushed(mesh.vertices));
      const bytes = toByteArray(flash, new Float32Array(source === "bytes" ? mesh.vertices : []));
      const move = mover(mesh, vector);
      return {
        step(frame) {
          if (source === "bytes") vertices.uploadFromByteArray(bytes, 0, 0, count * 4);
          else {
            move(frame);
            vertices.uploadFromVector(vector, 0, count * 4);
          }
          drawAlone(context, indices);
        },
      };
    },

    webgl(plain) {
      const { gl } = plain;
      const mesh = quads(count);
      plain.useProgram(PASS_THROUGH, { main: "color = v;" });
      plain.useMesh(mesh, gl.DYNAMIC_DRAW);
      gl.disable(gl.DEPTH_TEST);
      const floats = new Float32Array(mesh.vertices);
      const move = mover(mesh, floats);
      return {
        step(frame) {
          if (source === "vector") move(frame);
          gl.bufferSubData(gl.ARRAY_BUFFER, 0, floats);
          plain.clear();
          plain.draw(mesh.indices.length);
        },
      };
    },
  };
}
