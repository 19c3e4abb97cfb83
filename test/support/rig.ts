import { AGALMiniAssembler, BitmapData, createContext3D } from "molehill";
import { expect, onTestFinished } from "vitest";

export const RED = [255, 0, 0];
export const GREEN = [0, 255, 0];
export const BLUE = [0, 0, 255];
export const BLACK = [0, 0, 0];
export const WHITE = [255, 255, 255];

/** Matches an error by Flash's number and, if given, its class. */
export function flashError(errorID, name = undefined) {
  return expect.objectContaining({ errorID, ...(name && { name }) });
}

export function bitmapOf(width, height, argb) {
  return new BitmapData(width, height, true, argb);
}

/**
 * A context for one test: error checking on, 32x32 with depth and stencil, cleared to black.
 * When the test ends it checks that WebGL reported no error.
 */
export function makeRig({ size = 32, antiAlias = 0, checking = true, canvas = undefined, ...options } = {}) {
  const element = canvas ?? document.createElement("canvas");
  const first = createContext3D(element, options);
  const gl = element.getContext("webgl2");
  onTestFinished(() => {
    const error = gl.getError();
    gl.getExtension("WEBGL_lose_context")?.loseContext();
    expect(error).toBe(gl.NO_ERROR);
  });
  return Object.assign(rigFor(first, { size, antiAlias, checking }), { canvas: element, gl });
}

export function rigFor(context, { size = 32, antiAlias = 0, checking = true } = {}) {
  context.enableErrorChecking = checking;
  context.configureBackBuffer(size, size, antiAlias);
  context.clear();

  const program = (vertex, fragment, version = 1) =>
    new AGALMiniAssembler().assemble2(context, version, vertex.replaceAll("/", "\n"), fragment.replaceAll("/", "\n"));
  const vertices = (words, data) => {
    const buffer = context.createVertexBuffer(data.length / words, words);
    buffer.uploadFromVector(data, 0, data.length / words);
    return buffer;
  };
  const indices = (data) => {
    const buffer = context.createIndexBuffer(data.length);
    buffer.uploadFromVector(data, 0, data.length);
    return buffer;
  };
  /** A clockwise quad of x, y, z, u, v. */
  const quad = ({ left = -1, right = 1, top = 1, bottom = -1, z = 0.5, uv = 1 } = {}) =>
    vertices(5, [left, top, z, 0, 0, right, top, z, uv, 0, right, bottom, z, uv, uv, left, bottom, z, 0, uv]);
  const clockwise = indices([0, 1, 2, 0, 2, 3]);
  const anticlockwise = indices([0, 2, 1, 0, 3, 2]);
  const solid = program("mov op, va0", "mov oc, fc0");

  /** Binds all that a flat-coloured quad needs, and nothing else. */
  const useSolid = ([red, green, blue, alpha = 255], shape = {}) => {
    context.setProgram(solid);
    context.setTextureAt(0, null);
    context.setVertexBufferAt(0, quad(shape), 0, "float3");
    context.setVertexBufferAt(1, null);
    context.setProgramConstantsFromVector("fragment", 0, [red / 255, green / 255, blue / 255, alpha / 255]);
  };
  const useTexture = (texture, flags = "2d", shape = {}) => {
    const buffer = quad(shape);
    context.setProgram(program("mov op, va0 / mov v0, va1", `tex oc, v0, fs0 <${flags}>`));
    context.setTextureAt(0, texture);
    context.setVertexBufferAt(0, buffer, 0, "float3");
    context.setVertexBufferAt(1, buffer, 3, "float2");
  };
  const draw = () => context.drawTriangles(clockwise);
  const read = (transparent = false) => {
    const bitmap = new BitmapData(context.backBufferWidth, context.backBufferHeight, transparent);
    context.drawToBitmapData(bitmap);
    return bitmap;
  };

  return {
    context,
    program,
    vertices,
    indices,
    quad,
    clockwise,
    anticlockwise,
    useSolid,
    useTexture,
    draw,
    read,
    fill(color, shape = {}) {
      useSolid(color, shape);
      context.drawTriangles(shape.anticlockwise ? anticlockwise : clockwise);
    },
    show(texture, flags = "2d", shape = {}) {
      useTexture(texture, flags, shape);
      draw();
    },
    /** Fills the picture with what a cube holds in one direction. */
    showCube(texture, direction, flags = "") {
      useSolid(BLACK);
      context.setProgram(
        program("mov op, va0 / mul vt0, va0, vc1 / add v0, vt0, vc0", `tex oc, v0, fs0 <cube ${flags}>`),
      );
      // The direction varies a little, so that a bias has a level of detail to add to.
      context.setProgramConstantsFromVector("vertex", 0, [...direction, 0, 0.05, 0.05, 0, 0]);
      context.setTextureAt(0, texture);
      draw();
    },
    pixel: (x = 16, y = 16) => rgbOf(read().getPixel(x, y)),
  };
}

export function rgbOf(color) {
  return [(color >> 16) & 255, (color >> 8) & 255, color & 255];
}

/** Matches a colour to within `tolerance` in each channel. */
export function near(color, tolerance = 1) {
  return color.map((wanted) => expect.toSatisfy((value) => Math.abs(value - wanted) <= tolerance, `near ${wanted}`));
}

/** The smallest box round the pixels of one colour: left, top, right and bottom, all inclusive. */
export function boundsOf(bitmap, color) {
  const { left, top, right, bottom } = bitmap.getColorBoundsRect(0xffffff, color);
  return [left, top, right - 1, bottom - 1];
}

/** Counts the calls that reach one WebGL context, by name. They still run. */
export function countCalls(gl) {
  const counts = {};
  for (const name of Object.getOwnPropertyNames(WebGL2RenderingContext.prototype)) {
    const method = Object.getOwnPropertyDescriptor(WebGL2RenderingContext.prototype, name).value;
    if (typeof method !== "function" || name === "constructor") continue;
    gl[name] = (...args) => {
      counts[name] = (counts[name] ?? 0) + 1;
      return method.apply(gl, args);
    };
  }
  return counts;
}

/** Keeps the set of GL objects that have been created and not deleted. */
export function trackObjects(gl) {
  const live = new Set();
  for (const kind of [
    "Buffer",
    "Texture",
    "Program",
    "Shader",
    "Sampler",
    "Framebuffer",
    "Renderbuffer",
    "VertexArray",
  ]) {
    const [create, remove] = [gl[`create${kind}`].bind(gl), gl[`delete${kind}`].bind(gl)];
    gl[`create${kind}`] = (...args) => {
      const object = create(...args);
      live.add(object);
      return object;
    };
    gl[`delete${kind}`] = (object) => {
      live.delete(object);
      remove(object);
    };
  }
  return live;
}
