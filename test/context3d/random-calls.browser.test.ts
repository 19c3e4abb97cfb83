import fc from "fast-check";
import * as molehill from "molehill";
import { AGALMiniAssembler, BitmapData, createContext3D, Matrix3D, Point, Rectangle } from "molehill";
import { expect, onTestFinished, test, vi } from "vitest";
import { solidAtf } from "../atf/write-atf.ts";
import { RED, rigFor } from "../support/rig.ts";

const SEQUENCES = 2000;
const EXPORTS = { ...molehill };

const SHADERS = [
  ["mov op, va0", "mov oc, fc0"],
  ["mov op, va0 / mov v0, va0", "tex oc, v0, fs0 <2d,linear>"],
  ["mov op, va0 / mov v0, va0", "tex oc, v0, fs0 <2d,miplinear,repeat>"],
  ["mov op, va0 / mov v0, va0", "tex oc, v0, fs0 <cube,mipnearest>"],
  ["mov op, va0 / mov v0, va0", "tex oc, v0, fs0 <2d,dxt1>"],
  ["add op, va0, vc[va1.x+2]", "mov oc, fc0 / mov fd.x, fc0.y"],
  ["mov op, va0", "mov oc0, fc0 / mov oc1, fc1"],
  ["add op, va0, iid", "mov oc, fc0"],
  ["mov op, vt0", "mov oc, fc0"],
].map((pair) =>
  pair.map((text, at) => new AGALMiniAssembler().assemble(at ? "fragment" : "vertex", text.replaceAll("/", "\n"), 3)),
);

const ODD_NUMBERS = [0, -1, 1, 2, 3, 5, 15, 16, 64, 65, 0.5, 250, 65536, 2 ** 31, 2 ** 32 + 1, Number.NaN, 1 / 0];
const BYTES = Uint8Array.from({ length: 1024 }, (_, at) => (at % 2 ? 0 : at % 3));
const NUMBERS = Array.from({ length: 256 }, (_, at) => [-1, 1, 0.5, 1, 0.25][at % 5]);

/** Draws arguments from a list of random numbers: mostly sensible ones, so that many draws reach GL. */
function chooser(seeds) {
  let at = 0;
  const next = () => (seeds[at++ % seeds.length] + at * 7919) >>> 0;
  const pick = (list) => list[next() % list.length];
  const rarely = () => next() % 12 === 0;
  return {
    pick,
    flag: () => pick([true, false]),
    number: (...usual) => pick(rarely() ? ODD_NUMBERS : usual),
    name: (constants) => pick(rarely() ? ["", "Less", null] : Object.values(EXPORTS[`Context3D${constants}`])),
    from: (list) => (rarely() ? null : pick(list)),
  };
}

function makeCalls(c, { vertices, indices, programs, textures }) {
  const size = (r) => r.number(1, 4, 4, 4, 8);
  const format = (r) => r.pick(["bgra", r.name("TextureFormat")]);
  const anyOf = (r) => r.pick([...vertices, ...indices, ...programs, ...textures]);
  const draw = (r) => {
    const list = r.from(indices);
    for (let left = r.pick([1, 1, 2, 60]); left > 0; left--) c.drawTriangles(list, 0, -1);
  };
  const bind = (r) => {
    const shader = r.pick([0, 1, 1, 2, 2, 3, 4, 5, 6]);
    c.setProgram(programs[shader]);
    c.setVertexBufferAt(0, r.pick(vertices), 0, r.name("VertexBufferFormat"));
    c.setVertexBufferAt(1, shader === 5 ? r.pick(vertices) : null, 0, "float1");
    c.setTextureAt(0, shader >= 1 && shader <= 4 ? r.pick(textures) : null);
    draw(r);
  };
  const target = (r) =>
    c.setRenderToTexture(r.from(textures), r.flag(), r.number(0, 4), r.number(0, 0, 0, 3), r.number(0, 0, 0, 1));
  const clear = (r) => c.clear(r.number(0, 1), 0, 0, r.number(1), r.number(1), r.number(0), r.number(7, 7, 1, 6));
  return [
    ...[draw, bind, bind, bind, bind, target, clear, clear],
    (r) => [target(r), clear(r), bind(r)],
    (r) => c.configureBackBuffer(r.number(32, 40), r.number(32), r.number(0, 2), r.flag(), r.flag(), r.flag()),
    (r) => [c.present(), clear(r)],
    () => c.setRenderToBackBuffer(),
    (r) => Object.assign(c, { enableErrorChecking: r.flag() }),
    (r) => c.drawTriangles(r.from(indices), r.number(0, 1, 3), r.number(-1, 1, 2)),
    (r) => c.drawTrianglesInstanced(r.from(indices), r.pick([0, 1, 3, -1, 9]), r.number(0), r.number(-1)),
    (r) =>
      c.drawToBitmapData(
        new BitmapData(8, 50),
        r.from([new Rectangle(r.number(0, 30), 2, r.number(9), 99)]),
        new Point(r.number(0, 4), 1),
      ),
    (r) => c.setBlendFactors(r.name("BlendFactor"), r.name("BlendFactor")),
    (r) => c.setColorMask(r.flag(), r.flag(), r.flag(), r.flag()),
    (r) => c.setCulling(r.name("TriangleFace")),
    (r) => c.setFillMode(r.name("FillMode")),
    (r) => c.setDepthTest(r.flag(), r.name("CompareMode")),
    (r) => c.setScissorRectangle(r.from([new Rectangle(r.number(0, 2), r.number(0, 2), r.number(8), r.number(8))])),
    (r) =>
      c.setStencilActions(
        r.name("TriangleFace"),
        r.name("CompareMode"),
        r.name("StencilAction"),
        r.name("StencilAction"),
      ),
    (r) => c.setStencilReferenceValue(r.number(0, 1), r.number(255, 1), r.number(255, 2)),
    (r) => c.setProgram(r.from(programs)),
    (r) => c.setTextureAt(r.number(0, 0, 1), r.from(textures)),
    (r) => c.setSamplerStateAt(r.number(0), r.name("WrapMode"), r.name("TextureFilter"), r.name("MipFilter")),
    (r) => c.setVertexBufferAt(r.number(0, 1), r.from(vertices), r.number(0, 1, 60), r.name("VertexBufferFormat")),
    (r) => c.setProgramConstantsFromVector(r.name("ProgramType"), r.number(0), r.from([NUMBERS]), r.number(-1, 1)),
    (r) => c.setProgramConstantsFromMatrix(r.name("ProgramType"), r.number(0), r.from([new Matrix3D()]), r.flag()),
    (r) => c.setProgramConstantsFromByteArray(r.name("ProgramType"), r.number(0), r.number(2), BYTES, r.number(0, 1)),
    (r) => vertices.push(c.createVertexBuffer(r.number(4), r.number(4, 64), r.name("BufferUsage"))),
    (r) => vertices.push(c.createVertexBufferForInstances(r.number(4), r.number(4), r.number(1, 2))),
    (r) => indices.push(c.createIndexBuffer(r.number(3, 7), r.name("BufferUsage"))),
    (r) => textures.push(c.createTexture(size(r), size(r), format(r), r.flag(), r.number(0, 0, 1))),
    (r) => textures.push(c.createCubeTexture(size(r), format(r), r.flag(), r.number(0, 0, 1))),
    (r) => textures.push(c.createRectangleTexture(r.number(4, 3), r.number(4), format(r), r.flag())),
    (r) => r.pick(programs).upload(r.pick(SHADERS)[0], r.pick(SHADERS)[1]),
    (r) => vertices.at(r.pick([0, -1])).uploadFromVector(r.from([NUMBERS]), r.number(0), r.number(4, 1)),
    (r) => vertices.at(-1).uploadFromByteArray(BYTES, r.number(0, 1), r.number(0), r.number(4, 1)),
    (r) => indices.at(-1).uploadFromVector([0, 1, r.number(2, 3), 3, 2, 1, 0], r.number(0), r.number(3, 7)),
    (r) => r.pick(indices).uploadFromByteArray(BYTES, r.number(0), r.number(0, 1), r.number(3)),
    (r) =>
      r
        .pick(textures)
        .uploadFromBitmapData(r.from([new BitmapData(r.pick([1, 4, 9]), 4)]), r.number(0, 1), r.number(0, 1)),
    (r) => textures.at(-1).uploadFromByteArray(BYTES, r.number(0, 1), r.number(0, 1), r.number(0, 1)),
    (r) => {
      const file = solidAtf({
        width: 4,
        levels: r.pick([1, 3]),
        cube: r.flag(),
        alpha: r.pick([undefined, 9]),
        color: () => 31,
      });
      r.pick(textures).uploadCompressedTextureFromByteArray?.(file, r.number(0));
    },
    (r) => anyOf(r).dispose(),
    (r) => r.pick([1, 2, 3, 4, 5]) === 1 && c.dispose(r.flag()),
  ];
}

function makeResources({ context, quad, clockwise }) {
  const programs = SHADERS.slice(0, -1).map((pair) => {
    const program = context.createProgram();
    program.upload(...pair);
    return program;
  });
  const bitmap = new BitmapData(4, 4);
  const flat = ["bgra", "bgra", "rgbaHalfFloat", "bgrPacked565", "compressed"].map((format) =>
    context.createTexture(4, 4, format, true),
  );
  const cube = context.createCubeTexture(4, "bgra", true);
  for (let level = 0; level < 3; level++) {
    for (const texture of flat) texture.uploadFromBitmapData(bitmap, level);
    for (let side = 0; side < 6; side++) cube.uploadFromBitmapData(bitmap, side, level);
  }
  return { vertices: [quad()], indices: [clockwise], programs, textures: [...flat, cube] };
}

function resetState(context) {
  context.setRenderToBackBuffer();
  context.setBlendFactors("one", "zero");
  context.setColorMask(true, true, true, true);
  context.setCulling("none");
  context.setFillMode("solid");
  context.setDepthTest(true, "less");
  context.setScissorRectangle(null);
  context.setStencilActions();
  for (let slot = 0; slot < 16; slot++) {
    context.setTextureAt(slot, null);
    context.setVertexBufferAt(slot, null);
  }
}

test("any sequence of calls succeeds or throws a numbered error, GL reports none, and a triangle still draws", () => {
  const warn = vi.spyOn(console, "warn").mockImplementation(() => {});
  onTestFinished(() => warn.mockRestore());
  const canvas = document.createElement("canvas");
  const freshRig = () => rigFor(createContext3D(canvas, { profile: "standardExtended" }));
  let rig = freshRig();
  const gl = canvas.getContext("webgl2");
  const drawElements = vi.spyOn(gl, "drawElements");
  const errorIDs = new Set();

  const step = fc.tuple(fc.nat(), fc.array(fc.nat(), { minLength: 8, maxLength: 8 }));
  const property = fc.property(fc.array(step, { maxLength: 40, size: "max" }), (steps) => {
    const resources = makeResources(rig);
    const calls = makeCalls(rig.context, resources);
    for (const [which, seeds] of steps) {
      try {
        calls[which % calls.length](chooser(seeds));
      } catch (error) {
        if (!error.message.startsWith(`Error #${error.errorID}: `) || !error.hint) throw error;
        errorIDs.add(error.errorID);
      }
    }
    const isAlive = rig.context.driverInfo !== "Disposed";
    if (isAlive) resetState(rig.context);
    rig = isAlive ? rigFor(rig.context) : freshRig();
    rig.fill(RED);
    expect([rig.pixel(), gl.getError()]).toEqual([RED, gl.NO_ERROR]);
    for (const resource of Object.values(resources).flat()) resource.dispose();
    rig.context.present();
    rig.context.clear();
  });
  fc.assert(property, { seed: 11, numRuns: SEQUENCES, unbiased: true });

  // Guards against a generator whose calls all fail in the same few ways, or never reach GL.
  expect(errorIDs.size).toBeGreaterThan(40);
  expect(drawElements.mock.calls.length).toBeGreaterThan(SEQUENCES * 2);
}, 600_000);
