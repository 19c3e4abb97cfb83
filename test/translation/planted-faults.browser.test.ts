import fc from "fast-check";
import { expect, test } from "vitest";
import { compare } from "./compare.ts";
import { descriptions, writeProgram } from "./programs.ts";

// The comparison allows for rounding. These show that it allows for little else: each is a slip that a translator
// could make, or that a peer has made, put into a copy of the GLSL.
const FAULTS = [
  ["ifg entering on equal values", "vertex", /\bifg\b/, /(if \(\S+) > /g, "$1 >= "],
  ["sge failing on equal values", "vertex", /\bsge\b/, /greaterThanEqual/g, "greaterThan"],
  ["an index that is truncated", "vertex", /\[/, /roundEven/g, "trunc"],
  ["an index whose ties round up", "vertex", /\[/, /roundEven\(index\)/g, "floor(index + 0.5)"],
  ["an index that is clamped", "vertex", /\[/, /uint\(i\) < \d+u/g, "true"],
  ["depth left in Stage3D's range", "vertex", /op/, /2\.0 \* op\.z - op\.w/g, "op.z"],
  ["a natural logarithm", "vertex", /\blog\b/, /\blog2\(/g, "log("],
  ["exp off by one part in 10,000", "vertex", /\bexp\b/, /\bexp2\(/g, "1.0001 * exp2("],
  ["a dot product off by one part in 100,000", "vertex", /\bm44\b/, /\bdot\(/g, "1.00001 * dot("],
  ["a square root of a negative", "vertex", /\bsqt\b/, /\bsqrt\(abs\(/g, "sqrt(("],
  ["infinity for the largest float", "vertex", /\brcp\b/, /3\.402823e38/g, "uintBitsToFloat(0x7f800000u)"],
  ["temporaries that do not start at zero", "vertex", /\beif\b/, /(vec4 vt\d+ = )vec4\(0\.0\)/g, "$1vec4(1.0)"],
  ["kil discarding zero", "fragment", /\bkil\b/, /< 0\.0\) killed/g, "<= 0.0) killed"],
  ["ddy pointing up", "fragment", /\bddy\b/, /dFdy/g, "-dFdy"],
  ["a dropped mip bias", "fragment", /mip(near|line).*[1-9]>/, /(texture\(fs\d+, \S+), \S+\)/g, "$1)"],
  ["a texture upside down", "fragment", /<2d/, /(texture\(fs\d+, )(\w+\.\w\w\b)/g, "$1vec2(0, 1) + vec2(1, -1) * $2"],
];

test.each(FAULTS)("random programs catch %s", (_, stage, relevant, right, wrong) => {
  const programs = descriptions(stage)
    .map(writeProgram)
    .filter(({ text }) => relevant.test(text));
  const agrees = fc.property(programs, (program) => {
    compare(program, { alter: (glsl) => glsl.replace(right, wrong) });
  });
  const { errorInstance } = fc.check(agrees, { numRuns: 200, seed: 1, endOnFailure: true });
  expect(errorInstance?.message).toMatch(/in the interpreter|the pixel/);
});

test("a failure shrinks to the instruction at fault", () => {
  const agrees = fc.property(descriptions("vertex"), (description) => {
    compare(writeProgram(description), { samples: 3, alter: (glsl) => glsl.replaceAll("cos(", "sin(") });
  });
  const [smallest] = fc.check(agrees, { seed: 1 }).counterexample;
  expect(smallest.body.map(({ opcode }) => opcode)).toEqual(["cos"]);
});
