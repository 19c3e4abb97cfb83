import { BitmapData } from "molehill";
import { expect, onTestFinished, test, vi } from "vitest";
import { makeRig } from "../support/rig.ts";

test.each([
  [3607, (rig) => rig.context.setVertexBufferAt(5, rig.vertices(1, [0]), 0, "float1")],
  [3697, (rig) => rig.context.setTextureAt(2, rig.context.createTexture(4, 4, "bgra", false))],
  [3611, (rig) => rig.context.setProgram(rig.program("mul op, va0, va3.w", "mov oc, fc0"))],
])("a lenient context warns once of #%i, and draws", (errorID, slip) => {
  const warn = vi.spyOn(console, "warn").mockImplementation(() => {});
  onTestFinished(() => warn.mockRestore());
  const rig = makeRig({ lenient: true });
  for (const color of [
    [255, 0, 0],
    [0, 255, 0],
  ]) {
    rig.context.clear();
    rig.useSolid(color);
    slip(rig);
    for (let repeat = 0; repeat < 40; repeat++) rig.draw();
    expect(rig.pixel()).toEqual(color);
  }
  expect(warn.mock.calls).toEqual([[expect.stringContaining(`#${errorID}`)]]);
});

test("a lenient context reads a compressed texture with no dxt1 flag, as early Flash did", () => {
  const warn = vi.spyOn(console, "warn").mockImplementation(() => {});
  onTestFinished(() => warn.mockRestore());
  const rig = makeRig({ lenient: true });
  const texture = rig.context.createTexture(4, 4, "compressed", false);
  texture.uploadFromBitmapData(new BitmapData(4, 4, false, 0x00ff00));
  rig.context.clear();
  rig.useTexture(texture, "2d");
  rig.draw();
  expect(rig.pixel()).toEqual([0, 255, 0]);
  expect(warn.mock.calls).toEqual([[expect.stringContaining("#3763")]]);
});

test("a lenient context still refuses a draw that has none of its streams", () => {
  const rig = makeRig({ lenient: true });
  rig.useSolid([255, 0, 0]);
  rig.context.setVertexBufferAt(0, null);
  expect(rig.draw).toThrow("#3611");
});

test("a lenient context reads zeros past the end of a short stream, unless all are short", () => {
  const warn = vi.spyOn(console, "warn").mockImplementation(() => {});
  onTestFinished(() => warn.mockRestore());
  const rig = makeRig({ lenient: true });
  rig.useSolid([0, 0, 255]);
  rig.context.setProgram(rig.program("mov op, va0 / mov v0, va1", "add oc, v0, fc0"));
  rig.context.setVertexBufferAt(1, rig.vertices(3, [1, 0, 0, 1, 0, 0, 1, 0, 0]), 0, "float3");
  rig.draw();
  // The fourth vertex is the bottom left one, and this pixel's centre is 1/32 of the way from it to the diagonal.
  expect([rig.pixel(31, 0), rig.pixel(0, 31)]).toEqual([
    [255, 0, 255],
    [8, 0, 255],
  ]);
  expect(warn.mock.calls).toEqual([[expect.stringContaining("#3609")]]);
  expect(() => rig.context.drawTriangles(rig.indices([0, 1, 4]))).toThrow("#3609");
});
