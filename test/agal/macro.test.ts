import { AGALMiniAssembler } from "molehill";
import { assemble } from "molehill/agal";
import { AGALMacroAssembler } from "molehill/macro";
import { describe, expect, test } from "vitest";
import { bytesOf, lines, silenceConsole } from "./support.ts";

silenceConsole();

function expand(source, assembler = new AGALMacroAssembler()) {
  assembler.assemble("vertex", source);
  return assembler.asmCode.trim().replaceAll("\n", " / ");
}

describe("expansion", () => {
  test.each([
    ["m44 op, va0, vc[va1.x+4].xyzw", "m44 op, va0, vc[va1.x+4].xyzw"],
    ["vt0 = va0; vt0 = -va0", "mov vt0, va0 / neg vt0, va0"],
    [
      "vt0 = va0 + vc0; vt0=va0-vc0\r\nvt0 = va0 * vc0\rvt0 = va0 / vc0",
      "add vt0, va0, vc0 / sub vt0, va0, vc0 / mul vt0, va0, vc0 / div vt0, va0, vc0",
    ],
    ["vt0 += va0; vt0.x /= va0.y", "add vt0, vt0, va0 / div vt0.x, vt0.x, va0.y"],
    ["vt0 = va0 * vc0 + vc1", "mul vt0, va0, vc0 / add vt0, vt0, vc1"],
    ["vt0 = vc1 + va0 * vc0", "mul vt0, va0, vc0 / add vt0, vt0, vc1"],
    ["alias va0, pos; alias va3.y, bone; vt0.xy = pos.xy + vc[bone + 2]", "add vt0.xy, va0.xy, vc[va3.y+2]"],
    [
      "alias vc4, K(0.5, 1, -2); vt0 = va0 * .5; add vt0, 1.0, va0; vt0 = 0",
      "mul vt0, va0, vc4.x / add vt0, vc4.y, va0 / mov vt0, vc4.w",
    ],
    ["op = mul4x4(va0, vc0); vt0.xyz = mul3x3(va1, vc4)", "m44 op, va0, vc0 / m33 vt0.xyz, va1, vc4"],
    [
      "macro f(a) { out = -a }\nmacro f(a, b)\n{\n  out.x = f(a.y)\n  out += b\n}\nvt0 = f(va0, va1)",
      "neg vt0.x, va0.y / add vt0, vt0, va1",
    ],
    ["macro swap(a, b) { out = a - b }; alias va0, b; alias va1, a; vt0 = swap(b, a)", "sub vt0, va0, va1"],
    ["alias vt1, outline; macro f() { out = outline }; op = f()", "mov op, vt1"],
    ["\uFEFFop = va0 // first; v0 = va1\n/* v1 = va1\n*/ v2 = /* in; line */ va2", "mov op, va0 / mov v2, va2"],
  ])("of %j is %j", (source, expected) => {
    expect(expand(source)).toBe(expected);
  });

  test("of tex keeps its flags, and takes a number among them for the bias", () => {
    const assembler = new AGALMacroAssembler();
    const source = "alias v0, uv; ft0 = tex<2d, linear, -0.5>(uv, fs0); tex oc, uv, fs1 <cube, anisotropic2x, 1>";
    expect(bytesOf(assembler.assemble("fragment", source))).toEqual(
      assemble("fragment", lines("tex ft0, v0, fs0 <2d,linear,-0.5> / tex oc, v0, fs1 <cube,anisotropic2x,1>")),
    );
    expect(assembler).toBeInstanceOf(AGALMiniAssembler);
    expect(assembler.warnings).toEqual([]);
  });

  test("lists the aliases, and which are constants to upload", () => {
    const assembler = new AGALMacroAssembler();
    expand("alias va0, pos; alias vc4, K(0.5, 1); op = pos", assembler);
    const { pos, K } = assembler.aliases;
    expect([pos.target, pos.isConstant(), K.isConstant()]).toEqual(["va0", false, true]);
    expect({ ...K }).toEqual({ name: "K", target: "vc4", x: 0.5, y: 1, z: 0, w: 0 });
  });

  test("keeps macros and defines from call to call, but not aliases", () => {
    const assembler = new AGALMacroAssembler();
    expand("#define ON 1; alias va0, pos; macro f(a) { out = a }", assembler);
    expect(expand("#if ON; op = f(va1); #endif", assembler)).toBe("mov op, va1");
    expect(Object.keys(assembler.aliases)).toEqual([]);
  });

  test("leaves a fault in the AGAL to `error`", () => {
    const assembler = new AGALMacroAssembler();
    expand("op = vt9", assembler);
    expect(assembler.error).toContain("index exceeds limit of 8.");
  });
});

describe("the preprocessor", () => {
  test.each([
    ["1 + 2 * 3 == 7", true],
    ["(1 + 2) * 3 == 7", false],
    ["8 / 4 / 2 - 1", false],
    ["A <= 3 && B > A", true],
    ["0 && 0 || !GONE", true],
    ["-A >= 0", false],
    ["1 < 2 != 0", true],
  ])("finds %s to be %s", (expression, isTrue) => {
    const source = `#define A 3; #define B=A*2; #define GONE 1; #undef GONE; #if ${expression}; op = va1; #else; op = va0; #endif`;
    expect(expand(source)).toBe(`mov op, va${Number(isTrue)}`);
  });

  test("takes the first true branch, and does not look inside the others", () => {
    const source =
      "#if 0; #if MISSING; #else; op = va0; #endif; #elif 1; op = va1; #elif 1; op = va2; #else; op = va3; #endif";
    expect(expand(source)).toBe("mov op, va1");
  });
});

describe("an expansion throws", () => {
  const doubling = Array.from(
    { length: 40 },
    (_, level) => `macro m${level + 1}() { out = m${level}(); out = m${level}() }`,
  );
  const growing = Array.from({ length: 40 }, (_, level) => `macro m${level + 1}(a) { out = m${level}(vc[a+a]) }`);

  test.each([
    ["op = va0\nop = missing(va0)", /Macro 'missing-1' not found.*\n {2}at line 2/],
    [
      "macro f() {\nout = va0 * 2\n}\nop = f()",
      /not declared in a constant register.*\n {2}at line 2.*\n {2}at line 4/,
    ],
    ["alias vc0, K(1); alias vc1, K(2); op = 1", /not declared/],
    ["op = va0 * vc0 + va1 * vc1", /split this one up/],
    ["op = va0 /* open", /Comment end not found/],
    ["alias va0", /An alias is written/],
    ["macro f(a) { out = a", /A macro is written/],
    ["#if X; #endif", /X has no value/],
    ["#define X; #if X; #endif", /X has no value/],
    ["#if 1 +; #endif", /Expected a number or a name/],
    ["#if 1", /no #endif/],
    ["#else", /no #if/],
    ["#include x", /not a directive/],
  ])("for %j", (source, message) => {
    expect(() => expand(source)).toThrow(message);
  });

  test.each([
    ["a macro that calls itself", "macro f(a) { out = f(a) }; op = f(va0)", /at most 64 deep/],
    ["macros that double at each level", `macro m0() {}; ${doubling.join(";")}; op = m40()`, /too long/],
    ["an argument that doubles at each level", `macro m0(a) {}; ${growing.join(";")}; op = m40(va0)`, /too long/],
    ["deep brackets", `#if ${"(".repeat(100_000)}`, /at most 100 deep/],
    ["source past the size limit", " ".repeat(2 ** 20 + 1), /limit of 1048576/],
  ])("for %s", (_, source, message) => {
    expect(() => expand(source)).toThrow(message);
  });
});
