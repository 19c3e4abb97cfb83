import { createRequire } from "node:module";
import fc from "fast-check";
import { AGALMiniAssembler } from "molehill";
import { assemble, disassemble, validate } from "molehill/agal";
import { describe, expect, test, vi } from "vitest";
import { programText } from "./arbitraries.ts";
import { bytesOf, DIFFUSE, hex, LANE_WORDS, lax, lines, SEED, silenceConsole, tokensHex } from "./support.ts";

silenceConsole();

describe("both assemblers", () => {
  test.each([
    ["vertex", 1, "sub vt1, vt0.xyz, vc8.xyz", "02000000 01000f02 000000a402000000 080000a401000000"],
    ["fragment", 1, "dp3 ft0.xyzw, v2.xyz, v1.xyz", "12000000 00000f02 020000a404000000 010000a404000000"],
    ["fragment", 1, "tex ft1, v0, fs1 <2d,clamp,linear>", "28000000 01000f02 000000e404000000 0100000005000010"],
    ["vertex", 1, "m44 vt2, va0, vc[va3.z+200]", "18000000 02000f02 000000e400000000 0300c8e401000280"],
    ["fragment", 1, "kil ft3.w", "27000000 00000000 030000ff02000000 0000000000000000"],
    [
      "fragment",
      1,
      "tex ft2.xw, v1.zyx, fs5 <cube,dxt5,miplinear,anisotropic4x,ignoresampler,-1.5>",
      "28000000 02000902 0100000604000000 0500f40005120432",
    ],
    [
      "fragment",
      1,
      "tex oc v0 fs0<repeat_u_clamp_v mipnearest 0.3>;",
      "28000000 00000f03 000000e404000000 0000020005003001",
    ],
    ["fragment", 2, "ifg ft6.y, fc40.z", "1e000000 00000000 0600005502000000 280000aa01000000"],
    ["fragment", 2, "mov fd.x, v9.z", "00000000 00000106 090000aa04000000 0000000000000000"],
    ["vertex", 3, "mov vt25.wy, vc[iid.x+3].zx", "00000000 19000a02 0300030201070080 0000000000000000"],
  ])("encode the %s %i line %s", (stage, version, text, token) => {
    const expected = `a00${version}000000a10${stage === "vertex" ? 0 : 1}${token.replaceAll(" ", "")}`;
    const bytes = assemble(stage, text, { version });
    expect(hex(bytes)).toBe(expected);
    expect(lax(stage, text, version)).toEqual({ bytes, error: "", warnings: [] });
    expect(assemble(stage, disassemble(bytes))).toEqual(bytes);
  });

  test("make 247 and 127 valid bytes of the diffuse-lighting pair", () => {
    const assembler = new AGALMiniAssembler();
    const [vertex, fragment] = ["vertex", "fragment"].map((stage) => assembler.assemble(stage, DIFFUSE[stage]));
    expect([vertex.length, fragment.length]).toEqual([247, 127]);
    expect(validate(vertex, fragment, { profile: "baseline" })).toEqual([]);
  });

  test("give every mask its lanes' bits, and every swizzle two bits a lane with its last letter repeated", () => {
    for (const word of LANE_WORDS) {
      const mask = [..."xyzw"].reduce((sum, letter, lane) => sum + (word.includes(letter) ? 2 ** lane : 0), 0);
      const swizzle = [...word.padEnd(4, word.at(-1))].reduce(
        (sum, letter, lane) => sum + "xyzw".indexOf(letter) * 4 ** lane,
        0,
      );
      const text = `mov v0.${word}, va1.${word}`;
      for (const bytes of [assemble("vertex", text), lax("vertex", text).bytes]) {
        expect([word, bytes[13], bytes[18]]).toEqual([word, mask, swizzle]);
      }
    }
  });

  test.each(["mov v0, va1", "mov v0.xyzw, va1.xyzw", "mov v0.wzyx, va1", "mov v0.rgba, va1.bgra"])(
    "%s is the one token that copies a whole register",
    (text) => {
      const { bytes, warnings } = lax("vertex", text);
      expect(tokensHex(bytes)).toBe("0000000000000f04010000e4000000000000000000000000");
      expect(warnings.length).toBe(text.includes("rgba") ? 2 : 0);
    },
  );

  test.each([
    ["a byte order mark", (text) => `\uFEFF${text}`],
    ["CRLF", (text) => text.replaceAll("\n", "\r\n")],
    ["lone CR", (text) => text.replaceAll("\n", "\r")],
    ["form feeds and vertical tabs", (text) => text.replaceAll("\n", "\f\v")],
    ["indents and blank lines", (text) => `\n\t${text.replaceAll("\n", "\n \n\t  ")}\n\n`],
    ["the spaces of a web page", (text) => `\u3000${text.replaceAll(" ", "\u00a0")}`],
    ["comments", (text) => text.replaceAll("\n", " // 顶点 <of> vt0\n// mov op, va0\n")],
  ])("give the same bytes for text saved with %s", (_, save) => {
    for (const stage of ["vertex", "fragment"]) {
      const bytes = assemble(stage, DIFFUSE[stage]);
      expect(assemble(stage, save(DIFFUSE[stage]))).toEqual(bytes);
      expect(lax(stage, save(DIFFUSE[stage]))).toEqual({ bytes, error: "", warnings: [] });
    }
  });
});

describe("OpenFL's assembler, an independent implementation,", () => {
  vi.stubGlobal("window", globalThis);
  const require = createRequire(import.meta.url);
  const OpenFLAssembler = require("openfl/lib/openfl/utils/AGALMiniAssembler").default;
  const theirs = (stage, text) => {
    const assembler = new OpenFLAssembler();
    return { bytes: hex(bytesOf(assembler.assemble(stage, text, 2))), error: assembler.error };
  };

  test("gives the same bytes for random programs", () => {
    fc.assert(
      fc.property(programText, ([stage, text]) => {
        expect(hex(assemble(stage, text, { version: 2 }))).toBe(theirs(stage, text).bytes);
      }),
      { seed: SEED, numRuns: 1000 },
    );
  });

  test("gives the same bytes or the same error when stray characters are put into an instruction", () => {
    const stray = fc.tuple(fc.nat(), fc.constantFrom(..." \t,;.-+#[]()19abcdgrstvxwDXW"));
    // OpenFL departs from Adobe over flags, and crashes on an index with no lane.
    const plain = programText
      .map(([stage, text]) => [stage, text.split("\n")[0]])
      .filter(([, line]) => !/[<[]/.test(line));
    fc.assert(
      fc.property(plain, fc.array(stray, { minLength: 1, maxLength: 2 }), ([stage, line], strays) => {
        const text = strays.reduce((sofar, [at, character]) => {
          const place = 3 + (at % (sofar.length - 2));
          return sofar.slice(0, place) + character + sofar.slice(place);
        }, line);
        const { bytes, error } = lax(stage, text, 2);
        expect({ bytes: hex(bytes), error }).toEqual(theirs(stage, text));
      }),
      { seed: SEED, numRuns: 3000 },
    );
  });
});

describe("disassemble", () => {
  test("prints the usual names, and leaves out what is implied", () => {
    const bytes = assemble("vertex", lines("m44 vo0.xyzw va0.xyzw vc[vt1.w+0] / add vi2.zx, vt0.xyyy, vc3.xxyy"));
    expect(disassemble(bytes)).toBe(lines("m44 op, va0, vc[vt1.w] / add v2.xz, vt0.xy, vc3.xxy"));
  });

  test("gives every tex its flags, and states a version other than 1", () => {
    expect(disassemble(lines("tex fo, i0, fs2 / tex oc1, v0, fs3 <compressed,wrap,-2>"), { version: 2 })).toBe(
      lines(
        "// AGAL 2 / tex oc, v0, fs2 <2d,nearest,mipnone,clamp> / tex oc1, v0, fs3 <2d,dxt1,nearest,mipnone,repeat,-2>",
      ),
    );
  });

  test("gives text that both assemblers turn into the same bytes", () => {
    fc.assert(
      fc.property(programText, ([stage, text]) => {
        const bytes = assemble(stage, text, { version: 2 });
        expect(assemble(stage, disassemble(bytes))).toEqual(bytes);
        expect(lax(stage, disassemble(bytes), 2)).toEqual({ bytes, error: "", warnings: [] });
      }),
      { seed: SEED, numRuns: 500 },
    );
  });

  test("takes an ArrayBuffer, a view into a larger one, and a ByteArray", () => {
    const bytes = assemble("fragment", "mov oc, fc0");
    const padded = Uint8Array.from([1, 2, 3, ...bytes, 4]);
    const byteArray = new AGALMiniAssembler().assemble("fragment", "mov oc, fc0");
    for (const shader of [bytes.buffer, padded.subarray(3, -1), byteArray])
      expect(disassemble(shader)).toBe("mov oc, fc0");
  });
});
