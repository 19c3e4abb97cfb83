import { toGLSL } from "molehill/agal";
import { expect, test } from "vitest";
import { DIFFUSE, lines } from "./support.ts";

// What the GLSL computes is tested on real WebGL, in test/translation.

test("each AGAL line is a comment, followed by its translation", () => {
  const glsl = toGLSL(DIFFUSE.vertex, DIFFUSE.fragment);
  const comments = (shader) => [...shader.matchAll(/\/\/ ([a-z].*)/g)].map(([, line]) => line);
  expect(comments(glsl.vertex)).toEqual(DIFFUSE.vertex.split("\n").map((line) => line.trim()));
  expect(glsl.vertex).toContain("  // sub vt1, vt0.xyz, vc8.xyz\n  vt1 = vt0.xyzz - vc[8].xyzz;\n");
  expect(comments(glsl.fragment)).toHaveLength(5);
  expect(glsl.fragment).toMatch(/^#version 300 es\n/);
});

test("it lists what each shader uses, with every row of a matrix", () => {
  const { uses } = toGLSL(DIFFUSE.vertex, DIFFUSE.fragment);
  expect(uses.vertex).toEqual({
    attributes: ["va0", "va1", "va2"],
    constants: ["vc0", "vc1", "vc2", "vc3", "vc4", "vc5", "vc6", "vc7", "vc8"],
    readsIndirectly: false,
    samplers: [],
    varyings: ["v0", "v1", "v2"],
    outputs: ["op"],
  });
  expect(uses.fragment).toMatchObject({ constants: [], samplers: ["fs1"], outputs: ["oc"] });
});

test("the unused fields of a token are not taken for va0", () => {
  const vertex = lines("ife va1.x, vc2.x / mov vt0, va1 / els / neg vt0, va1 / eif / mov op, vt0");
  const { uses } = toGLSL(vertex, lines("mov ft0, fc1 / kil ft0.y / mov oc, ft0"), { version: 2 });
  expect([uses.vertex.attributes, uses.fragment.attributes]).toEqual([["va1"], []]);
});

test("an indirect read declares every constant of its version", () => {
  const declared = (version) =>
    toGLSL("mov op, vc[va0.x]", "mov oc, fc0", { version }).vertex.match(/uniform vec4 vc\[(\d+)/)[1];
  expect([1, 2, 3].map(declared)).toEqual(["128", "250", "250"]);
});

test("no texture is sampled inside a branch or after a discard, where GLSL leaves its mip level undefined", () => {
  const source = lines("kil v0.w / ifg v0.x, fc0.x / tex ft0, v0, fs0 / eif / tex oc, ft0, fs0");
  const { fragment } = toGLSL(lines("mov op, va0 / mov v0, va1"), source, { version: 2 });
  expect(fragment.indexOf("texture(fs0, v0")).toBeLessThan(fragment.indexOf("if ("));
  expect(fragment.indexOf("texture(fs0, ft0")).toBeLessThan(fragment.indexOf("discard"));
});

test.each(["div", "rcp", "rsq", "log", "pow", "nrm"])("%s is guarded without mix, which Metal got wrong", (opcode) => {
  const operands = (source) => (opcode === "div" || opcode === "pow" ? `${source}, ${source}` : source);
  const body = ["va0", "va0.x", "vc[va0.x]"].map((source) => `${opcode} vt0.xyz, ${operands(source)}`);
  const shader = ["mov vt0, va0", ...body, "mov op, vt0"].join("\n").replace("vc[va0.x], vc[va0.x]", "va0, vc[va0.x]");
  const { vertex } = toGLSL(shader, "mov oc, fc0");
  expect(vertex).toContain("== 0.0 ?");
  expect(vertex).not.toContain("mix(");
});
