import fc from "fast-check";
import { assemble, disassemble, toGLSL, validate } from "molehill/agal";
import { describe, expect, test } from "vitest";
import { diagnosticsOf, hex, lax, lines, SEED, silenceConsole } from "./support.ts";

silenceConsole();

const VALID = {
  vertex: assemble(
    "vertex",
    lines("m44 op, va0, vc[va1.x+4] / mov vt0, vc[iid.x+3] / ifl vt0.x, vc1.y / nrm vt0.xyz, va2 / eif / mov v0, vt0"),
    { version: 3 },
  ),
  fragment: assemble(
    "fragment",
    lines("tex ft0, v0, fs1 <cube,linear,0.5> / ddx ft1, ft0 / kil ft1.x / mov fd.x, v0.z / mul oc, ft0, fc2"),
    { version: 3 },
  ),
};

/** Any bytes either link, and then translate and disassemble faithfully, or give errors that Flash has. */
function expectValidOrNumbered(stage, bytes) {
  const { vertex, fragment } = { ...VALID, [stage]: bytes };
  const diagnostics = validate(vertex, fragment);
  for (const { errorID, flashMessage, message } of [...diagnostics, ...diagnosticsOf(() => disassemble(bytes))]) {
    expect(errorID).toBeGreaterThan(3600);
    expect(flashMessage + message).not.toMatch(/undefined|NaN|[{}]/);
  }
  if (diagnostics.length > 0) return false;
  expect(toGLSL(vertex, fragment)[stage]).not.toMatch(/undefined|NaN/);
  expect(hex(assemble(stage, disassemble(bytes)))).toBe(hex(bytes));
  return true;
}

describe.each(["vertex", "fragment"])("%s bytecode", (stage) => {
  const original = VALID[stage];

  test("with any one bit flipped is valid or has a numbered error", () => {
    const outcomes = Array.from({ length: 8 * original.length }, (_, bit) =>
      expectValidOrNumbered(stage, original.with(bit >> 3, original[bit >> 3] ^ (1 << (bit & 7)))),
    );
    expect(new Set(outcomes)).toEqual(new Set([true, false]));
  });

  test("cut off anywhere has a numbered error", () => {
    for (let length = 0; length < original.length; length++) {
      expect(expectValidOrNumbered(stage, original.slice(0, length))).toBe(false);
    }
  });

  test("with random bytes changed is valid or has a numbered error", () => {
    const edit = fc.tuple(fc.nat(original.length - 1), fc.oneof(fc.nat(7), fc.nat(0x30), fc.nat(255)));
    fc.assert(
      fc.property(fc.array(edit, { minLength: 1, maxLength: 8 }), (edits) => {
        expectValidOrNumbered(
          stage,
          edits.reduce((bytes, [at, value]) => bytes.with(at, value), original),
        );
      }),
      { seed: SEED, numRuns: 2000 },
    );
  });
});

test("megabytes of tokens are refused from their count alone", () => {
  const bytes = new Uint8Array(7 + 24 * 1_000_000);
  bytes.set(VALID.vertex.subarray(0, 7));
  expect(validate(bytes, VALID.fragment)).toMatchObject([{ errorID: 3629 }]);
});

describe("text", () => {
  const LIMIT = 1024 * 1024;

  test("of any sort gives bytes or placed diagnostics, and the assemblers agree on which", () => {
    const piece = fc.constantFrom(
      ..."mov tex ife els kil vc vt0 fs1 oc op iid v9 .x .rg [ ] + 300 < > // / ; , 2d \n \r é \u{1F600}".split(" "),
      " ",
    );
    const text = fc.array(piece, { maxLength: 14 }).map((pieces) => pieces.join(""));
    fc.assert(
      fc.property(
        fc.constantFrom("vertex", "fragment"),
        fc.constantFrom("", "mov ", "tex oc, ", "add vt0, va0, "),
        text,
        (stage, start, rest) => {
          const source = start + rest;
          const diagnostics = diagnosticsOf(() => assemble(stage, source, { version: 2 }));
          const { error, warnings } = lax(stage, source, 2);
          expect(diagnostics.length === 0).toBe(error === "" && warnings.length === 0);
          for (const { line, column, sourceLine, span, message } of diagnostics) {
            expect(source.split(/\r\n?|\n/)[line - 1]).toBe(sourceLine);
            expect(sourceLine.slice(column - 1)).toContain(source.slice(span.start, span.end));
            expect(message).not.toContain("undefined");
          }
          expect(validate(source, source).length).toBeGreaterThan(0);
        },
      ),
      { seed: SEED, numRuns: 3000 },
    );
  });

  test("past the size limit is refused", () => {
    const source = `mov op, va0${" ".repeat(LIMIT)}`;
    expect(() => assemble("vertex", source)).toThrow("limit of 1048576 characters");
    expect(validate(source, "mov oc, fc0")).toHaveLength(1);
    expect(lax("vertex", source).error).toContain("limit of 1048576 characters");
    expect(assemble("vertex", source.slice(0, LIMIT))).toHaveLength(31);
  });

  // Were any of these quadratic, it would run for minutes and time out.
  test.each(
    [
      ["mov op, va0 ", "<"],
      ["mov op, va0 ", "< ?"],
      ["mov op, va0 ", "? "],
      ["mov op, ", "vc["],
      ["mov op, va", "0"],
      ["mov op, va0;", " ; "],
      ["", "\n"],
      ["", " \n"],
      ["", "?\n"],
      ["", "mov op, va0\n"],
      [`tex oc, v0, fs0 <${"2d ".repeat(150_000)}>\n`, "tex oc, v0, fs0\n"],
      ["tex oc, v0, fs0 <>", " q"],
    ].map(([start, unit]) => [start.slice(0, 20), unit, start]),
  )("of %j and then %j over and over gets a short answer", (_, unit, start) => {
    const source = start + unit.repeat(200_000 / unit.length);
    const stage = start.startsWith("tex") ? "fragment" : "vertex";
    expect(diagnosticsOf(() => assemble(stage, source)).length).toBeLessThanOrEqual(1001);
    expect(lax(stage, source).warnings.length).toBeLessThanOrEqual(1000);
  });
});
