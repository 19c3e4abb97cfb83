import { AgalError, assemble, disassemble, formatDiagnostic, toGLSL, validate } from "molehill/agal";
import { describe, expect, test } from "vitest";
import { diagnosticsOf, lines } from "./support.ts";

const places = (diagnostics) => diagnostics.map(({ stage, line, column, errorID }) => [stage, line, column, errorID]);

describe("a diagnostic", () => {
  test("prints its place, its cure and Flash's number, with carets under the cause", () => {
    const [diagnostic] = diagnosticsOf(() => assemble("fragment", "// water\r\n\r\n\tmul ft9, v0, fc0"));
    expect(formatDiagnostic(diagnostic, "water.agal").split("\n")).toEqual([
      "water.agal:3:6: ft9 is out of range: AGAL 1 has ft0 to ft7 (Error #3661)",
      "   mul ft9, v0, fc0",
      "       ^^^",
    ]);
  });

  test("about bytecode names the token and shows it disassembled", () => {
    const [diagnostic] = validate(assemble("vertex", lines("mov v0, va0 / m44 op, vt0, vc0")), "mov oc, v0");
    expect(formatDiagnostic(diagnostic)).toMatch(
      /^vertex, token 2: vt0 is read before .*#3647\)\n {2}m44 op, vt0, vc0$/,
    );
  });

  test("shows only a part of a very long line, and no control characters", () => {
    const [diagnostic] = diagnosticsOf(() => assemble("vertex", `mov op,${" ".repeat(5000)}va0 \u001b[2J`));
    const [message, excerpt, carets] = formatDiagnostic(diagnostic).split("\n");
    expect(message + excerpt).not.toContain("\u001b");
    expect(excerpt.length).toBeLessThan(200);
    expect(carets.indexOf("^")).toBe(excerpt.indexOf("[2J") - 1);
  });

  test.each([
    ["vertex", "sqrt vt0, va0", "did you mean sqt?"],
    ["vertex", "MOV vt0, va0", "did you mean mov?"],
    ["vertex", "mvo vt0, va0", "did you mean mov?"],
    ["vertex", "lerp vt0, va0", "use one of mov, add"],
    ["vertex", "mov op, va0.rgba", "x, y, z and w"],
    ["vertex", "mov op, vc[4]", "write vc4"],
    ["vertex", "mov op, vc[va0.x + 4]", "no spaces"],
    ["vertex", "mul op, va0, 2.0", "no literals"],
    ["vertex", "mov op, -va0", "neg"],
    ["vertex", "mov op, va0; mov v0, va1", "a line to itself"],
    ["vertex", "add op, va0", "add takes 3 operands"],
    ["vertex", "mov op, fc0", "a vertex program has vc"],
    ["fragment", "mov oc, fto", '"fto" is not a register: did you mean ft0?'],
    ["fragment", "mov oc, ftl.x", '"ftl" is not a register: did you mean ft1?'],
    ["vertex", "m44 op, vaO, vc0", '"vaO" is not a register: did you mean va0?'],
    ["fragment", "mul oc, v0, color", '"color" is not a register: a fragment program has v, fc'],
    ["fragment", "mov OC, v0", "lower case"],
    ["fragment", "tex oc, v0, fs0 <2d,nearst>", "did you mean nearest?"],
    ["fragment", "ddx oc, v0", "version 2"],
  ])("for the %s line %j says %j", (stage, text, advice) => {
    expect(() => assemble(stage, text)).toThrow(advice);
  });

  test.each(["fto", "ftl", "col", "xft0y"])("the misspelt register %s is one mistake, marked as a whole", (word) => {
    const spans = validate(undefined, `mov oc, ${word}`).map(({ span }) => span);
    expect(spans).toEqual([{ start: 8, end: 8 + word.length }]);
  });

  test.each([
    ["vertex", "kil va0.x", 3622],
    ["vertex", "mov op, va8", 3658],
    ["vertex", "mov op, vc[va200.x]", 3658],
    ["vertex", "mov op, fs0", 3637],
    ["vertex", "mov fd.x, va0", 3750],
    ["vertex", "mov vc[va0.x], va0", 3652],
    ["fragment", "mov oc, va0", 3645],
    ["fragment", "mov oc, iid", 3788],
    ["fragment", "mov oc, vc[v0.x]", 3639],
    ["fragment", "tex oc, v0, fc0", 3693],
    ["fragment", "mov oc1, v0", 3660],
  ])("for the %s line %j has Flash's number %i", (stage, text, errorID) => {
    expect(diagnosticsOf(() => assemble(stage, text))).toMatchObject([{ errorID, token: 1 }]);
  });
});

describe("one run", () => {
  test("of assemble throws every problem, and has the first one's place", () => {
    const text = lines("mov vt9, va9 / mov op, va0 / nop / mov v0.rgb, va0");
    expect(places(diagnosticsOf(() => assemble("vertex", text)))).toEqual([
      ["vertex", 1, 5, 3661],
      ["vertex", 1, 10, 3658],
      ["vertex", 3, 1, undefined],
      ["vertex", 4, 7, undefined],
    ]);
    expect(() => assemble("vertex", text)).toThrow(
      expect.objectContaining({ name: "AgalError", line: 1, column: 5, errorID: 3661 }),
    );
  });

  test("of validate finds faults of spelling, of each program and of the pair, each at its operand", () => {
    const vertex = lines("// position / m44 op, vt0, vc0 / mov v1.xy, va1");
    const fragment = lines("mov ft0.rgb, fc0 / kil ft0 / add oc, ft0, v3");
    expect(places(validate(vertex, fragment))).toEqual([
      ["vertex", 2, 9, 3647],
      ["fragment", 1, 8, undefined],
      ["fragment", 2, 5, 3703],
      ["fragment", 3, 14, 3632],
      ["vertex", 3, 5, 3633],
    ]);
    expect(diagnosticsOf(() => toGLSL(vertex, fragment))).toEqual(validate(vertex, fragment));
  });

  test("does not blame later lines for one that failed to assemble", () => {
    expect(places(validate(lines("sqrt vt0, va0 / mov op, vt0 / mov vc0, va0"), "mov oc, v0"))).toEqual([
      ["vertex", 1, 1, undefined],
      ["vertex", 3, 5, 3652],
    ]);
  });

  test("numbers tokens as they would be with every line right", () => {
    const diagnostics = validate(lines("mov vt9, va0 / mov vc0, va0"), "mov oc, fc0");
    expect(diagnostics.map(({ token, flashMessage }) => [token, flashMessage.match(/token (\d+)/)[1]])).toEqual([
      [1, "1"],
      [2, "2"],
    ]);
  });

  test("can check one stage alone", () => {
    expect(validate(undefined, "mov oc, v3")).toEqual([]);
    expect(validate(lines("mov op.x, va0 / mov op.y, va0"), undefined)).toMatchObject([{ errorID: 3635, line: 2 }]);
  });
});

test("a wrong argument is named", () => {
  expect(() => assemble("mov op, va0")).toThrow(/stage.*"vertex" or "fragment"/);
  expect(() => assemble("vertex", null)).toThrow(/text, a Uint8Array.*null/);
  expect(() => assemble("vertex", "mov op, va0", { version: 4 })).toThrow(/1, 2 or 3, not 4/);
  expect(() => validate("", "", { profile: "best" })).toThrow(/baseline.*not best/);
  expect(() => assemble("vertex", assemble("fragment", "mov oc, v0"))).toThrow("#3631");
  expect(() => disassemble(new Uint8Array(31))).toThrow(AgalError);
});
