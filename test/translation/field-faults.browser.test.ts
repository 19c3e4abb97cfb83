import { assemble, evaluate } from "molehill/agal";
import { describe, expect, test } from "vitest";
import { letters } from "../../agal/registers.ts";
import { BLUE, GREEN, makeRig, near, RED } from "../support/rig.ts";
import { legalMasks, writingOpcodes } from "./programs.ts";

// Kinds of fault that broke real content in other implementations. Each runs in the interpreter and in a Context3D.
// A machine's `draw` covers a blue picture with one quad and gives its colour. Constants stay set between draws.

const lines = (shader) => shader.replaceAll(" / ", "\n");
const QUAD = [-1, 1, 0.5, 1, 1, 0.5, 1, -1, 0.5, -1, -1, 0.5];
const TEXEL = [51, 102, 153, 204];
const PASS = { vertex: "mov op, va0", fragment: "mov oc, v0", streams: {}, position: "va0", version: 1 };

function interpreter() {
  const constants = { vc0: new Float32Array(1000), fc0: new Float32Array(256) };
  return {
    set: (stage, register, values) => constants[`${stage[0]}c0`].set(values, 4 * register),
    draw(settings) {
      const { vertex, fragment, streams, position, version } = { ...PASS, ...settings };
      const attributes = Object.entries(streams).map(([name, [format, ...values]]) => [
        name,
        format === "bytes4" ? values.map((byte) => byte / 255) : values.slice(0, Number(format.at(-1))),
      ]);
      const inputs = { ...constants, ...Object.fromEntries(attributes), [position]: [0, 0, 0.5] };
      const varyings = evaluate("vertex", lines(vertex), inputs, { version });
      const fs0 = () => TEXEL.map((byte) => byte / 255);
      const { oc } = evaluate("fragment", lines(fragment), { ...constants, ...varyings, fs0 }, { version });
      return oc?.slice(0, 3).map((value) => Math.round(255 * Math.min(Math.max(value, 0), 1))) ?? BLUE;
    },
  };
}

function context3D() {
  const { context, vertices, draw, pixel } = makeRig({ profile: "standard" });
  const texture = context.createTexture(1, 1, "bgra", false);
  texture.uploadFromByteArray(Uint8Array.of(TEXEL[2], TEXEL[1], TEXEL[0], TEXEL[3]), 0);
  const programs = new Map();
  return {
    set: (stage, register, values) => context.setProgramConstantsFromVector(stage, register, values),
    draw(settings) {
      const { vertex, fragment, streams, position, version } = { ...PASS, ...settings };
      if (!programs.has(vertex + fragment)) {
        const program = context.createProgram();
        program.upload(
          assemble("vertex", lines(vertex), { version }),
          assemble("fragment", lines(fragment), { version }),
        );
        programs.set(vertex + fragment, program);
      }
      context.setProgram(programs.get(vertex + fragment));
      context.setTextureAt(0, fragment.includes("fs0") ? texture : null);
      for (let slot = 0; slot < 8; slot++) context.setVertexBufferAt(slot, null);
      context.setVertexBufferAt(Number(position[2]), vertices(3, QUAD), 0, "float3");
      for (const [name, [format, ...values]] of Object.entries(streams)) {
        const element = format === "bytes4" ? Uint8Array : Float32Array;
        const bytes = new Uint8Array(element.from([values, values, values, values].flat()).buffer);
        const buffer = context.createVertexBuffer(4, bytes.length / 16);
        buffer.uploadFromByteArray(bytes, 0, 0, 4);
        context.setVertexBufferAt(Number(name[2]), buffer, 0, format);
      }
      context.clear(0, 0, 1);
      draw();
      return pixel();
    },
  };
}

describe.each([
  ["the interpreter", interpreter],
  ["a Context3D", context3D],
])("in %s", (_, makeMachine) => {
  describe("a register is the same four floats however it is used", () => {
    test("varyings are the rows of an m33 that works in place", () => {
      const { set, draw } = makeMachine();
      set("vertex", 0, [0, 1, 0, 9, 0, 0, 1, 9, 1, 0, 0, 9]);
      set("fragment", 0, [0.2, 0.4, 0.6, 1]);
      const vertex = "mov op, va0 / mov v0, vc0 / mov v1, vc1 / mov v2, vc2";
      expect(draw({ vertex, fragment: "mov ft0, fc0 / m33 ft0.xyz, ft0, v0 / mov oc, ft0" })).toEqual(
        near([102, 153, 51]),
      );
    });

    const ROWS = [
      [0, 1, 0, 0.2],
      [0, 0, 1, 0],
      [1, 0, 0, 0],
      [0, 0, 0, 1],
    ];
    const each = (line) => [0, 1, 2, 3].map((row) => line(row)).join(" / ");
    const allRows = Object.fromEntries(ROWS.map((row, at) => [`va${at + 1}`, ["float4", ...row]]));
    test.each(["va1", "vc0", "vt0", "vc[vc5.x+1]", "v0", "fc0", "ft0"])(
      "%s is a matrix and a vector at once",
      (rows) => {
        const { set, draw } = makeMachine();
        for (const stage of ["vertex", "fragment"]) set(stage, 0, [...ROWS.flat(), 0.2, 0.4, 0.6, 1, -1, 0, 0, 0]);
        // Row 0 is read again as a vector, to add 0.2 to the blue.
        for (const [product, expected] of [
          ["m33 $t5.xyz", [102, 153, 102]],
          ["m34 $t5.xyz", [153, 153, 102]],
          ["m44 $t5", [153, 153, 102]],
        ]) {
          const steps = [each((row) => `mov $t${row}, $c${row}`), "mov $t5, $c4", `${product}, $t5, ${rows}`];
          const body = [...steps, `add $t5.z, $t5, ${rows}.w`].join(" / ");
          const settings = /^(f|v0)/.test(rows)
            ? {
                vertex: `mov op, va0 / ${each((row) => `mov v${row}, vc${row}`)}`,
                fragment: `${body.replaceAll("$", "f")} / mov oc, ft5`,
              }
            : {
                vertex: `mov op, va0 / ${body.replaceAll("$", "v")} / mov v0, vt5 / mov v1, va4 / m33 v1.xyz, va0, va1`,
                streams: allRows,
              };
          expect(draw(settings), product).toEqual(near(expected));
        }
      },
    );
  });

  test("each instruction writes the lanes of its mask and no others", () => {
    const { set, draw } = makeMachine();
    set("fragment", 0, [4, 0, 0.5, 1, 5, 0, 0.25, 0]);
    const fragment = "mov ft0, fc0 / rcp ft0.y, ft0.x / sge ft0.z, ft0, fc1 / sge ft0.x, ft0, fc1 / mov oc, ft0";
    expect(draw({ fragment })).toEqual(near([0, 64, 255]));
  });

  test("a shader does not depend on the format of its streams", () => {
    const { set, draw } = makeMachine();
    set("vertex", 0, [1, 0, 0, 1, 0, 1, 0, 1, 0, 0, 1, 1]);
    for (const [stream, [x, y, z, w]] of [
      [
        ["float1", 0.2, 0.4, 0.6, 0.8],
        [51, 0, 0, 255],
      ],
      [
        ["float2", 0.2, 0.4, 0.6, 0.8],
        [51, 102, 0, 255],
      ],
      [
        ["float3", 0.2, 0.4, 0.6, 0.8],
        [51, 102, 153, 255],
      ],
      [
        ["float4", 0.2, 0.4, 0.6, 0.8],
        [51, 102, 153, 204],
      ],
      [
        ["bytes4", 51, 102, 153, 204],
        [51, 102, 153, 204],
      ],
    ]) {
      const read = (source) => draw({ vertex: `mov op, va0 / mov v0, ${source}`, streams: { va1: stream } });
      for (const swizzle of ["zyx", "xyz", "wzy", "yww", "xxx", "wxz"]) {
        expect(read(`va1.${swizzle}`), stream[0]).toEqual(near([...swizzle].map((lane) => ({ x, y, z, w })[lane])));
      }
      for (const [lane, value] of Object.entries({ x, y, z, w })) {
        expect(read(`vc[va1.${lane}]`), stream[0]).toEqual(value > 127 ? GREEN : RED);
      }
    }
  });

  describe("a field that an opcode does not use is not read as va0", () => {
    test("kil discards below zero, in the lane that it names", () => {
      const { set, draw } = makeMachine();
      const colors = [
        [1, 0, 0, 1],
        [1, -0.01, 0, 1],
        [-1, 1, 0, 1],
      ].map((fc0) => {
        set("fragment", 0, fc0);
        return draw({ vertex: "mov op, va1", position: "va1", fragment: "mov ft0, fc0 / kil ft0.y / mov oc, ft0" });
      });
      expect(colors).toEqual([RED, BLUE, GREEN]);
    });

    test.each([
      ["ife", [GREEN, RED, GREEN]],
      ["ine", [RED, GREEN, RED]],
      ["ifg", [GREEN, GREEN, RED]],
      ["ifl", [RED, GREEN, GREEN]],
    ])("%s, els and eif choose a colour in either stage", (opcode, expected) => {
      const { set, draw } = makeMachine();
      const choice = (file) => `${opcode} $c2.x, $c2.y / mov $t0, $c0 / els / mov $t0, $c1 / eif`.replaceAll("$", file);
      for (const shaders of [
        { vertex: `${choice("v")} / mov v0, vt0 / mov op, va1` },
        { vertex: "mov op, va1", fragment: `${choice("f")} / mov oc, ft0` },
      ]) {
        const colors = [1, 2, 3].map((x) => {
          for (const stage of ["vertex", "fragment"]) set(stage, 0, [1, 0, 0, 1, 0, 1, 0, 1, x, 2, 0, 0]);
          return draw({ ...shaders, position: "va1", version: 2 });
        });
        expect(colors).toEqual(expected);
      }
    });

    test("opcodes with one source need no stream 0", () => {
      const { set, draw } = makeMachine();
      set("vertex", 0, [-0.2, -0.4, -0.6, 1]);
      const unary = writingOpcodes("vertex").filter(({ sources }) => sources === 1);
      const vertex = [...unary.map(({ name }) => `${name} vt0.xyz, va1`), "abs v0, vc0", "mov op, va1"].join(" / ");
      expect(draw({ vertex, position: "va1" })).toEqual(near([51, 102, 153]));
    });
  });

  describe("one bank of constants serves direct and indirect reads", () => {
    test("after a partial update, and after another program has drawn", () => {
      const { set, draw } = makeMachine();
      const vertex =
        "mov op, va0 / mov vt0, vc[va1.x] / add vt0, vt0, vc[va1.x+1] / add vt0, vt0, vc[va1.y+1] / add v0, vt0, vc11";
      const skinned = { vertex, streams: { va1: ["float2", 10, 20] } };
      set("vertex", 10, [0.2, 0, 0, 0, 0, 0.4, 0, 0]);
      set("vertex", 21, [0, 0, 0.6, 1]);
      expect(draw(skinned)).toEqual(near([51, 204, 153]));
      set("vertex", 11, [0, 0.2, 0, 0]);
      expect(draw(skinned)).toEqual(near([51, 102, 153]));
      set("vertex", 21, [0, 0, 1, 1]);
      expect(draw({ vertex: "mov op, va0 / mov v0, vc21" })).toEqual(BLUE);
      expect(draw(skinned)).toEqual(near([51, 102, 255]));
    });

    test("at every offset", () => {
      const { set, draw } = makeMachine();
      const offsets = [...Array(250).keys()];
      const sum = offsets.map((offset) => `add vt0, vt0, vc[va1.x+${offset}]`);
      const vertex = ["mov op, va0", "mov vt0, va1", ...sum, "mov v0, vt0"].join(" / ");
      for (const offset of offsets) {
        set("vertex", offset, [offset / 255, 0.2, 0, 0]);
        expect(draw({ vertex, streams: { va1: ["float1", 0] }, version: 2 })).toEqual(near([offset, 51, 0]));
        set("vertex", offset, [0, 0, 0, 0]);
      }
    });
  });
});

test.each(writingOpcodes("fragment"))("$name under every mask draws what the interpreter computes", (opcode) => {
  const masks = legalMasks(opcode);
  const sources = ["v0", opcode.name === "tex" ? "fs0 <2d>" : "fc0"].slice(0, opcode.sources).join(", ");
  // One program has all the masks, and fc8 onward pick the one to show. The frc brings any result into view.
  const body = masks.map(
    (mask, at) =>
      `mov ft0, fc4 / ${opcode.name} ft0.${letters(mask)}, ${sources} / mul ft0, ft0, fc${8 + at} / add ft1, ft1, ft0`,
  );
  const fragment = ["mov ft1, fc5", ...body, "add ft1.x, ft1.x, ft1.w", "frc oc, ft1"].join(" / ");
  const [expected, actual] = [interpreter(), context3D()].map(({ set, draw }) => {
    set("vertex", 0, [0.3, 0.7, 0.45, 0.85]);
    set(
      "fragment",
      0,
      Array.from({ length: 24 }, (_, at) => 0.11 + ((at * 7) % 13) / 17),
    );
    return masks.map((shown) => {
      set(
        "fragment",
        8,
        masks.flatMap((mask) => Array(4).fill(mask === shown ? 1 : 0)),
      );
      return draw({ vertex: "mov op, va0 / mov v0, vc0", fragment, version: 2 });
    });
  });
  expect(actual).toEqual(expected.map((color) => near(color)));
});
