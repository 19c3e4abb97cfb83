import { ByteArray, Matrix3D } from "molehill";
import { describe, expect, test } from "vitest";
import { BLACK, BLUE, boundsOf, flashError, GREEN, makeRig, near, RED } from "../support/rig.ts";

const CORNERS = [
  [-1, 1, 0.5],
  [1, 1, 0.5],
  [1, -1, 0.5],
  [-1, -1, 0.5],
];

function showAttribute(rig, buffer, offset, format) {
  rig.useSolid(BLACK);
  rig.context.clear();
  rig.context.setProgram(rig.program("mov op, va0 / mov v0, va1", "mov oc, v0"));
  rig.context.setVertexBufferAt(1, buffer, offset, format);
  rig.draw();
  return rig.pixel();
}

describe("vertex buffers", () => {
  test("bytes4 is four unsigned bytes in memory order, read from any offset whatever the endian", () => {
    const rig = makeRig();
    const data = new ByteArray();
    data.writeByte(0);
    for (let vertex = 0; vertex < 4; vertex++) data.writeUnsignedInt(0x3366ccff);
    const buffer = rig.context.createVertexBuffer(4, 1);
    buffer.uploadFromByteArray(data, 1, 0, 4);
    expect(showAttribute(rig, buffer, 0, "bytes4")).toEqual([0x33, 0x66, 0xcc]);
    expect(data.position).toBe(17);
  });

  test("arrays, typed arrays, views and ArrayBuffers all upload alike", () => {
    const rig = makeRig();
    const values = CORNERS.flatMap(() => [0.2, 0.4, 0.6]);
    const padded = new Float32Array([9, ...values]);
    const uploads = [
      (buffer) => buffer.uploadFromVector([...values, 7, 7], 0, 4),
      (buffer) => buffer.uploadFromVector(new Float64Array(values), 0, 4),
      (buffer) => buffer.uploadFromVector(padded.subarray(1), 0, 4),
      (buffer) => buffer.uploadFromByteArray(padded.buffer, 4, 0, 4),
      (buffer) => buffer.uploadFromByteArray(new Uint8Array(padded.buffer, 2), 2, 0, 4),
    ];
    for (const upload of uploads) {
      const buffer = rig.context.createVertexBuffer(4, 3);
      upload(buffer);
      expect(showAttribute(rig, buffer, 0, "float3")).toEqual(near([51, 102, 153]));
    }
  });

  test("a vertex of 64 words can be read at every offset", () => {
    const rig = makeRig();
    const vertex = Array.from({ length: 64 }, (_, word) => (word * 4) / 255);
    const buffer = rig.context.createVertexBuffer(4, 64);
    buffer.uploadFromVector(vertex, 0, 1);
    buffer.uploadFromByteArray(new Float32Array([...vertex, ...vertex, ...vertex]), 0, 1, 3);
    for (let word = 0; word <= 61; word++) {
      const format = word <= 60 ? "float4" : "float3";
      expect(showAttribute(rig, buffer, word, format)).toEqual(near([word * 4, word * 4 + 4, word * 4 + 8]));
    }
  });

  test("startVertex is an offset in the buffer, and earlier draws keep the old data", () => {
    const { context, useSolid, vertices, draw, read } = makeRig();
    useSolid(RED);
    const buffer = vertices(3, CORNERS.flat());
    context.setVertexBufferAt(0, buffer, 0, "float3");
    draw();
    buffer.uploadFromVector([0, 1, 0.5, 0, -1, 0.5], 1, 2);
    buffer.uploadFromVector([9, 9, 9], 0, 0);
    context.setDepthTest(false, "always");
    context.setProgramConstantsFromVector("fragment", 0, [0, 1, 0, 1]);
    draw();
    expect([boundsOf(read(), 0x00ff00), boundsOf(read(), 0xff0000)]).toEqual([
      [0, 0, 15, 31],
      [16, 0, 31, 31],
    ]);
  });
});

describe("index buffers", () => {
  test("65535 is an ordinary index, and larger values are cut to 16 bits", () => {
    const { context, useSolid, pixel } = makeRig();
    useSolid(RED);
    const buffer = context.createVertexBuffer(65536, 3);
    buffer.uploadFromVector(CORNERS.flat(), 65532, 4);
    const indices = context.createIndexBuffer(6);
    indices.uploadFromVector([65532, 65533, 65534 + 65536], 0, 3);
    indices.uploadFromVector([65535, 65534], 3, 2);
    indices.uploadFromByteArray(new Uint8Array([0, 0xfc, 0xff]), 1, 5, 1);
    context.setVertexBufferAt(0, buffer, 0, "float3");
    context.drawTriangles(indices);
    expect([pixel(28, 4), pixel(4, 28)]).toEqual([RED, RED]);
  });

  test("firstIndex counts indices, numTriangles counts triangles, and both are truncated", () => {
    const { context, useSolid, indices, pixel } = makeRig();
    useSolid(RED);
    const list = indices([3, 0, 2, 3, 0, 1, 2, 1]);
    context.drawTriangles(list, 1.9, 0.9);
    expect(pixel(4, 28)).toEqual(BLACK);
    context.drawTriangles(list, 1.9, 1.9);
    expect([pixel(4, 28), pixel(28, 4)]).toEqual([RED, BLACK]);
    context.drawTriangles(list, 1);
    expect(pixel(28, 4)).toEqual(RED);
  });

  test("only the indices that are drawn need vertices", () => {
    const { context, useSolid, indices } = makeRig();
    useSolid(RED);
    const list = indices([0, 1, 2, 2, 3, 4]);
    context.drawTriangles(list, 0, 1);
    expect(() => context.drawTriangles(list)).toThrow(flashError(3609, "RangeError"));
    list.uploadFromVector([0], 5, 1);
    context.drawTriangles(list);
  });
});

describe("constants", () => {
  test("they are copied at the call, and outlive a change of program", () => {
    const { context, useSolid, program, draw, pixel } = makeRig();
    useSolid(RED);
    const data = [0, 0, 0, 0, 0, 1, 0, 1, 5];
    context.setProgramConstantsFromVector("fragment", 26, data);
    data[5] = 0;
    context.setProgram(program("mov op, va0", "mov oc, fc27"));
    draw();
    expect(pixel()).toEqual(GREEN);
  });

  test.each([1, 20])("%d registers come from little-endian bytes at any offset", (registers) => {
    const { context, useSolid, draw, pixel } = makeRig();
    useSolid(RED);
    const bytes = new Uint8Array(3 + registers * 16);
    bytes.set(new Uint8Array(new Float32Array([0, 0, 1, 1]).buffer), 3);
    context.setProgramConstantsFromByteArray("fragment", 0, registers, ByteArray.from(bytes), 3);
    draw();
    expect(pixel()).toEqual(BLUE);
  });

  test("the setters take 250 and 200 registers in every profile", () => {
    const { context } = makeRig({ profile: "baselineConstrained" });
    context.setProgramConstantsFromMatrix("vertex", 246, new Matrix3D());
    context.setProgramConstantsFromVector("fragment", 199, [0, 0, 0, 0]);
    expect(() => context.setProgramConstantsFromMatrix("vertex", 247, new Matrix3D())).toThrow(flashError(2006));
    expect(() => context.setProgramConstantsFromVector("fragment", 200, [0, 0, 0, 0])).toThrow(flashError(2006));
    expect(() => context.setProgramConstantsFromVector("fragment", -1, [0, 0, 0, 0])).toThrow(flashError(2006));
  });
});

describe("instancing", () => {
  test("an instance buffer moves on every so many instances, and iid counts them", () => {
    const { context, useSolid, program, clockwise, fill, pixel } = makeRig({ profile: "standardExtended" });
    useSolid(BLACK, { right: -0.5 });
    const colors = context.createVertexBufferForInstances(2, 3, 2);
    colors.uploadFromVector([1, 0, 0, 0, 1, 0], 0, 2);
    context.setVertexBufferAt(1, colors, 0, "float3");
    context.setProgramConstantsFromVector("vertex", 0, [0.5, 0, 0, 0]);
    context.setProgram(program("mul vt0, iid.x, vc0 / add op, va0, vt0 / mov v0, va1", "mov oc, v0", 3));
    context.drawTrianglesInstanced(clockwise, 0);
    expect(pixel(4)).toEqual(BLACK);
    context.drawTrianglesInstanced(clockwise, 4);
    expect([4, 12, 20, 28].map((x) => pixel(x))).toEqual([RED, RED, GREEN, GREEN]);
    expect(() => context.drawTrianglesInstanced(clockwise, 5)).toThrow(flashError(3785));
    expect(() => context.drawTriangles(clockwise)).toThrow(flashError(3611));
    fill(BLUE, { z: 0.1 });
    expect(pixel()).toEqual(BLUE);
  });
});
