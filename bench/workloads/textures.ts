import { SIZE } from "../contenders/surface.ts";
import { cellPixels, range } from "./geometry.ts";
import { cellBitmap, drawAlone, toByteArray, useViewer } from "./stage3d.ts";
import type { Scene } from "./types.ts";

/** Each frame uploads the other of two pictures, and shows it. */
export function textureUpload(size: number, source: "bitmap" | "bytes"): Scene {
  // Blue is left out, so that taking Flash's B, G, R, A for GL's R, G, B, A shows as a wrong picture.
  const withoutByte = (seed: number, byte: number): Uint32Array =>
    cellPixels(size, seed).map((color) => color & ~(255 << (byte * 8)));
  return {
    flash(flash, context) {
      const indices = useViewer(flash, context);
      const texture = context.createTexture(size, size, "bgra", false);
      const bitmaps = source === "bitmap" ? [0, 1].map((seed) => cellBitmap(flash, size, seed)) : [];
      const bytes = source === "bytes" ? [0, 1].map((seed) => toByteArray(flash, withoutByte(seed, 0))) : [];
      return {
        step(frame) {
          if (source === "bitmap") texture.uploadFromBitmapData(bitmaps[frame & 1]);
          else texture.uploadFromByteArray(bytes[frame & 1], 0);
          context.setTextureAt(0, texture);
          drawAlone(context, indices);
        },
      };
    },

    webgl(plain) {
      plain.useViewer();
      plain.useTexture(size);
      const pictures = [0, 1].map(
        (seed) => new Uint8Array((source === "bytes" ? withoutByte(seed, 2) : cellPixels(size, seed)).buffer),
      );
      return {
        step(frame) {
          plain.upload(size, pictures[frame & 1]);
          plain.clear();
          plain.draw(6);
        },
      };
    },
  };
}

/** The loop in nearly every demo: draw the bitmap at half the size, upload it, and go on down to one pixel. */
export function mipChain(size: number): Scene {
  return {
    flash(flash, context) {
      const indices = useViewer(flash, context, "mipnearest");
      const texture = context.createTexture(size, size, "bgra", false);
      const bitmap = cellBitmap(flash, size, 0);
      return {
        // A demo builds the chain once for each bitmap, so nothing kept from the last frame may help.
        prepare: () => bitmap.setPixel32(0, 0, bitmap.getPixel32(1, 0)),
        step() {
          texture.uploadFromBitmapData(bitmap, 0);
          for (let level = 1; size >> level > 0; level++) {
            const smaller = new flash.BitmapData(size >> level, size >> level, true, 0);
            smaller.draw(bitmap, new flash.Matrix(2 ** -level, 0, 0, 2 ** -level), null, null, null, true);
            texture.uploadFromBitmapData(smaller, level);
            smaller.dispose();
          }
          context.setTextureAt(0, texture);
          drawAlone(context, indices);
        },
      };
    },

    webgl(plain) {
      plain.useViewer();
      plain.useTexture(size, undefined, Math.log2(size) + 1);
      const pixels = new Uint8Array(cellPixels(size, 0).buffer);
      return {
        step() {
          plain.upload(size, pixels);
          plain.gl.generateMipmap(plain.gl.TEXTURE_2D);
          plain.clear();
          plain.draw(6);
        },
      };
    },
  };
}

/** Passes a picture between two textures. AwayJS turns it over each time, so `passes` must be even. */
export function renderToTexture(size: number, passes: number): Scene {
  return {
    flash(flash, context) {
      const indices = useViewer(flash, context);
      const picture = context.createTexture(size, size, "bgra", false);
      picture.uploadFromBitmapData(cellBitmap(flash, size, 0));
      const targets = range(2).map(() => context.createTexture(size, size, "bgra", true));
      return {
        step() {
          context.setTextureAt(0, picture);
          for (let pass = 0; pass < passes; pass++) {
            context.setRenderToTexture(targets[pass & 1]);
            context.clear();
            context.drawTriangles(indices);
            context.setTextureAt(0, targets[pass & 1]);
          }
          context.setRenderToBackBuffer();
          drawAlone(context, indices);
        },
      };
    },

    webgl(plain) {
      const { gl } = plain;
      plain.useViewer();
      const picture = plain.useTexture(size, cellPixels(size, 0));
      const targets = range(2).map(() => {
        const target = { texture: plain.useTexture(size), framebuffer: gl.createFramebuffer() };
        gl.bindFramebuffer(gl.FRAMEBUFFER, target.framebuffer);
        gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, target.texture, 0);
        return target;
      });
      return {
        step() {
          gl.bindTexture(gl.TEXTURE_2D, picture);
          gl.viewport(0, 0, size, size);
          for (let pass = 0; pass < passes; pass++) {
            gl.bindFramebuffer(gl.FRAMEBUFFER, targets[pass & 1].framebuffer);
            plain.clear();
            plain.draw(6);
            gl.bindTexture(gl.TEXTURE_2D, targets[pass & 1].texture);
          }
          gl.bindFramebuffer(gl.FRAMEBUFFER, null);
          gl.viewport(0, 0, SIZE, SIZE);
          plain.clear();
          plain.draw(6);
        },
      };
    },
  };
}

/** Draws a square, and reads the whole back buffer into a bitmap. */
export const readback: Scene = {
  flash(flash, context) {
    const indices = useViewer(flash, context);
    const texture = context.createTexture(SIZE, SIZE, "bgra", false);
    texture.uploadFromBitmapData(cellBitmap(flash, SIZE, 0));
    context.setTextureAt(0, texture);
    const bitmap = new flash.BitmapData(SIZE, SIZE, true, 0);
    return {
      step() {
        context.clear();
        context.drawTriangles(indices);
        context.drawToBitmapData(bitmap);
        context.present();
      },
    };
  },

  webgl(plain) {
    const { gl } = plain;
    plain.useViewer();
    plain.useTexture(SIZE, cellPixels(SIZE, 0));
    const pixels = new Uint8Array(SIZE * SIZE * 4);
    return {
      step() {
        plain.clear();
        plain.draw(6);
        gl.readPixels(0, 0, SIZE, SIZE, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
      },
    };
  },
};
