import { cellPixels, noise, range, square } from "./geometry.ts";
import { cellBitmap, uploadProgram, useMesh } from "./stage3d.ts";
import type { Scene } from "./types.ts";

const TEXTURE_SIZE = 8;

const meshOf = (model: number) => square(0.02 + noise(model, 2) * 0.02);
const placeOf = (model: number): number[] => [noise(model, 0) * 2 - 1, noise(model, 1) * 2 - 1, 0, 0];

/**
 * What most engines draw: each model once, with buffers and a texture of its own. If `rebuilt`, its vertices are
 * uploaded again just before its draw, as a sprite batcher's are.
 */
export const models = (count: number, rebuilt: boolean): Scene => ({
  flash(flash, context) {
    const fragment = "tex oc, v0, fs0 <2d, nearest, clamp, nomip>";
    context.setProgram(uploadProgram(flash, context, "add op, va0, vc0\nmov v0, va1", fragment));
    context.setSamplerStateAt(0, "clamp", "nearest", "mipnone");
    context.setDepthTest(false, "always");
    const all = range(count).map((model) => {
      const texture = context.createTexture(TEXTURE_SIZE, TEXTURE_SIZE, "bgra", false);
      texture.uploadFromBitmapData(cellBitmap(flash, TEXTURE_SIZE, model));
      const { vertices, indices } = useMesh(flash, context, meshOf(model), rebuilt ? "dynamicDraw" : "staticDraw");
      const [data, place] = [[...meshOf(model).vertices], placeOf(model)].map(flash.vector);
      return { texture, vertices, indices, data, place };
    });
    return {
      step() {
        context.clear();
        for (let i = 0; i < count; i++) {
          const { texture, vertices, indices, data, place } = all[i];
          if (rebuilt) vertices.uploadFromVector(data, 0, 4);
          context.setTextureAt(0, texture);
          context.setVertexBufferAt(0, vertices, 0, "float2");
          context.setVertexBufferAt(1, vertices, 2, "float2");
          context.setProgramConstantsFromVector("vertex", 0, place);
          context.drawTriangles(indices);
        }
        context.present();
      },
    };
  },

  webgl(plain) {
    const { gl } = plain;
    const program = plain.useProgram(
      { uniforms: "uniform vec4 place;", main: "gl_Position = fromStage3D(a0 + place); v = a1;" },
      { uniforms: "uniform sampler2D image;", main: "color = texture(image, v.xy);" },
    );
    const location = gl.getUniformLocation(program, "place");
    const all = range(count).map((model) => ({
      texture: plain.useTexture(TEXTURE_SIZE, cellPixels(TEXTURE_SIZE, model)),
      array: plain.useMesh(meshOf(model), rebuilt ? gl.DYNAMIC_DRAW : gl.STATIC_DRAW),
      buffer: gl.getParameter(gl.ARRAY_BUFFER_BINDING),
      data: new Float32Array(meshOf(model).vertices),
      place: new Float32Array(placeOf(model)),
    }));
    gl.disable(gl.DEPTH_TEST);
    return {
      step() {
        plain.clear();
        for (let i = 0; i < count; i++) {
          const { texture, array, buffer, data, place } = all[i];
          if (rebuilt) {
            gl.bindBuffer(gl.ARRAY_BUFFER, buffer);
            gl.bufferSubData(gl.ARRAY_BUFFER, 0, data);
          }
          gl.bindTexture(gl.TEXTURE_2D, texture);
          gl.bindVertexArray(array);
          gl.uniform4fv(location, place);
          plain.draw(6);
        }
      },
    };
  },
});
