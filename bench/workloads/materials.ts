import { cellPixels, noise, range, square } from "./geometry.ts";
import { cellBitmap, uploadProgram, useMesh } from "./stage3d.ts";
import type { Scene } from "./types.ts";

const DRAWS = 2000;
const TEXTURE_SIZE = 16;
const SWIZZLES = ["xyzw", "yxzw", "xzyw", "yyxw", "xxyw", "yxyw", "xxxw", "yyyw"];
const RADII = [0.02, 0.025, 0.03, 0.035];

const offsets = (): number[][] => range(DRAWS).map((i) => [noise(i, 0) * 2 - 1, noise(i, 1) * 2 - 1, 0, 0]);

/** Every draw changes the program, texture, vertex buffer, blending, stencil and culling. */
export const materials: Scene = {
  flash(flash, context) {
    const programs = SWIZZLES.map((swizzle) =>
      uploadProgram(
        flash,
        context,
        "add op, va0, vc0\nmov v0, va1",
        `tex ft0, v0, fs0 <2d, nearest, clamp, nomip>\nmov oc, ft0.${swizzle}`,
      ),
    );
    const textures = range(8).map((seed) => {
      const texture = context.createTexture(TEXTURE_SIZE, TEXTURE_SIZE, "bgra", false);
      texture.uploadFromBitmapData(cellBitmap(flash, TEXTURE_SIZE, seed));
      return texture;
    });
    const models = RADII.map((radius) => useMesh(flash, context, square(radius)));
    const places = offsets().map(flash.vector);
    context.setSamplerStateAt(0, "clamp", "nearest", "mipnone");
    context.setDepthTest(false, "always");
    if (flash.Frames) {
      const [frames, buffers] = [new flash.Frames(context, models[0].indices), models.map(({ vertices }) => vertices)];
      return { step: (frame) => frames.materials(frame, programs, textures, buffers, places) };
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
          context.setProgramConstantsFromVector("vertex", 0, places[i]);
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
        { uniforms: "uniform vec4 place;", main: "gl_Position = fromStage3D(a0 + place); v = a1;" },
        { uniforms: "uniform sampler2D image;", main: `color = texture(image, v.xy).${swizzle};` },
      ),
    );
    const locations = programs.map((program) => gl.getUniformLocation(program, "place"));
    const textures = range(8).map((seed) => plain.useTexture(TEXTURE_SIZE, cellPixels(TEXTURE_SIZE, seed)));
    const arrays = RADII.map((radius) => plain.useMesh(square(radius)));
    const places = offsets().map((offset) => new Float32Array(offset));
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
          gl.uniform4fv(locations[i & 7], places[i]);
          plain.draw(6);
        }
      },
    };
  },
};
