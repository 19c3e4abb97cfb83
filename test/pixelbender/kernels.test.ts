import fc from "fast-check";
import { Shader, ShaderJob } from "molehill";
import { expect, test } from "vitest";
import { input, kernelName, metadata, output, parameter, pbj } from "./write-pbj.ts";

function evaluate(shader) {
  const result = [];
  new ShaderJob(shader, result, 1, 1).start(true);
  return result;
}

/** Runs code on f0 = `a`, which is also the result, and f1 = `b`. */
function calculate(code, a, b) {
  const shader = new Shader(
    pbj(output(), parameter("a", "float4", "f0.rgba"), parameter("b", "float4", "f1.rgba"), code),
  );
  shader.data.a.value = a;
  shader.data.b.value = b;
  return evaluate(shader);
}

const onInts = (code) => `toInt i1.rgba f0.rgba; toInt i2.rgba f1.rgba; ${code}; fromInt f0.rgba i1.rgba`;
const compared = (code) => `${code}; fromInt f0.rgba i0.rgba`;

test.each([
  ["add", 6, 4, 10],
  ["sub", 6, 4, 2],
  ["mul", 6, 4, 24],
  ["div", 6, 4, 1.5],
  ["rcp", 6, 4, 0.25],
  ["atan2", 1, 0, Math.PI / 2],
  ["pow", 2, 3, 8],
  ["mod", -1, 4, 3],
  ["min", 6, 4, 4],
  ["max", 6, 4, 6],
  ["sin", 9, Math.PI / 6, 0.5],
  ["cos", 9, Math.PI / 3, 0.5],
  ["tan", 9, Math.PI / 4, 1],
  ["asin", 9, 1, Math.PI / 2],
  ["acos", 9, -1, Math.PI],
  ["atan", 9, 1, Math.PI / 4],
  ["exp", 9, 1, Math.E],
  ["exp2", 9, 3, 8],
  ["log", 9, Math.E, 1],
  ["log2", 9, 8, 3],
  ["sqrt", 9, 16, 4],
  ["rsqrt", 9, 16, 0.25],
  ["abs", 9, -2, 2],
  ["sign", 9, NaN, 0],
  ["floor", 9, -1.5, -2],
  ["ceil", 9, -1.5, -1],
  ["fract", 9, -1.25, 0.75],
])("%s of %d and %d is %d", (name, a, b, expected) => {
  expect(calculate(`${name} f0.r f1.r`, [a], [b])[0]).toBeCloseTo(expected, 5);
});

test.each([
  ["a source may overlap its target", "mov f0.rgba f0.abgr", [1, 2, 3, 4], [], [4, 3, 2, 1]],
  ["a mask takes the source's channels in order", "mov f0.ga f1.rg", [], [5, 6], [0, 5, 0, 6]],
  ["each result is a single float", "add f0.r f1.r; sub f0.r f1.g", [2 ** 24], [1, 2 ** 24], [0, 0, 0, 0]],
  ["a constant may be infinite", "load f0.r -Infinity; load f0.g NaN; load f0.b -0", [], [], [-Infinity, NaN, -0, 0]],
  ["int() takes a half to the even side", onInts("nop"), [0.5, 1.5, 2.5, -1.6], [], [0, 2, 2, -2]],
  ["ints divide to whole numbers", onInts("div i1.rg i2.rg"), [7, -7], [2, 2], [3, -3, 0, 0]],
  ["not flips every bit", onInts("not i1.rg i2.rg"), [], [0, 1], [-1, -2, 0, 0]],
  ["and, or and xor", onInts("and i1.r i2.r; or i1.g i2.g; xor i1.b i2.b"), [1, 0, 1], [0, 1, 1], [0, 1, 0, 0]],
  ["any and all", onInts("any i1.r i2.rg; all i1.g i2.rg; all i1.b i2.gb"), [], [0, 1, 1], [1, 0, 1, 0]],
  ["a comparison writes to i0", compared("le f0.rgb f1.rgb"), [1, 2, 3], [2, 2, 2], [1, 1, 0, 0]],
  ["vectors are equal only if all of them is", compared("allEq f0.rg f1.rg"), [1, 2], [1, 3], [0, 0, 0, 0]],
  ["vectors differ if any of them does", compared("anyNe f0.rg f1.rg"), [1, 2], [1, 3], [1, 0, 0, 0]],
  ["if takes 2 as true", "load i1.r 2; if i1.r; load f0.r 7; else; load f0.r 8; end", [], [], [7, 0, 0, 0]],
  ["select takes 2 as false", "load i1.r 2; select f0.rg i1.r f1.rg f1.ba", [], [1, 2, 3, 4], [3, 4, 0, 0]],
  ["length", "length f0.r f1.rg", [], [3, 4, 9], [5, 0, 0, 0]],
  ["normalize", "normalize f0.rg f1.rg", [], [0, -4], [0, -1, 0, 0]],
  ["distance", "distance f1.rg f0.rg; mov f0.r f1.r", [1, 1], [4, 5], [5, 1, 0, 0]],
  ["dot", "dot f1.rgb f0.rgb; mov f0.r f1.r", [1, 2, 3], [4, 5, 6], [32, 2, 3, 0]],
  ["cross", "cross f0.rgb f1.rgb", [1, 2, 3], [4, 5, 6], [-3, 6, -3, 0]],
  ["a matrix goes column by column", "matVec f0.rg f1.m2", [1, 10], [1, 2, 3, 4], [31, 42, 0, 0]],
  ["a vector times a matrix", "vecMat f0.rg f1.m2", [1, 10], [1, 2, 3, 4], [21, 43, 0, 0]],
  ["a matrix times a matrix", "matMat f0.m2 f1.m2", [1, 2, 3, 4], [5, 6, 7, 8], [23, 34, 31, 46]],
])("%s", (_, code, a, b, expected) => expect(calculate(code, a, b)).toEqual(expected));

test("a 3x3 matrix has a register for each column", () => {
  const shader = new Shader(pbj(output("f0.rgb"), parameter("m", "float3x3", "f1.m3"), "mov f0.rgb f2.rgb"));
  shader.data.m.value = [1, 2, 3, 4, 5, 6, 7, 8, 9];
  expect([shader.data.m.type, evaluate(shader)]).toEqual(["matrix3x3", [4, 5, 6]]);
});

test.each([
  ["an empty file", new Uint8Array(), 2004, /no output/],
  ["a file that is cut short", pbj(output(), "mov f0.r f1.r").slice(0, -1), 2030, /record at byte 18/],
  ["a name with no end", pbj(output()).slice(0, -1), 2030, /record at byte 5/],
  ["a kernel's source", new TextEncoder().encode("kernel A {}"), 2004, /byte 0 has the unknown opcode 107/],
  ["ceil of an int", pbj(output(), "ceil i1.r i1.r"), 2004, /wrong kind/],
  ["a test of a float", pbj(output(), "if f1.r; end"), 2004, /tests a float/],
  ["a choice between kinds", pbj(output(), "select f0.r i0.r f1.r i1.r"), 2004, /an int and a float/],
  ["a cross product in a plane", pbj(output(), "cross f0.rg f1.rg"), 2004, /sizes/],
  ["a second else", pbj(output(), "if i0.r; else; else; end"), 2004, /else with no if/],
  ["an end with no if", pbj(output(), "end"), 2004, /not begun/],
  ["an if with no end", pbj(output(), "if i0.r"), 2004, /inside an if/],
  ["an input that is not declared", pbj(output(), "nearest f0.rgba f1.rg 1"), 2004, /input 1/],
  ["nesting past the limit", pbj(output(), ...Array(257).fill("if i0.r")), 2004, /256 deep/],
  ["a register past the limit", pbj(output(), "mov f2048.r f0.r"), 2004, /limit is 2047/],
  ["a file past the limit", new Uint8Array(2 ** 20 + 1), 2004, /up to 1048576 bytes/],
])("%s is refused", (_, bytes, errorID, hint) => {
  expect(() => new Shader(bytes)).toThrow(expect.objectContaining({ errorID, hint: expect.stringMatching(hint) }));
});

test.each(['"); throw 1; ("', "*/ throw 1; /*", "\n throw 1", "__proto__", "toString", "$compiled", "value"])(
  "the name %j is only a name",
  (name) => {
    const described = [parameter(name, "float", "f1.r"), metadata("defaultValue", "float", 3)];
    const bytes = pbj(kernelName(name), metadata(name, "string", name), output(), ...described, "mov f0.r f1.r");
    expect(evaluate(new Shader(bytes))).toEqual([3, 0, 0, 0]);
  },
);

test("a damaged kernel runs, or gets one of Flash's errors", () => {
  const code =
    "lt f1.r f1.g; if i0.r; linear f0.rgba f1.rg 0; else; matVec f0.rgb f2.m3; select f0.r i0.r f1.r f1.g; end";
  const whole = pbj(output(), input("image", 0, 4), parameter("p", "float2", "f1.rg"), code);
  const edit = fc.tuple(fc.nat(whole.length - 1), fc.nat(255));
  const property = fc.property(fc.array(edit, { maxLength: 3 }), (edits) => {
    try {
      const shader = new Shader(Object.assign(whole.slice(), Object.fromEntries(edits)));
      Object.assign(shader.data.image ?? {}, { input: [1, 2, 3, 4], width: 1, height: 1 });
      expect(evaluate(shader).length).toBeGreaterThan(2);
    } catch (error) {
      expect([2004, 2030, 2162, 2164], String(error)).toContain(error.errorID);
    }
  });
  fc.assert(property, { seed: 7, numRuns: 1500 });
});
