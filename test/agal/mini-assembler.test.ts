import { AGALMiniAssembler } from "molehill";
import { assemble } from "molehill/agal";
import { describe, expect, test } from "vitest";
import { diagnosticsOf, hex, lax, lines, silenceConsole } from "./support.ts";

silenceConsole();

describe("harmless laxness", () => {
  test.each([
    ["vertex", "seq vt4.z, vt4.y vc6.x", "seq vt4.z, vt4.y, vc6.x"],
    ["vertex", "mov\top,,\tva0,  ", "mov op, va0"],
    ["vertex", "mov op, va0;", "mov op, va0"],
    ["vertex", "mov op0, va", "mov op, va0"],
    [
      "vertex",
      "mov vo, va0 / mov vi1, va0 / mov i2, va0 / mov fi3, va0",
      "mov op, va0 / mov v1, va0 / mov v2, va0 / mov v3, va0",
    ],
    ["vertex", "mov vt0.wy, va0.xy / mov vt0.xx, va0", "mov vt0.yw, va0.xyyy / mov vt0.x, va0"],
    ["fragment", "tex oc0, v0, fs0<2d linear  repeat>", "tex oc, v0, fs0 <2d,linear,repeat>"],
    ["fragment", "tex oc, v0, fs0 <2d> linear", "tex oc, v0, fs0 <2d,linear>"],
    ["fragment", "tex oc, v0, fs0 <linear,nearest,wrap,nomip>", "tex oc, v0, fs0 <repeat>"],
    ["fragment", "tex ft0, v0, fs0 <2d> / tex oc, v0, fs1", "tex ft0, v0, fs0 <> / tex oc, v0, fs1 <2d>"],
  ])("%s %j is taken by both assemblers as %j", (stage, text, meaning) => {
    const bytes = assemble(stage, lines(meaning));
    expect(lax(stage, lines(text))).toEqual({ bytes, error: "", warnings: [] });
    expect(assemble(stage, lines(text))).toEqual(bytes);
  });

  test("empty source gives a bare header", () => {
    expect(hex(lax("fragment", "\n// nothing\n").bytes)).toBe("a001000000a101");
  });

  test.each([
    ["vertex", "mov vc0, op / mov vt0, vc[va9.x] / nrm vt0, iid / sgn vt0, va0", 1],
    ["fragment", "mov fd, v0 / tex oc.x, v0, fs15 <3d,centroid,single>", 1],
    ["fragment", "eif / els", 2],
  ])("%s %j is left for upload to refuse", (stage, text, version) => {
    const { bytes, error } = lax(stage, lines(text), version);
    expect([error, bytes.length]).toEqual(["", 7 + 24 * text.split(" / ").length]);
  });
});

describe("what Adobe's assembler silently misreads", () => {
  test.each([
    ["vertex", "mov op, va0 ; a test", "mov op, va0", "a"],
    ["vertex", "sqrt vt0, va0 / mov op, va0", "mov op, va0", "sqrt"],
    ["vertex", "endif / mov op, va0", "mov op, va0", "endif"],
    ["vertex", "MOV vt0, va0 / mov op, va0", "mov op, va0", "MOV"],
    ["vertex", "# mov vt0, va0 / mov op, va0", "mov op, va0", "#"],
    ["vertex", "/* mov vt0, va0 / mov op, va0 / */", "mov op, va0", "/*"],
    ["vertex", "move op, va0", "mov op, va0", "e"],
    ["fragment", "kill v0.x", "kil v0.x", "l"],
    ["fragment", "mul ft1.rgb, v0, fc0", "mul ft1, v0, fc0", ".rgb"],
    ["vertex", "mov op, va0.XYZ", "mov op, va0", ".XYZ"],
    ["vertex", "mov op, va0 .xy", "mov op, va0", ".xy"],
    ["vertex", "mov op, va0.zW", "mov op, va0.z", "W"],
    ["vertex", "mov op, va0.wzyxx", "mov op, va0.wzyx", "x"],
    ["vertex", "mov op, vc[4]", "mov op, vc0", "[4]"],
    ["vertex", "mov op, vc[4].y", "mov op, vc0", "[4].y"],
    ["vertex", "mov op, vt 1", "mov op, vt0", "1"],
    ["vertex", "mov op, -vt1", "mov op, vt1", "-"],
    ["vertex", "mov op, vc[va.x+5]", "mov op, vc[va5.x+5]", "vc[va.x+5]"],
    ["vertex", "mov op, vc[ft1.x]", "mov op, vc[vt1.x]", "vc[ft1.x]"],
    ["fragment", "tex oc, v0, fs0 <2d,nearst>", "tex oc, v0, fs0 <2d>", "nearst"],
    ["fragment", "tex oc, v0, fs0 <2,LINEAR>", "tex oc, v0, fs0 <2d>", "LINEAR"],
    ["fragment", "tex oc, v0, fs0 <16>", "tex oc, v0, fs0 <-16>", "16"],
    ["fragment", "tex oc, v0, fs0 <2d", "tex oc, v0, fs0 <2d>", "<2d"],
    ["fragment", "tex oc v0 fs0<2d, linear, repeat", "tex oc, v0, fs0 <2d>", "<2d, linear, repeat"],
    ["vertex", "mov op, va0 ; light", "mov op, va0", "l"],
    [
      "fragment",
      "tex ft0, v0, fs0 <cube,1> / tex oc, v0, fs1",
      "tex ft0, v0, fs0 <cube,1> / tex oc, v0, fs1 <cube,1>",
      "tex",
    ],
    ["fragment", "mov ft0, v0 <linear> / tex oc, v0, fs1", "mov ft0, v0 / tex oc, v0, fs1 <linear>", "linear"],
    ["fragment", "tex oc, v0, fc3 <2d>", "tex oc, v0, fs3 <2d>", "fc3"],
    ["fragment", "tex oc, v0, fs3.x <2d>", "tex oc, v0, fs3 <2d>", "fs3.x"],
  ])("%s %j gives the bytes of %j with a warning, and assemble refuses it", (stage, text, meaning, culprit) => {
    const source = lines(text);
    const { bytes, error, warnings } = lax(stage, source);
    expect([error, bytes]).toEqual(["", assemble(stage, lines(meaning))]);
    expect(warnings[0]).toContain(`"${culprit}"`);
    const [{ span }] = diagnosticsOf(() => assemble(stage, source));
    expect(source.slice(span.start, span.end)).toBe(culprit);
  });

  test("a warning is logged once, however often the text is assembled", () => {
    for (let frame = 0; frame < 3; frame++) expect(lax("vertex", "\nmov op, va7.bgra").warnings).toHaveLength(1);
    expect(console.warn.mock.calls).toEqual([[expect.stringContaining("vertex:2:12")]]);
  });
});

describe("Adobe's errors", () => {
  const count = (found, expected) => `wrong number of operands. found ${found} but expected ${expected}.`;

  test.each([
    ["fragment", "ddx ft0, v0", "opcode requires version 2."],
    ["vertex", "ddx vt0, va0", "opcode requires version 2."],
    ["vertex", "kil vt0.x", "opcode is only allowed in fragment programs."],
    ["vertex", "mov op, va0 ; copy", count(3, 2)],
    ["vertex", "mov op, va0 mov v0, va1", count(6, 2)],
    ["vertex", "mul op, va0, 1.0", count(2, 3)],
    ["vertex", "mov op, vc[va0.x + 4]", count(3, 2)],
    ["vertex", "mov op, vc[va0.x-1]", count(3, 2)],
    ["vertex", "mov op, vc[4+va0.x]", count(3, 2)],
    ["vertex", "mov op, vc[va0.x+1000]", count(3, 2)],
    ["fragment", "mov oc, fc[v0.x]", count(3, 2)],
    ["vertex", "mov OP, va0", "could not find register name for operand 0 (OP)."],
    ["vertex", "mov op, vp1.x", "could not find register name for operand 1 (vp1.x)."],
    ["fragment", "mov oc, va0", "register operand 1 (va0) only allowed in vertex programs."],
    ["fragment", "mov oc, vc[v1.x].y", "register operand 1 (vc0.y) only allowed in vertex programs."],
    ["vertex", "mov oc, va0", "register operand 0 (oc) only allowed in fragment programs."],
    ["fragment", "mov oc, ft8.y", "register operand 1 (8.y) index exceeds limit of 8."],
    ["vertex", "mov op1, va0", "register operand 0 (p1) index exceeds limit of 1."],
    ["fragment", "tex oc, v0, fs16", "register operand 2 (16) index exceeds limit of 16."],
    ["vertex", "mov vc[va0.x], va0", "relative can not be destination"],
    ["vertex", "mov op, vc[vp0.x]", "bad index register"],
    ["vertex", "mov op, vc[va0]", "bad index register select"],
    ["vertex", "mov op, vc[va0.X]", "bad index register select"],
    ["vertex", "mov op, vc[va0.x+256]", "index offset 256 out of bounds. [0..255]"],
  ])("%s %j: %s", (stage, text, message) => {
    const { bytes, error } = lax(stage, text);
    expect([error, bytes.length]).toEqual([`error: ${message}\n  at line 0 ${text}`, 0]);
    expect(diagnosticsOf(() => assemble(stage, text))).toMatchObject([{ line: 1, stage }]);
  });

  test("the first error wins, and its line counts from 0 with runs of line breaks merged", () => {
    expect(lax("vertex", "mov op, va0\r\n\r\n\n// note\n  mov v0 // one\nmov v1").error).toBe(
      `error: ${count(1, 2)}\n  at line 2   mov v0 // one`,
    );
  });

  test("a program has at most 4096 instructions", () => {
    expect(lax("vertex", "mov op, va0\n".repeat(4096)).error).toBe("");
    expect(lax("vertex", "mov op, va0\n".repeat(4097)).error).toBe(
      "error: too many opcodes. maximum is 4096.\n  at line 4096 mov op, va0",
    );
  });

  test("the mode must be a stage", () => {
    const { bytes, error } = lax("pixel", "mov oc, v0");
    expect(error).toMatch(/^ERROR: mode needs to be "fragment" or "vertex" but is "pixel"\.\n {2}at line 0/);
    expect(bytes).toHaveLength(0);
  });

  test("a null source is error 1009", () => {
    expect(() => lax("vertex", null)).toThrow(expect.objectContaining({ name: "TypeError", errorID: 1009 }));
  });
});

describe("AGALMiniAssembler", () => {
  test("returns a new little-endian array each time, positioned at its end", () => {
    const assembler = new AGALMiniAssembler();
    expect(assembler.agalcode).toBeNull();
    const first = assembler.assemble("vertex", "mov op, va0\nmov v0, va1");
    const second = assembler.assemble("fragment", "mov oc, v0");
    expect(assembler.agalcode).toBe(second);
    expect([first.length, first.position, second.length, second.endian]).toEqual([55, 55, 31, "littleEndian"]);
  });

  test("forgets the last call's error, warnings and flags", () => {
    const assembler = new AGALMiniAssembler();
    assembler.assemble("fragment", "tex ft0.rgb, v0, fs0 <cube>\nmov oc");
    const code = assembler.assemble("fragment", "tex oc, v0, fs0");
    code.position = 27;
    expect([assembler.error, assembler.warnings, code.readUnsignedInt()]).toEqual(["", [], 5]);
  });

  test("reads a boolean third argument, the first edition's verbose, as version 1", () => {
    for (const verbose of [true, false]) expect(lax("vertex", "mov op, va0", verbose).bytes[1]).toBe(1);
  });

  test("ignorelimits allows register numbers up to 1024", () => {
    expect(hex(lax("vertex", "mov op, vc1024", 1, true).bytes.slice(15, 17))).toBe("0004");
    expect(lax("vertex", "mov op, vc1025", 1, true).error).toContain("exceeds limit of 1025.");
  });
});
