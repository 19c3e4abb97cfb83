import { assemble, validate } from "molehill/agal";
import { describe, expect, test } from "vitest";
import { lax, lines, silenceConsole } from "./support.ts";

silenceConsole();

const VERTEX = "mov op, va0 / mov v0, va1";
const FRAGMENT = "mov oc, fc0";

/** Bytecode for what an assembler may refuse: `edits` sets bytes by their offset in the first token. */
function bytecode(stage, text, version = 1, edits = {}) {
  const { bytes, error } = lax(stage, lines(text), Math.max(version, 2), true);
  expect(error).toBe("");
  bytes[1] = version;
  for (const [offset, value] of Object.entries(edits)) bytes[7 + Number(offset)] = value;
  return bytes;
}

const vertex = (text, version, edits) => [
  bytecode("vertex", text, version, edits),
  bytecode("fragment", FRAGMENT, version),
];
const fragment = (text, version, edits) => [
  bytecode("vertex", VERTEX, version),
  bytecode("fragment", text, version, edits),
];
const header = (offset, value) => fragment(FRAGMENT, 1, { [offset - 7]: value });
const pair = (vertexText, fragmentText) => [bytecode("vertex", vertexText), bytecode("fragment", fragmentText)];
const errorIDs = (shaders, options) => validate(...shaders, options).map(({ errorID }) => errorID);

// Offsets in a token.
const OPCODE = 0;
const MASK = 6;
const DESTINATION_TYPE = 7;
const SOURCE_OFFSET = 10;
const SOURCE_TYPE = 12;
const INDIRECT = 15;
const SAMPLER_TYPE = 20;
const SAMPLER_WRAP = 22;
const SAMPLER_FILTER_AND_MIP = 23;

const FAILED = "AGAL validation failed:";
const at = (stage, token = 1) => `at token ${token} of ${stage} program.`;
const At = (stage, token = 1) => `At token ${token} of ${stage} program.`;
const destination = (stage, token) => `for destination operand ${at(stage, token)}`;
const source = (number, stage, token) => `for source operand ${number} ${at(stage, token)}`;

const IF = "ife v0.x, fc0.x";
const BODY = "mov ft0, v0";
const TEX = "tex oc, v0, fs0";

// biome-ignore format: a table
const ROWS = [
  [3615, () => [vertex(VERTEX)[0], new Uint8Array(0)], `${FAILED} Program size below minimum length for  program.`],
  [3615, () => [vertex(VERTEX)[0], bytecode("fragment", "", 99)], `${FAILED} Program size below minimum length for fragment program.`],
  [3615, () => [vertex(VERTEX)[0].slice(0, -1), vertex(VERTEX)[1]], `${FAILED} Program size below minimum length for vertex program.`],
  [3616, () => header(0, 0xff), `${FAILED} Not an AGAL program. Wrong magic byte for fragment program.`],
  [3617, () => header(1, 5), `${FAILED} Bad AGAL version for fragment program. Current version is 3.`],
  [3618, () => header(5, 0), `${FAILED} Bad AGAL program type identifier for fragment program.`],
  [3619, () => header(6, 2), `${FAILED} Shader type must be either fragment or vertex for fragment program.`],
  [3630, () => header(6, 0), "Fragment shader type is not fragment."],
  [3631, () => vertex(VERTEX).reverse(), "Vertex shader type is not vertex."],
  [3725, () => header(1, 4), "The requested AGAL version (4) is not valid under the Context3D profile. For example AGAL version 2 requires standard profile."],
  [3757, () => header(1, 2), `${FAILED} Vertex and fragment program need to have the same version.`],
  [3629, () => vertex("mov op, va0 / ".repeat(201)), `${FAILED} Too many tokens (201) for vertex program.`],
  [3620, () => fragment(FRAGMENT, 1, { [OPCODE]: 255 }), `${FAILED} Invalid opcode, value out of range: 255 ${at("fragment")}`],
  [3620, () => fragment(FRAGMENT, 1, { [OPCODE]: 0x2f }), `${FAILED} Invalid opcode, value out of range: 47 ${at("fragment")}`],
  [3621, () => fragment("sgn oc, v0"), `${FAILED} Invalid opcode, sgn is not implemented in this version ${at("fragment")}`],
  [3621, () => fragment(FRAGMENT, 1, { [OPCODE]: 0x26 }), `${FAILED} Invalid opcode, 38 is not implemented in this version ${at("fragment")}`],
  [3622, () => vertex("mov vt0, va0", 1, { [OPCODE]: 0x1a }), `${FAILED} Opcode ddx only allowed in fragment programs ${at("vertex")}`],
  [3726, () => fragment("ddy oc, v0"), `${FAILED} Opcode ddy requires AGAL version to be at least 2, ${at("fragment")}`],
  ...["add oc, fc0, fc1", "kil fc0.x", "ddx oc, fc0", "ddy oc, fc0"].map((text) => [3625, () => fragment(text, 2), `${FAILED} Bad AGAL source operands. Both are constants (this must be precomputed) ${at("fragment")}`]),
  [3626, () => vertex("add op, vc[va0.x], vc[va0.y]"), `${FAILED} Opcode add, both operands are indirect reads ${at("vertex")}`],
  [3627, () => fragment("kil v0.x", 1, { [MASK]: 15 }), `${FAILED} Opcode kil destination operand must be all zero ${at("fragment")}`],
  ...["nrm vt0, va0", "crs vt0.w, va0, va1", "m33 vt0, va0, vc0", "m34 vt0, va0, vc0"].map((text) => [3628, () => vertex(text), `${FAILED} The destination operand for the ${text.slice(0, 3)} instruction must mask w (use .xyz or less) ${at("vertex")}`]),
  [3636, () => vertex(VERTEX, 1, { 16: 1 }), `${FAILED} Unused operand is not set to zero ${source(2, "vertex")}`],
  [3654, () => vertex(VERTEX, 1, { [MASK]: 0x1f }), `${FAILED} Reserve bits should be zero ${destination("vertex")}`],
  [3654, () => vertex(VERTEX, 1, { [INDIRECT]: 1 }), `${FAILED} Reserve bits should be zero ${source(1, "vertex")}`],
  [3654, () => fragment(TEX, 1, { 19: 1 }), `${FAILED} Reserve bits should be zero ${source(2, "fragment")}`],
  [3653, () => vertex(VERTEX, 1, { [MASK]: 0 }), `${FAILED} Destination writemask is zero ${destination("vertex")}`],
  [3655, () => vertex(VERTEX, 1, { [DESTINATION_TYPE]: 8 }), `${FAILED} Unknown register type ${destination("vertex")}`],
  [3655, () => fragment("mov oc, fd", 2), `${FAILED} Unknown register type ${source(1, "fragment")}`],
  [3649, () => fragment("mov fs0, fc0"), `${FAILED} Sampler registers can not be written to ${destination("fragment")}`],
  [3651, () => vertex("mov va0, vc0"), `${FAILED} Attribute registers can not be written to ${destination("vertex")}`],
  [3652, () => fragment("mov fc0, fc0"), `${FAILED} Constant registers can not be written to ${destination("fragment")}`],
  [3650, () => fragment("mov v0, fc0"), `${FAILED} Varying registers can only be written in vertex programs ${destination("fragment")}`],
  [3644, () => vertex("mov v0, va0 / mov op, v0"), `${FAILED} Varying registers can only be read in fragment programs ${source(1, "vertex", 2)}`],
  [3645, () => fragment(FRAGMENT, 1, { [SOURCE_TYPE]: 0 }), `${FAILED} Attribute registers can only be read in vertex programs ${source(1, "fragment")}`],
  [3646, () => fragment("mov oc, fc0 / mov ft0, oc"), `${FAILED} Can not read from output register ${source(1, "fragment", 2)}`],
  [3647, () => vertex("m44 op, vt0, vc0"), `${FAILED} Temporary register read without being written to ${source(1, "vertex")}`],
  [3647, () => vertex("mov vt0, va0 / mov vt1, va0 / m33 vt3.xyz, va0, vt0"), `${FAILED} Temporary register read without being written to ${source(2, "vertex", 3)}`],
  [3647, () => vertex("mov op, vc[vt0.x]"), `${FAILED} Temporary register read without being written to ${source(1, "vertex")}`],
  ...["mov vt1.x, vt0", "dp3 op, vt0, va0", "mov op, vc[vt0.w]"].map((text) => [3648, () => vertex(`mov vt0.xyz, va0 / ${text}`), `${FAILED} Temporary register component read without being written to ${source(1, "vertex", 2)}`]),
  [3656, () => fragment("tex oc, v0, fs8"), `${FAILED} Sampler register index out of bounds ${source(2, "fragment")}`],
  [3657, () => vertex("mov v8, va0"), `${FAILED} Varying register index out of bounds ${destination("vertex")}`],
  [3658, () => vertex("mov op, vc[va9.x]"), `${FAILED} Attribute register index out of bounds ${source(1, "vertex")}`],
  [3659, () => vertex("m44 op, va0, vc125"), `${FAILED} Constant register index out of bounds ${source(2, "vertex")}`],
  [3660, () => fragment("mov oc1, v0"), `${FAILED} Output register index out of bounds ${destination("fragment")}`],
  [3661, () => fragment("mov ft8, v0"), `${FAILED} Temporary register index out of bounds ${destination("fragment")}`],
  [3749, () => fragment("mov fd, fc0"), `${FAILED} Depth output register index out of bounds ${destination("fragment")}`],
  [3749, () => fragment("mov ft0, fd"), `${FAILED} Depth output register index out of bounds ${source(1, "fragment")}`],
  [3749, () => fragment("mov fd1.x, fc0", 2), `${FAILED} Depth output register index out of bounds ${destination("fragment")}`],
  [3750, () => vertex(VERTEX, 1, { [DESTINATION_TYPE]: 6 }), `${FAILED} Depth output register is only available in fragment programs.`],
  [3756, () => fragment("mov fd, fc0", 2), `${FAILED} Depth output must set only x as a write mask. ${At("fragment")}`],
  [3786, () => vertex("mov iid, va0", 3), `${FAILED} Instance id register can not be written to ${destination("vertex")}`],
  [3788, () => fragment(FRAGMENT, 3, { [SOURCE_TYPE]: 7 }), "Instance id register can only be read in the vertex shader."],
  [3639, () => fragment("mov oc, ft0", 1, { [INDIRECT]: 0x80 }), `${FAILED} Indirect addressing only allowed in vertex programs ${source(1, "fragment")}`],
  [3640, () => vertex("mov op, vt0", 1, { [INDIRECT]: 0x80 }), `${FAILED} Indirect addressing only allowed into constant registers ${source(1, "vertex")}`],
  ...["v0", "iid"].map((index) => [3642, () => vertex(`mov op, vc[${index}.x]`, 2), `${FAILED} Indirect source type must be attribute, constant or temporary ${source(1, "vertex")}`]),
  [3643, () => vertex(VERTEX, 1, { [SOURCE_OFFSET]: 1 }), `${FAILED} Indirect addressing fields must be zero for direct addressing ${source(1, "vertex")}`],
  [3637, () => vertex(VERTEX, 1, { [SOURCE_TYPE]: 5 }), `${FAILED} Sampler registers only allowed in fragment programs ${source(1, "vertex")}`],
  [3637, () => vertex(VERTEX, 1, { [OPCODE]: 0x2e }), `${FAILED} Sampler registers only allowed in fragment programs ${source(2, "vertex")}`],
  [3638, () => fragment("mov ft0, fs0"), `${FAILED} Sampler register only allowed as second operand in texture instructions ${source(1, "fragment")}`],
  [3693, () => fragment(TEX, 1, { [SAMPLER_TYPE]: 1 }), `${FAILED} Sampler register must be used for second operand in texture instructions ${source(2, "fragment")}`],
  [3662, () => fragment(`${TEX} <cube,repeat>`), `${FAILED} Cube map samplers must set wrapping to clamp mode ${source(2, "fragment")}`],
  [3664, () => fragment(`${TEX} <3d>`), `${FAILED} Unknown sampler dimension 2 ${source(2, "fragment")}`],
  [3665, () => fragment(TEX, 1, { [SAMPLER_FILTER_AND_MIP]: 0x60 }), `${FAILED} Unknown filter mode in sampler: 6 ${source(2, "fragment")}`],
  [3666, () => fragment(TEX, 1, { [SAMPLER_FILTER_AND_MIP]: 3 }), `${FAILED} Unknown mipmap mode in sampler: 3 ${source(2, "fragment")}`],
  [3667, () => fragment(TEX, 1, { [SAMPLER_WRAP]: 0x40 }), `${FAILED} Unknown wrapping mode in sampler: 4 ${source(2, "fragment")}`],
  [3668, () => fragment(`${TEX} <centroid>`), `${FAILED} Unknown special flag used in sampler: 1 ${source(2, "fragment")}`],
  ...["mipnearest", "cube", "repeat", "linear", "ignoresampler", "0.5"].map((flag) => [3696, () => fragment(`tex ft0, v0, fs0 <2d> / ${TEX} <${flag}>`), `${FAILED} Second use of sampler register needs to specify the exact same properties. ${At("fragment", 2)}`]),
  ...["kil v0", "ife v0.xy, fc0.x"].map((text) => [3703, () => fragment(text, 2), `${FAILED} Source swizzle must be scalar (one of: xxxx, yyyy, zzzz, wwww) ${source(1, "fragment")}`]),
  [3689, () => vertex("m44 op, va0, vc0.x"), `You can not swizzle second operand ${source(2, "vertex")}`],
  [3623, () => fragment("eif", 2), `${FAILED} Block nesting underflow - EIF without opening IF condition. ${At("fragment")}`],
  [3624, () => fragment(`${IF} / `.repeat(5), 2), `${FAILED} Block nesting overflow. Too many nested IF blocks. ${At("fragment", 5)}`],
  [3739, () => fragment(`${IF} / ${BODY}`, 2), `${FAILED} Open conditional block at end of fragment program.`],
  ...[`${IF} / eif`, `${IF} / els / ${BODY} / eif`, `${IF} / ${BODY} / els / eif`].map((text) => [3748, () => fragment(text, 2), `${FAILED} Empty conditional branch in AGAL of fragment program.`]),
  ...["els", `${IF} / ${BODY} / els / ${BODY} / els`].map((text) => [3752, () => fragment(text, 2), `${FAILED} Broken else chain.`]),
  [3758, () => fragment("ife v0.x, v0.x", 2), `${FAILED} Conditional source are exactly the same, condition is constant. ${At("fragment")}`],
  [3741, () => fragment(`${BODY} / ${IF} / tex ft0, ft0, fs0`, 2), `${FAILED} TEX instructions in an if block can not use computed texture coordinates. Either use interpolated texture coordinates or use the TED instruction instead. ${At("fragment", 3)}`],
  [3742, () => fragment(`${IF} / ddx ft0, v0`, 2), `${FAILED} DDX and DDY opcodes are not allowed inside conditional blocks. ${At("fragment", 2)}`],
  ...["oc", "fd.x"].map((output) => [3751, () => fragment(`${IF} / mov ${output}, v0`, 2), `${FAILED} Output registers can not be written inside conditionals.`]),
  [3701, () => fragment("mov oc.xyz, v0"), "The output color register can not use a write mask. All components must be written."],
  [3744, () => fragment("mov oc, v0 / mov oc, fc0", 2), `${FAILED} Color output written to multiple times. ${At("fragment", 2)}`],
  [3775, () => fragment("mov oc, v0 / mov oc3, v0", 2), `${FAILED} Non-consecutive slots are not allowed.`],
  [3632, () => fragment("mov oc, v3"), "AGAL linkage: Varying 3 is read in the fragment shader but not written to by the vertex shader."],
  [3632, () => pair("mov op, va0 / mov v0.xy, va1", "mov oc, v0"), "AGAL linkage: Varying 0 is read in the fragment shader but not written to by the vertex shader."],
  [3632, () => pair(VERTEX, "m44 oc, fc0, v0"), "AGAL linkage: Varying 1 is read in the fragment shader but not written to by the vertex shader."],
  ...[FRAGMENT, "mov oc, v2.xy"].map((text) => [3633, () => pair("mov op, va0 / mov v2.xy, va1", text), "AGAL linkage: Varying 2 is only partially written to. Must write all four components."]),
  ...[BODY, "mov oc1, v0"].map((text) => [3634, () => fragment(text, 2), "AGAL linkage: Fragment output needs to write to all components."]),
  ...["mov v0, va0", "m33 op.xyz, va0, vc0"].map((text) => [3635, () => vertex(text), "AGAL linkage: Vertex output needs to write to all components."]),
];

describe("the error that upload throws", () => {
  test.each(ROWS.map(([errorID, shaders, flashMessage]) => [errorID, flashMessage, shaders]))(
    "is %i: %s",
    (errorID, flashMessage, shaders) => {
      const errorClass = flashMessage.includes("for  program") ? "ArgumentError" : "Error";
      expect(validate(...shaders())[0]).toMatchObject({ errorID, errorClass, flashMessage });
    },
  );

  test("is the vertex program's, then the fragment program's, then the pair's", () => {
    expect(errorIDs(pair("mov op, vt0", "mov fc0, v1 / mov oc, v1"))).toEqual([3647, 3652, 3632]);
  });
});

describe("Flash uploads", () => {
  test.each([
    ["a varying that nothing reads, and a constant colour", () => fragment(FRAGMENT)],
    ["version 0, also beside version 1", () => header(1, 0)],
    [
      "outputs filled over several tokens",
      () => vertex("mov op.xy, va0 / mov op.zw, vc0 / mov v0.x, va0 / mov v0, va0"),
    ],
    ["a scalar read of a partly written temporary", () => vertex("mov vt0.x, va0 / mov op, vt0.x")],
    [
      "three-lane reads with w unwritten",
      () =>
        vertex("mov vt0.xyz, va0 / nrm vt1.xyz, vt0 / crs vt2.xyz, vt0, vt1 / m33 vt3.xyz, vc0, vt0 / mov op, vt3.xyz"),
    ],
    ["a 2d coordinate with only x and y", () => fragment("mov ft0.xy, v0 / tex oc, ft0, fs0")],
    ["a constant coordinate, and one constant source", () => fragment("rcp ft0, fc0 / tex oc, fc0, fs0")],
    ["a constant beside an indirect one", () => vertex("add op, vc0, vc[vc1.x+200]")],
    [
      "a sampler in two formats, and a gap before it",
      () => fragment("tex ft0, v0, fs1 <dxt1> / tex oc, v0, fs1 <dxt5>"),
    ],
    ["depth written twice", () => fragment("mov fd.x, v0 / mov fd.x, fc0 / mov oc, v0", 2)],
    ["iid in version 1", () => vertex("mov op, iid")],
    ["iid as an index in version 3", () => vertex("mov op, vc[iid.x+3]", 3)],
    ["a condition on two constants", () => fragment(`ifg fc0.x, fc0.y / ${BODY} / eif / mov oc, v0`, 2)],
    ["four nested blocks", () => fragment(`${`${IF} / `.repeat(4)}${BODY}${" / eif".repeat(4)} / mov oc, v0`, 2)],
    [
      "a temporary written in one branch, as Starling's is",
      () => fragment(`${IF} / tex ft5, v0, fs0 / eif / mov oc, ft5`, 2),
    ],
  ])("%s", (_, shaders) => {
    expect(validate(...shaders())).toEqual([]);
  });
});

describe("limits", () => {
  const USES = {
    va: ["vertex", 3658, (number) => `mov op, va${number}`],
    vc: ["vertex", 3659, (number) => `mov op, vc${number}`],
    vt: ["vertex", 3661, (number) => `mov vt${number}, va0 / mov op, va0`],
    v: ["vertex", 3657, (number) => `mov v${number}, va0 / mov op, va0`],
    fc: ["fragment", 3659, (number) => `mov oc, fc${number}`],
    ft: ["fragment", 3661, (number) => `mov ft${number}, fc0 / mov oc, fc0`],
    fs: ["fragment", 3656, (number) => `tex oc, fc0, fs${number}`],
    oc: [
      "fragment",
      3660,
      (number) => Array.from({ length: number + 1 }, (_, each) => `mov oc${each}, fc0`).join(" / "),
    ],
    tokens: ["vertex", 3629, (number) => "mov op, va0 / ".repeat(number + 1)],
  };
  const AGAL_1 = { va: 8, vc: 128, vt: 8, v: 8, fc: 28, ft: 8, fs: 8, oc: 1, tokens: 200 };
  const AGAL_2 = { va: 8, vc: 250, vt: 26, v: 10, fc: 64, ft: 26, fs: 16, oc: 4, tokens: 1024 };

  test.each([
    ["baselineConstrained", 1, { ...AGAL_1, vt: 7, ft: 7 }],
    ["baseline", 1, AGAL_1],
    ["baselineExtended", 1, AGAL_1],
    ["standardConstrained", 2, { ...AGAL_2, v: 8, fs: 8, oc: 1 }],
    ["standard", 2, AGAL_2],
    ["standardExtended", 1, AGAL_1],
    ["standardExtended", 3, { ...AGAL_2, va: 16, fc: 200, tokens: 2048 }],
  ])("%s with AGAL %i allows the last of everything and no more", (profile, version, counts) => {
    for (const [name, [stage, errorID, use]] of Object.entries(USES)) {
      const check = (number) => errorIDs((stage === "vertex" ? vertex : fragment)(use(number), version), { profile });
      expect([name, check(counts[name] - 1), check(counts[name])]).toEqual([name, [], [errorID]]);
    }
  });

  test("a profile refuses a later version, and standardConstrained has no depth output", () => {
    expect(errorIDs(vertex(VERTEX, 2), { profile: "baselineExtended" })).toEqual([3725, 3725]);
    expect(errorIDs(vertex(VERTEX, 3), { profile: "standard" })).toEqual([3725, 3725]);
    expect(errorIDs(fragment("mov fd.x, v0 / mov oc, v0", 2), { profile: "standardConstrained" })).toEqual([3749]);
  });

  test("text takes its version from the option, its first line, its partner or the profile", () => {
    const text = "ddx oc, v0";
    expect(errorIDs([lines(VERTEX), text])).toEqual([3726]);
    expect(errorIDs([lines(VERTEX), text], { version: 2 })).toEqual([]);
    expect(errorIDs([lines(VERTEX), `\uFEFF\r\n//agal 2\r\n${text}`])).toEqual([]);
    expect(errorIDs([assemble("vertex", lines(VERTEX), { version: 3 }), text])).toEqual([]);
    expect(errorIDs([lines(VERTEX), text], { profile: "standard" })).toEqual([]);
  });
});
