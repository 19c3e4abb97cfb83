import { cellPixels, noise, noises, pushed, range, square } from "./geometry.ts";
import { cellBitmap, uploadProgram, useMesh } from "./stage3d.ts";
import type { Scene } from "./types.ts";

const DRAWS = 2000;
const TEXTURE_SIZE = 16;
const SWIZZLES = ["xyzw", "yxzw", "xzyw", "yyxw", "xxyw", "yxyw", "xxxw", "yyyw"];
const RADII = [0.02, 0.025, 0.03, 0.035];

const translations = (): number[][] =>
  range(DRAWS).map((i) => pushed([1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, noise(i, 3) * 2 - 1, noise(i, 4) * 2 - 1, 0, 1]));
const colors = (): number[][] => range(DRAWS).map((i) => pushed([...noises(i, 3), 1]));

/** Every draw sets a matrix and a colour, and changes program, texture, vertex buffer, blending, stencil and culling. */
export const materials: Scene = {
  flash(flash, context) {
    const programs = SWIZZLES.map((swizzle) =>
      uploadProgram(
        flash,
        context,
        "m44 op, va0, vc0\nmov v0, va1",
        `tex ft0, v0, fs0 <2d, nearest, clamp, nomip>\nmul oc, ft0.${swizzle}, fc0`,
      ),
    );
    const textures = range(8).map((seed) => {
      const texture = context.createTexture(TEXTURE_SIZE, TEXTURE_SIZE, "bgra", false);
      texture.uploadFromBitmapData(cellBitmap(flash, TEXTURE_SIZE, seed));
      return texture;
    });
    const models = RADII.map((radius) => useMesh(flash, context, square(radius)));
    const matrices = translations().map((values) => new flash.Matrix3D(flash.vector(values)));
    const tints = colors().map(flash.vector);
    context.setSamplerStateAt(0, "clamp", "nearest", "mipnone");
    context.setDepthTest(false, "always");
    if (flash.Frames) {
      const [frames, buffers] = [new flash.Frames(context, models[0].indices), models.map(({ vertices }) => vertices)];
      return { step: (frame) => frames.materials(frame, programs, textures, buffers, matrices, tints) };
    }
    return {
      step(frame) {
        context.clear();
        for (let i = 0; i < DRAWS; i++) {
          const odd = (i & 1) === 1;
          const { vertices } = models[i & 3];
          context.setProgram(programs[i & 7]);
          context.setTextureAt(0, textures[(i * 3 + frame) & 7]);
          context.setVertexBufferAt(0, vertices, 0, "float2");
          context.setVertexBufferAt(1, vertices, 2, "float2");
          context.setBlendFactors("one", odd ? "one" : "oneMinusSourceAlpha");
          context.setStencilActions("frontAndBack", odd ? "equal" : "always", odd ? "keep" : "set");
          context.setStencilReferenceValue(odd ? 0 : 1);
          context.setCulling(odd ? "back" : "none");
          context.setProgramConstantsFromMatrix("vertex", 0, matrices[i], true);
          context.setProgramConstantsFromVector("fragment", 0, tints[i]);
          context.drawTriangles(models[0].indices);
        }
        context.present();
      },
    };
  },

  webgl(plain) {
    const { gl } = plain;
    const programs = SWIZZLES.map((swizzle) =>
      plain.useProgram(
        { uniforms: "uniform mat4 matrix;", main: "gl_Position = fromStage3D(matrix * a0); v = a1;" },
        {
          uniforms: "uniform sampler2D image; uniform vec4 tint;",
          main: `color = texture(image, v.xy).${swizzle} * tint;`,
        },
      ),
    );
    const [matrixAt, tintAt] = ["matrix", "tint"].map((name) =>
      programs.map((program) => gl.getUniformLocation(program, name)),
    );
    const textures = range(8).map((seed) => plain.useTexture(TEXTURE_SIZE, cellPixels(TEXTURE_SIZE, seed)));
    const arrays = RADII.map((radius) => plain.useMesh(square(radius)));
    const [matrices, tints] = [translations(), colors()].map((lists) => lists.map((list) => new Float32Array(list)));
    gl.disable(gl.DEPTH_TEST);
    gl.enable(gl.BLEND);
    gl.enable(gl.STENCIL_TEST);
    return {
      step(frame) {
        plain.clear();
        for (let i = 0; i < DRAWS; i++) {
          const odd = (i & 1) === 1;
          gl.useProgram(programs[i & 7]);
          gl.bindTexture(gl.TEXTURE_2D, textures[(i * 3 + frame) & 7]);
          gl.bindVertexArray(arrays[i & 3]);
          gl.blendFunc(gl.ONE, odd ? gl.ONE : gl.ONE_MINUS_SRC_ALPHA);
          gl.stencilFunc(odd ? gl.EQUAL : gl.ALWAYS, odd ? 0 : 1, 255);
          gl.stencilOp(gl.KEEP, gl.KEEP, odd ? gl.KEEP : gl.REPLACE);
          if (odd) gl.enable(gl.CULL_FACE);
          else gl.disable(gl.CULL_FACE);
          gl.uniformMatrix4fv(matrixAt[i & 7], false, matrices[i]);
          gl.uniform4fv(tintAt[i & 7], tints[i]);
          plain.draw(6);
        }
      },
    };
  },
};
