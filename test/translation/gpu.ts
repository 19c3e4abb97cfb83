import { toGLSL } from "molehill/agal";
import { CORNERS, TEXTURES } from "./samples.ts";

// Context3D reads back only bytes, so these tests drive WebGL2 themselves to get floats out of our GLSL.

export const MAX_SAMPLES = 12;

/** Each sample is a triangle in a square of its own, which covers the square's first 2x2 pixels. */
const SQUARE = 4;
const WIDTH = SQUARE * MAX_SAMPLES;
const NOT_DRAWN = -12345;

const gl = new OffscreenCanvas(1, 1).getContext("webgl2");
if (!gl?.getExtension("EXT_color_buffer_float")) throw new Error("These tests need WebGL2 with float targets.");

export const RENDERER = gl.getParameter(gl.getExtension("WEBGL_debug_renderer_info").UNMASKED_RENDERER_WEBGL);

function link({ vertex, fragment }, captured = []) {
  const program = gl.createProgram();
  const shaders = [gl.VERTEX_SHADER, gl.FRAGMENT_SHADER].map((type, at) => {
    const shader = gl.createShader(type);
    gl.shaderSource(shader, at ? fragment : vertex);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
    return shader;
  });
  gl.transformFeedbackVaryings(program, captured, gl.INTERLEAVED_ATTRIBS);
  gl.linkProgram(program);
  if (!gl.getProgramParameter(program, gl.LINK_STATUS)) {
    throw new Error([...shaders.map((shader) => gl.getShaderInfoLog(shader)), gl.getProgramInfoLog(program)].join(""));
  }
  for (const shader of shaders) gl.deleteShader(shader);
  return program;
}

function makeTarget(format) {
  const texture = gl.createTexture();
  gl.bindTexture(gl.TEXTURE_2D, texture);
  gl.texStorage2D(gl.TEXTURE_2D, 1, format, WIDTH, SQUARE);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.NEAREST);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MAG_FILTER, gl.NEAREST);
  return texture;
}

function makeFramebuffer(colors, depth) {
  const framebuffer = gl.createFramebuffer();
  gl.bindFramebuffer(gl.FRAMEBUFFER, framebuffer);
  for (let at = 0; at < colors; at++) {
    gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0 + at, gl.TEXTURE_2D, makeTarget(gl.RGBA32F), 0);
  }
  if (depth) gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.DEPTH_ATTACHMENT, gl.TEXTURE_2D, depth, 0);
  return framebuffer;
}

function upload(target, chains) {
  const texture = gl.createTexture();
  gl.bindTexture(target, texture);
  for (const [side, levels] of chains.entries()) {
    const face = target === gl.TEXTURE_2D ? target : gl.TEXTURE_CUBE_MAP_POSITIVE_X + side;
    for (const [level, { width, height, data }] of levels.entries()) {
      gl.texImage2D(face, level, gl.RGBA8, width, height, 0, gl.RGBA, gl.UNSIGNED_BYTE, data);
    }
  }
  return { target, texture };
}

const textures = {
  "2d": upload(gl.TEXTURE_2D, [TEXTURES["2d"]]),
  cube: upload(gl.TEXTURE_CUBE_MAP, TEXTURES.cube.sides),
};
const depthTexture = makeTarget(gl.DEPTH_COMPONENT32F);
const outputs = makeFramebuffer(4, depthTexture);
const depthCopy = makeFramebuffer(1);
const copyDepth = link({
  vertex: `#version 300 es
    void main() { gl_Position = vec4(gl_VertexID == 1 ? 3 : -1, gl_VertexID == 2 ? 3 : -1, 0, 1); }`,
  fragment: `#version 300 es
    uniform highp sampler2D depth;
    out highp vec4 color;
    void main() { color = texelFetch(depth, ivec2(gl_FragCoord), 0); }`,
});
const samplerObjects = [gl.createSampler(), gl.createSampler()];
const captureBuffer = gl.createBuffer();
gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
gl.enable(gl.DEPTH_TEST);
gl.depthFunc(gl.ALWAYS);

function setConstants(program, name, values) {
  const location = gl.getUniformLocation(program, name);
  if (location) gl.uniform4fv(location, values);
}

function bindTexture(program, index, { dimension, filter, mip, wrap }) {
  const sampler = samplerObjects[index % 2];
  const within = filter.toUpperCase();
  const between = { mipnone: "", mipnearest: "_MIPMAP_NEAREST", miplinear: "_MIPMAP_LINEAR" }[mip];
  gl.samplerParameteri(sampler, gl.TEXTURE_MAG_FILTER, gl[within]);
  gl.samplerParameteri(sampler, gl.TEXTURE_MIN_FILTER, gl[within + between]);
  gl.samplerParameteri(sampler, gl.TEXTURE_WRAP_S, wrap.startsWith("repeat") ? gl.REPEAT : gl.CLAMP_TO_EDGE);
  gl.samplerParameteri(sampler, gl.TEXTURE_WRAP_T, /repeat(_v)?$/.test(wrap) ? gl.REPEAT : gl.CLAMP_TO_EDGE);
  gl.bindSampler(index, sampler);
  gl.activeTexture(gl.TEXTURE0 + index);
  gl.bindTexture(textures[dimension].target, textures[dimension].texture);
  gl.uniform1i(gl.getUniformLocation(program, `fs${index}`), index);
}

function readAttachment(at) {
  const floats = new Float32Array(WIDTH * 2 * 4);
  gl.readBuffer(gl.COLOR_ATTACHMENT0 + at);
  gl.readPixels(0, 0, WIDTH, 2, gl.RGBA, gl.FLOAT, floats);
  return floats;
}

function readDepth() {
  gl.bindFramebuffer(gl.FRAMEBUFFER, depthCopy);
  gl.useProgram(copyDepth);
  gl.activeTexture(gl.TEXTURE0);
  gl.bindSampler(0, null);
  gl.bindTexture(gl.TEXTURE_2D, depthTexture);
  gl.viewport(0, 0, WIDTH, SQUARE);
  gl.drawArrays(gl.TRIANGLES, 0, 3);
  gl.bindTexture(gl.TEXTURE_2D, null);
  return readAttachment(0);
}

function runVertex({ text, version }, samples, alter) {
  const glsl = toGLSL(text, "mov oc, fc0", { version });
  const names = ["op", ...glsl.uses.vertex.varyings];
  const program = link({ ...glsl, vertex: alter(glsl.vertex) }, ["gl_Position", ...names.slice(1)]);
  const floats = new Float32Array(samples.reduce((sum, { iid }) => sum + iid + 1, 0) * names.length * 4);
  gl.useProgram(program);
  gl.bindBufferBase(gl.TRANSFORM_FEEDBACK_BUFFER, 0, captureBuffer);
  gl.bufferData(gl.TRANSFORM_FEEDBACK_BUFFER, floats, gl.STREAM_COPY);
  gl.enable(gl.RASTERIZER_DISCARD);
  gl.beginTransformFeedback(gl.POINTS);
  for (const inputs of samples) {
    setConstants(program, "vc", inputs.vc0);
    for (const name of glsl.uses.vertex.attributes) gl.vertexAttrib4fv(Number(name.slice(2)), inputs[name]);
    gl.drawArraysInstanced(gl.POINTS, 0, 1, inputs.iid + 1);
  }
  gl.endTransformFeedback();
  gl.disable(gl.RASTERIZER_DISCARD);
  gl.getBufferSubData(gl.TRANSFORM_FEEDBACK_BUFFER, 0, floats);
  gl.deleteProgram(program);

  let row = -1;
  return samples.map(({ iid }) => {
    row += iid + 1;
    const lanes = (at) => [...floats.subarray(4 * (row * names.length + at)).subarray(0, 4)];
    return [Object.fromEntries(names.map((name, at) => [name, lanes(at)]))];
  });
}

function runFragment({ text, version, samplers }, samples, alter) {
  const used = [...new Set(text.match(/\bv\d/g))];
  // A matrix in the varyings reads those after the one that it names.
  const first = Math.min(...used.map((name) => Number(name[1])));
  const varyings = Object.keys(samples[0])
    .filter((name) => /^v\d$/.test(name) && Number(name[1]) >= first)
    .slice(0, 4);
  const vertex = ["mov op, va0", ...varyings.map((name, at) => `mov ${name}, va${at + 1}`)].join("\n");
  const glsl = toGLSL(vertex, text, { version });
  const program = link({ ...glsl, fragment: alter(glsl.fragment) });
  const colors = glsl.uses.fragment.outputs.filter((name) => name !== "fd");
  gl.useProgram(program);
  gl.bindFramebuffer(gl.FRAMEBUFFER, outputs);
  gl.drawBuffers(colors.map((_, at) => gl.COLOR_ATTACHMENT0 + at));
  gl.clearBufferfv(gl.COLOR, 0, Array(4).fill(NOT_DRAWN));
  for (const [index, flags] of samplers) bindTexture(program, index, flags);
  for (let at = 0; at <= varyings.length; at++) {
    gl.enableVertexAttribArray(at);
    gl.vertexAttribPointer(at, 4, gl.FLOAT, false, 16 * (varyings.length + 1), 16 * at);
  }
  for (const [at, inputs] of samples.entries()) {
    const corners = CORNERS.slice(0, 3).map(([x, y]) => [
      [2 * x - 1, 1 - 2 * y, 0.5, 1],
      varyings.map((name) => inputs[name](SQUARE * x - 0.5, SQUARE * y - 0.5)),
    ]);
    gl.bufferData(gl.ARRAY_BUFFER, new Float32Array(corners.flat(3)), gl.STREAM_DRAW);
    setConstants(program, "fc", inputs.fc0);
    gl.viewport(SQUARE * at, 0, SQUARE, SQUARE);
    gl.drawArrays(gl.TRIANGLES, 0, 3);
  }
  for (let at = 0; at <= varyings.length; at++) gl.disableVertexAttribArray(at);
  const pictures = glsl.uses.fragment.outputs.map((name, at) => [
    name,
    name === "fd" ? readDepth() : readAttachment(at),
  ]);
  gl.deleteProgram(program);

  return samples.map((_, sample) =>
    CORNERS.map(([x, y]) => {
      const at = 4 * (y * WIDTH + SQUARE * sample + x);
      const pixel = Object.fromEntries(pictures.map(([name, floats]) => [name, [...floats.subarray(at, at + 4)]]));
      return { ...pixel, killed: pixel.oc[0] === NOT_DRAWN };
    }),
  );
}

/** For each sample, the outputs of its one vertex or four pixels. `alter` may change the GLSL under test. */
export function runOnGpu(program, samples, alter = (glsl) => glsl) {
  const results = (program.stage === "vertex" ? runVertex : runFragment)(program, samples, alter);
  const error = gl.getError();
  if (error) throw new Error(`GL error 0x${error.toString(16)}`);
  return results;
}
