import "molehill/atf";
import fc from "fast-check";
import { expect, test } from "vitest";
import { decodeDxt } from "../../src/atf/index.ts";
import { bgraInterleaved } from "./jpeg-xr-images.ts";
import { pixelAt, readAtf } from "./read-atf.ts";
import { AtfFormat, writeAtf } from "./write-atf.ts";

const SIDE = 128;

test("one import is enough for JPEG XR in a browser", () => {
  const [{ data }] = readAtf(
    writeAtf({ format: AtfFormat.RGBA, width: 8, records: () => [bgraInterleaved] }),
    "bgra",
    8,
  );
  expect(pixelAt(data, 8 * 2 + 1)).toEqual([30, 60, 200, 207]);
});

/** What the browser's own GL makes of compressed blocks. */
function decodedByGl(gl, format, blocks) {
  const program = gl.createProgram();
  for (const [type, source] of [
    [gl.VERTEX_SHADER, "void main() { gl_Position = vec4(ivec2(gl_VertexID & 1, gl_VertexID >> 1) * 4 - 1, 0, 1); }"],
    [
      gl.FRAGMENT_SHADER,
      "uniform highp sampler2D t; out highp vec4 c; void main() { c = texelFetch(t, ivec2(gl_FragCoord), 0); }",
    ],
  ]) {
    const shader = gl.createShader(type);
    gl.shaderSource(shader, `#version 300 es\n${source}`);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
  }
  gl.linkProgram(program);
  gl.useProgram(program);
  gl.bindTexture(gl.TEXTURE_2D, gl.createTexture());
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.NEAREST);
  gl.compressedTexImage2D(gl.TEXTURE_2D, 0, format, SIDE, SIDE, 0, blocks);
  gl.drawArrays(gl.TRIANGLES, 0, 3);
  const rgba = new Uint8Array(4 * SIDE * SIDE);
  gl.readPixels(0, 0, SIDE, SIDE, gl.RGBA, gl.UNSIGNED_BYTE, rgba);
  return rgba;
}

// S3TC leaves the rounding of its in-between colours to the implementation; ETC is exact.
test.for([
  ["COMPRESSED_RGBA_S3TC_DXT1_EXT", "s3tc", false, 0, 2],
  ["COMPRESSED_RGBA_S3TC_DXT5_EXT", "s3tc", true, 0, 2],
  ["COMPRESSED_RGB8_ETC2", "etc", false, 3, 0],
  ["COMPRESSED_RGBA8_ETC2_EAC", "etc", true, 3, 0],
])("random %s blocks decode as GL decodes them", ([name, family, alpha, record, tolerance], { skip }) => {
  const canvas = Object.assign(document.createElement("canvas"), { width: SIDE, height: SIDE });
  const gl = canvas.getContext("webgl2", { antialias: false, premultipliedAlpha: false });
  const extension = gl.getExtension(`WEBGL_compressed_texture_${family}`);
  skip(!extension, `this GL has no ${family}`);
  const length = (SIDE * SIDE) / (alpha ? 1 : 2);
  const [blocks] = fc.sample(fc.noBias(fc.uint8Array({ minLength: length, maxLength: length })), {
    seed: 13,
    numRuns: 1,
  });
  const format = alpha ? AtfFormat.RAW_COMPRESSED_ALPHA : AtfFormat.RAW_COMPRESSED;
  const file = writeAtf({ format, width: SIDE, records: () => ({ [record]: blocks }) });
  const ours = decodeDxt(readAtf(file, alpha ? "compressedAlpha" : "compressed", SIDE)[0]);
  const theirs = decodedByGl(gl, extension[name], blocks);
  expect(ours.reduce((worst, value, i) => Math.max(worst, Math.abs(value - theirs[i])), 0)).toBeLessThanOrEqual(
    tolerance,
  );
});
