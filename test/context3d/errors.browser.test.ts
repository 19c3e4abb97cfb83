import {
  AGALMiniAssembler,
  Bitmap,
  BitmapData,
  ByteArray,
  Context3D,
  CubeTexture,
  createContext3D,
  IndexBuffer3D,
  Point,
  Program3D,
  Rectangle,
  Stage3D,
  Texture,
  Vector3D,
  VertexBuffer3D,
} from "molehill";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { solidAtf } from "../atf/write-atf.ts";
import { BLACK, bitmapOf, flashError, GREEN, makeRig, RED } from "../support/rig.ts";

const assemble = (stage, text) => new AGALMiniAssembler().assemble(stage, text);
const flat = (context, format = "bgra", size = 4) => context.createTexture(size, size, format, false);
const cube = (context) => context.createCubeTexture(4, "bgra", false);
const rectangle = (context) => context.createRectangleTexture(4, 4, "bgra", false);
const atf = (options) => solidAtf({ width: 4, levels: 1, color: () => 0, ...options });
const times = (count, make) => Array.from({ length: count }, make);

function filled(texture) {
  texture.uploadFromBitmapData(bitmapOf(4, 4, 0xffffffff));
  return texture;
}

function disposed(resource) {
  resource.dispose();
  return resource;
}

function thrownBy(call) {
  try {
    call();
  } catch (error) {
    return error;
  }
}

describe("a bad argument throws, whether or not errors are checked", () => {
  test.each([
    [2004, "Error", (c) => c.createVertexBuffer(4, -1)],
    [2004, "Error", (c) => c.createTexture(4, 4, "bgra", false, -1)],
    [2006, "RangeError", (c) => c.setTextureAt(16, null)],
    [2006, "RangeError", (c) => c.setVertexBufferAt(-1, null)],
    [2006, "RangeError", (c) => c.setSamplerStateAt(16, "clamp", "nearest", "mipnone")],
    [2007, "TypeError", (c) => c.drawTriangles(null)],
    [2007, "TypeError", (c) => c.drawToBitmapData(null)],
    [2007, "TypeError", (c) => c.setCulling(null)],
    [2007, "TypeError", (c) => c.setProgramConstantsFromMatrix("vertex", 0, null)],
    [2007, "TypeError", (c) => c.createProgram().upload(null, null)],
    [2007, "TypeError", (c) => disposed(flat(c)).uploadFromByteArray(null, 0)],
    [2008, "ArgumentError", (c) => c.setProgramConstantsFromVector("Vertex", 0, [])],
    [2008, "ArgumentError", (c) => c.createTexture(0, 0, "rgba", false)],
    [2008, "ArgumentError", (c) => c.createIndexBuffer(3, "static")],
    [2015, "ArgumentError", (c) => flat(c).uploadFromBitmapData(disposed(new BitmapData(4, 4)))],
    [1034, "TypeError", (c) => c.setVertexBufferAt(0, c.createIndexBuffer(3))],
    [1034, "TypeError", (c) => c.drawTriangles(c.createVertexBuffer(3, 3))],
    [1034, "TypeError", (c) => c.setTextureAt(0, new BitmapData(4, 4))],
    [1034, "TypeError", (c) => flat(c).uploadFromBitmapData({ width: 4, height: 4 })],
    [1034, "TypeError", (c) => c.createProgram().upload("mov op, va0", "mov oc, fc0")],
    [3612, "ArgumentError", (c) => c.createProgram().upload(ByteArray.from(new Uint8Array(31)), new Uint8Array(31))],
    [3615, "ArgumentError", (c) => c.createProgram().upload(new ByteArray(), new ByteArray())],
    [3669, "RangeError", (c) => c.createVertexBuffer(2, 2).uploadFromVector([1, 2, 3], 0, 2)],
    [3669, "RangeError", (c) => c.createVertexBuffer(2, 1).uploadFromVector([1, 2, 3], 1, 2)],
    [3669, "RangeError", (c) => c.createVertexBuffer(2, 1).uploadFromByteArray(new Uint8Array(8), 1, 0, 2)],
    [3669, "RangeError", (c) => c.createIndexBuffer(3).uploadFromVector([0, 1, 2], 0, -1)],
    [3669, "RangeError", (c) => c.setProgramConstantsFromVector("vertex", 0, [1, 2, 3, 4], 2)],
    [3669, "RangeError", (c) => c.setProgramConstantsFromByteArray("vertex", 0, -1, new Uint8Array(16), 0)],
    [3669, "RangeError", (c) => flat(c).uploadFromByteArray(new Uint8Array(64), 1)],
    [3669, "RangeError", (c) => flat(c, "compressed").uploadCompressedTextureFromByteArray(atf(), 9999)],
    [3670, "ArgumentError", (c) => c.createVertexBuffer(65537, 1)],
    [3670, "ArgumentError", (c) => c.createVertexBuffer(1, 65)],
    [3670, "ArgumentError", (c) => c.createIndexBuffer(0xf0000)],
    [3671, "ArgumentError", (c) => c.createVertexBuffer(0.9, 1)],
    [3671, "ArgumentError", (c) => c.createIndexBuffer(Number.NaN)],
    [3673, "ArgumentError", (c) => cube(c).uploadFromByteArray(new Uint8Array(1), 0, 6, 9)],
    [3674, "ArgumentError", (c) => flat(c).uploadFromByteArray(new Uint8Array(1), 0, 3)],
    [3675, "ArgumentError", (c) => flat(c).uploadCompressedTextureFromByteArray(atf(), 0)],
    [3677, "ArgumentError", (c) => flat(c).uploadCompressedTextureFromByteArray(new Uint8Array(99), 0)],
    [3679, "ArgumentError", (c) => flat(c, "compressed", 8).uploadCompressedTextureFromByteArray(atf(), 0)],
    [3681, "ArgumentError", (c) => c.createTexture(64, 0, "bgra", false)],
    [3681, "ArgumentError", (c) => c.createRectangleTexture(-4, 4, "bgra", false)],
    [3681, "ArgumentError", (c) => c.createCubeTexture(Number.POSITIVE_INFINITY, "bgra", false)],
    [3682, "ArgumentError", (c) => c.createTexture(64, 48, "bgra", false)],
    [3683, "ArgumentError", (c) => c.createTexture(4096, 4, "bgra", false)],
    [3691, "Error", (c) => times(4097, () => c.createIndexBuffer(3))],
    [3691, "Error", (c) => times(22, () => flat(c, "bgra", 2048))],
    [3691, "Error", (c) => times(5, () => c.createVideoTexture())],
    [3705, "ArgumentError", (c) => c.createCubeTexture(2048, "bgra", false)],
    [3711, "ArgumentError", (c) => c.createTexture(4, 4, "bgra", false, 3)],
    [3745, "ArgumentError", (c) => c.createTexture(2, 4, "compressed", false)],
    [3759, "ArgumentError", (c) => flat(c, "rgbaHalfFloat")],
    [3762, "ArgumentError", (c) => c.createRectangleTexture(4, 4, "compressed", false)],
    [3766, "ArgumentError", (c) => c.createRectangleTexture(2049, 4, "bgra", false)],
    [3770, "ArgumentError", (c) => c.setRenderToTexture(flat(c), false, 0, 0, 4)],
    [3771, "ArgumentError", (c) => c.setRenderToTexture(flat(c), false, 0, 1)],
    [3772, "ArgumentError", (c) => c.setRenderToTexture(cube(c), false, 0, 6)],
    [3773, "ArgumentError", (c) => c.setRenderToTexture(rectangle(c), false, 0, -1)],
    [3779, "ArgumentError", (c) => c.setRenderToTexture(flat(c), false, 0, 0, 1)],
    [3787, "Error", (c) => c.createVertexBufferForInstances(1, 1, 1)],
    [3791, "ArgumentError", (c) => flat(c).uploadFromBitmapDataAsync(new BitmapData(2, 2), 1)],
    [3802, "Error", (c) => c.drawToBitmapData(new BitmapData(4, 4), new Rectangle(0, 0, Number.NaN, 4))],
    [3802, "Error", (c) => c.drawToBitmapData(new BitmapData(4, 4), null, new Point(-1, 0))],
  ])("#%d, %s: %s", (errorID, name, call) => {
    const { context, fill, useSolid, pixel } = makeRig({ checking: false });
    useSolid(RED);
    const error = thrownBy(() => call(context));
    expect(error).toEqual(flashError(errorID, name));
    expect(error.message).toMatch(new RegExp(`^Error #${errorID}: [^%]+$`));
    expect(error.stack).toContain(error.hint);
    fill(GREEN);
    expect(pixel()).toEqual(GREEN);
  });
});

describe("a bad draw throws when errors are checked, and is skipped with one warning when they are not", () => {
  const target = (rig, texture, ...settings) => {
    rig.context.setRenderToTexture(texture, ...settings);
    rig.context.clear();
  };
  const outputs = ({ context }, ...textures) => {
    for (const [slot, texture] of textures.entries()) context.setRenderToTexture(texture, false, 0, 0, slot);
  };
  const stream = ({ context }, ...binding) => context.setVertexBufferAt(...binding);

  const CASES = [
    [3600, "setProgram", (r) => r.context.setProgram(null)],
    [3600, "upload", (r) => r.context.setProgram(r.context.createProgram())],
    [3600, "disposed", (r) => r.context.setProgram(disposed(r.program("mov op, va0", "mov oc, fc0")))],
    [3601, "disposed", (r) => r.clockwise.dispose()],
    [3601, "Upload", (r) => () => r.context.drawTriangles(r.context.createIndexBuffer(3))],
    [3601, "another Context3D", (r) => () => r.context.drawTriangles(makeRig().clockwise)],
    [3602, "firstIndex", (r) => () => r.context.drawTriangles(r.clockwise, -3, 1)],
    [3603, "firstIndex counts indices", (r) => () => r.context.drawTriangles(r.clockwise, 0, 6)],
    [3605, "Upload", (r) => r.useTexture(flat(r.context))],
    [3605, "another Context3D", (r) => r.useTexture(filled(flat(makeRig().context)))],
    [3607, "setVertexBufferAt(5, null)", (r) => stream(r, 5, r.quad())],
    [3608, "Upload", (r) => stream(r, 0, r.context.createVertexBuffer(4, 4))],
    [3608, "disposed", (r) => stream(r, 0, disposed(r.quad()))],
    [3609, "reach 3", (r) => stream(r, 0, r.vertices(1, [0, 0, 0]), 0, "float1")],
    [3610, "5-word", (r) => stream(r, 0, r.quad(), 3, "float3")],
    [3611, "va0", (r) => stream(r, 0, null)],
    [3663, "setTextureAt(0, texture)", (r) => r.useTexture(null)],
    [3663, "disposed", (r) => r.useTexture(disposed(filled(flat(r.context))))],
    [
      3695,
      "fs0 and fs1",
      (r) => {
        const texture = filled(flat(r.context));
        r.useTexture(texture);
        r.context.setTextureAt(1, texture);
        const both = "tex ft0, v0, fs0 <2d> / tex ft1, v0, fs1 <2d,linear> / add oc, ft0, ft1";
        r.context.setProgram(r.program("mov op, va0 / mov v0, va1", both));
      },
    ],
    [3697, "setTextureAt(2, null)", (r) => r.context.setTextureAt(2, flat(r.context))],
    [3700, "level 1", (r) => r.useTexture(filled(flat(r.context)), "2d,miplinear")],
    [3706, "32x32", (r) => r.context.setScissorRectangle(new Rectangle(32, 0, 4, 4))],
    [3712, "streamingLevels", (r) => outputs(r, r.context.createTexture(4, 4, "bgra", true, 1))],
    [3728, "colorOutputIndex 0", (r) => outputs(r, null, flat(r.context))],
    [3729, "Output 1", (r) => outputs(r, flat(r.context), flat(r.context, "bgra", 8))],
    [3730, "0 and 1", (r) => outputs(r, ...Array(2).fill(flat(r.context)))],
    [3746, "bgra", (r) => outputs(r, flat(r.context, "compressed"))],
    [3753, "repeat", (r) => r.useTexture(filled(rectangle(r.context)), "2d,repeat")],
    [3754, "<2d>", (r) => r.useTexture(filled(flat(r.context)), "cube")],
    [3755, "mipnone", (r) => r.useTexture(filled(rectangle(r.context)), "2d,1.5")],
    [3763, "dxt5", (r) => r.useTexture(filled(flat(r.context, "compressedAlpha")), "2d,dxt1")],
    [3774, "2 are selected", (r) => outputs(r, filled(flat(r.context)), filled(flat(r.context)))],
    [
      3776,
      "fd",
      (r) => {
        target(r, flat(r.context));
        r.context.setProgram(r.program("mov op, va0", "mov oc, fc0 / mov fd.x, fc0.x", 2));
      },
    ],
    [
      3792,
      "va0",
      (r) => {
        const buffer = r.context.createVertexBufferForInstances(1, 4, 1);
        buffer.uploadFromVector([0, 0, 0, 1], 0, 1);
        stream(r, 0, buffer);
      },
    ],
  ];

  test.each(CASES)("#%d hints at %s", (errorID, hint, spoil) => {
    const warn = vi.spyOn(console, "warn").mockImplementation(() => {});
    onTestFinished(() => warn.mockRestore());
    const rig = makeRig({ profile: "standardExtended" });
    rig.useSolid(RED);
    const draw = spoil(rig) ?? rig.draw;
    const error = thrownBy(draw);
    expect(error).toEqual(flashError(errorID, [3603, 3609, 3610].includes(errorID) ? "RangeError" : "Error"));
    expect(error.hint).toContain(hint);
    rig.context.enableErrorChecking = false;
    draw();
    draw();
    expect(warn).toHaveBeenCalledExactlyOnceWith(expect.stringContaining(error.message));
    rig.context.setRenderToBackBuffer();
    expect(rig.pixel()).toEqual(BLACK);
  });
});

test("Flash's texts are filled in", () => {
  const { context, useSolid, clockwise } = makeRig();
  useSolid(RED);
  expect(String(thrownBy(() => context.drawTriangles(clockwise, 3, 2)))).toBe(
    "RangeError: Error #3603: Not enough indices in this buffer. 2 triangles at offset 3, but there are only 6 indices in buffer.",
  );
  expect(() => flat(context, "bgra", 4096)).toThrow("Error #3683: Texture too big (max is 2048x2048).");
  expect(() => context.setVertexBufferAt(0, context.createVertexBuffer(1, 1), 0, "FLOAT_3")).toThrow(
    "vertexStreamFormat",
  );
});

test("a failed upload names the instruction, and leaves the program as it was", () => {
  const { context, useSolid, program, draw, pixel } = makeRig();
  const solid = program("mov op, va0", "mov oc, fc0");
  useSolid(RED);
  context.setProgram(solid);
  const error = thrownBy(() =>
    solid.upload(assemble("vertex", "m44 op, vt0, vc0"), assemble("fragment", "mov oc, fc1")),
  );
  expect(error).toEqual(flashError(3647, "Error"));
  expect(error.hint).toContain("m44 op, vt0, vc0");
  draw();
  expect(pixel()).toEqual(RED);
});

test("a refused back buffer leaves the context unconfigured, and it recovers", () => {
  const { context, fill, pixel } = makeRig();
  for (const size of [31, 0, -64, Number.NaN, 31.9, 16385, 2 ** 32]) {
    context.configureBackBuffer(32, 32, 0);
    expect(() => context.configureBackBuffer(size, 100, 0)).toThrow(
      "width of backbuffer is not in allowed range 32 to 16384",
    );
    expect(() => context.configureBackBuffer(100, size, 0)).toThrow(flashError(3781));
    expect(context.backBufferWidth).toBe(0);
  }
  expect(() => context.clear()).toThrow(flashError(3698));
  expect(() => context.present()).toThrow(flashError(3692));
  context.configureBackBuffer(0, 0, 0, false);
  context.configureBackBuffer(32.7, 32, -5);
  context.clear();
  fill(RED);
  expect([context.backBufferWidth, pixel()]).toEqual([32, RED]);
});

test("the largest back buffer can be lowered, but not below the current one", () => {
  const { context } = makeRig({ size: 64 });
  context.maxBackBufferWidth = 1;
  context.maxBackBufferHeight = 1e6;
  expect([context.maxBackBufferWidth, context.maxBackBufferHeight]).toEqual([64, 16384]);
  expect(() => context.configureBackBuffer(65, 64, 0)).toThrow("32 to 64");
});

test("a frame holds 32768 draws, unless limits are ignored", () => {
  const { context, useSolid, draw } = makeRig({ checking: false });
  useSolid(RED, { right: -1 });
  times(32768, draw);
  expect(draw).toThrow(flashError(3690));
  context.ignoreResourceLimits = true;
  draw();
  expect(times(4200, () => context.createProgram())).toHaveLength(4200);
});

test.each([
  ["baselineConstrained", [3782, 3683, 3759, 3779, 3787]],
  ["baseline", [3683, 3759, 3779, 3787]],
  ["baselineExtended", [3759, 3779, 3787]],
  ["standardConstrained", [3779, 3787]],
  ["standard", [3787]],
  ["standardExtended", [3784]],
])("the profile %s refuses %j", (profile, refused) => {
  const { context } = makeRig({ profile });
  const attempts = [
    () => rectangle(context),
    () => flat(context, "bgra", 4096),
    () => flat(context, "rgbaHalfFloat"),
    () => context.setRenderToTexture(null, false, 0, 0, 1),
    () => context.createVertexBufferForInstances(1, 1, 0),
  ];
  expect(context.profile).toBe(profile);
  expect(attempts.flatMap((attempt) => thrownBy(attempt)?.errorID ?? [])).toEqual(refused);
});

test.each([Context3D, Stage3D, Program3D, VertexBuffer3D, IndexBuffer3D, Texture, CubeTexture])(
  "%o cannot be constructed",
  (Class) => {
    expect(() => new Class()).toThrow(flashError(2012, "ArgumentError"));
  },
);

test("a canvas without WebGL2 gives #3702 and says why", () => {
  const canvas = document.createElement("canvas");
  canvas.getContext("2d");
  const error = thrownBy(() => createContext3D(canvas));
  expect([error.message, error.hint]).toEqual([
    "Error #3702: Context3D not available.",
    expect.stringContaining("WebGL2"),
  ]);
});

test("programs count towards their 16 MiB even when their bytecode is the same, and a refusal changes nothing", () => {
  const { context } = makeRig();
  const vertex = assemble("vertex", `${"mov vt0, va0\n".repeat(199)}mov op, vt0`);
  const fragment = assemble("fragment", `${"mov ft0, fc0\n".repeat(199)}mov oc, ft0`);
  const upload = () => context.createProgram().upload(vertex, fragment);
  const kept = [];
  const room = Math.floor((16 * 2 ** 20 - 2 * (7 + 24)) / (vertex.length + fragment.length));
  times(room, () => {
    kept.push(context.createProgram());
    kept.at(-1).upload(vertex, fragment);
  });
  const bytes = context.totalGPUMemory;
  expect(upload).toThrow(flashError(3691));
  expect(context.totalGPUMemory).toBe(bytes);
  kept[0].upload(vertex, fragment);
  kept[0].dispose();
  expect(upload).not.toThrow();
});

test.each([
  ["Pass its bitmapData, not this Bitmap.", (c) => flat(c).uploadFromBitmapData(new Bitmap())],
  [
    "Pass its bitmapData, not this Bitmap.",
    () => new BitmapData(4, 4).copyPixels(new Bitmap(), new Rectangle(), new Point()),
  ],
  ["Pass its bitmapData, not this Bitmap.", () => new BitmapData(4, 4).compare(new Bitmap())],
  [
    "Pass its agalcode, not this AGALMiniAssembler.",
    (c) => c.createProgram().upload(...times(2, () => new AGALMiniAssembler())),
  ],
  ["Pass a Vector, not this Vector3D.", (c) => c.setProgramConstantsFromVector("vertex", 0, new Vector3D(3, 4))],
  [
    "Pass a Vector, not this ByteArray.",
    (c) => c.createVertexBuffer(1, 1).uploadFromVector(ByteArray.from(new Uint8Array(4)), 0, 1),
  ],
  [
    "Pass a Vector, not this ByteArray.",
    (c) => c.createIndexBuffer(3).uploadFromVector(ByteArray.from(new Uint8Array(6)), 0, 3),
  ],
])("a likely mix-up is #1034 with the hint: %s", (hint, call) => {
  expect(() => call(makeRig().context)).toThrow(expect.objectContaining({ errorID: 1034, hint }));
});
