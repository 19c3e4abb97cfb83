import fc from "fast-check";
import { LANE_WORDS } from "./support.ts";

const ONE_SOURCE = "mov rcp frc sqt rsq log exp nrm sin cos abs neg sat".split(" ");
const TWO_SOURCES = "add sub mul div min max pow crs dp3 dp4 m33 m44 m34 sge slt seq sne".split(" ");
const FLAGS = [
  ["2d", "cube", "3d"],
  ["rgba", "dxt1", "dxt5", "video"],
  ["clamp", "repeat", "wrap", "clamp_u_repeat_v", "repeat_u_clamp_v"],
  ["mipnone", "nomip", "mipnearest", "miplinear"],
  ["nearest", "linear", "anisotropic2x", "anisotropic4x", "anisotropic8x", "anisotropic16x"],
  ["centroid", "single", "ignoresampler"],
  ["0.5", "-1.5", "0.3", "-0.3", "15.875", "-16"],
].flat();

const joined = (separator, ...parts) => fc.tuple(...parts).map((texts) => texts.join(separator));
const numbered = (name, count) => fc.nat(count - 1).map((number) => name + number);
const suffix = fc.oneof(
  fc.constant(""),
  fc.constantFrom(...LANE_WORDS).map((word) => `.${word}`),
);

const indirect = fc
  .tuple(
    fc.oneof(numbered("va", 8), numbered("vt", 8), numbered("vc", 128)),
    fc.constantFrom(..."xyzw"),
    fc.option(fc.nat(255)),
  )
  .map(([register, lane, offset]) => `vc[${register}.${lane}${offset === null ? "" : `+${offset}`}]`);

const REGISTERS = {
  vertex: {
    destination: fc.oneof(numbered("vt", 26), numbered("v", 10), fc.constantFrom("op", "vo", "vi1")),
    source: fc.oneof(numbered("va", 8), numbered("vc", 250), numbered("vt", 26), indirect),
  },
  fragment: {
    destination: fc.oneof(numbered("ft", 26), numbered("oc", 4), fc.constantFrom("oc", "fo", "fd", "od")),
    source: fc.oneof(numbered("v", 10), numbered("fc", 64), numbered("ft", 26), fc.constantFrom("i2", "fi3")),
  },
};

function instruction(stage) {
  const destination = joined("", REGISTERS[stage].destination, suffix);
  const source = joined("", REGISTERS[stage].source, suffix);
  const form = (names, ...operands) => joined(" ", fc.constantFrom(...names), joined(", ", ...operands));
  const flags = fc.array(fc.constantFrom(...FLAGS), { minLength: 1, maxLength: 6 }).map((words) => `<${words}>`);
  const anyStage = [
    form(ONE_SOURCE, destination, source),
    form(TWO_SOURCES, destination, source, source),
    form(["ife", "ine", "ifg", "ifl"], source, source),
    fc.constantFrom("els", "eif"),
  ];
  const fragmentOnly = [
    form(["ddx", "ddy"], destination, source),
    form(["kil"], source),
    form(["tex"], destination, source, joined(" ", numbered("fs", 8), flags)),
  ];
  return fc.oneof(...anyStage, ...(stage === "fragment" ? fragmentOnly : []));
}

/** A stage and well-spelt AGAL 2 text for it, which need not be a valid program. */
export const programText = fc
  .constantFrom("vertex", "fragment")
  .chain((stage) =>
    fc.array(instruction(stage), { minLength: 1, maxLength: 12 }).map((list) => [stage, list.join("\n")]),
  );
