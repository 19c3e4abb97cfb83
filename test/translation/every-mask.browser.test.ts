import { describe, expect, test } from "vitest";
import { letters } from "../../agal/registers.ts";
import { compare } from "./compare.ts";
import { MAX_SAMPLES } from "./gpu.ts";
import { legalMasks, printFlags, writingOpcodes } from "./programs.ts";

const FLAGS = { dimension: "2d", filter: "linear", mip: "mipnone", wrap: "repeat", bias: 0 };

const STAGES = {
  vertex: { input: "va", constant: "vc", temporary: "vt", output: "v", outputs: 10, last: "mov op, va0" },
  fragment: { input: "v", constant: "fc", temporary: "ft", output: "oc", outputs: 4, last: "" },
};

/** Runs each piece of code, which leaves its result in a temporary, and requires every lane to have been compared. */
function expectAgreement(stage, pieces) {
  const { temporary, output, outputs, last } = STAGES[stage];
  for (let first = 0; first < pieces.length; first += outputs) {
    const batch = pieces.slice(first, first + outputs);
    const text = [...batch.flatMap((piece, at) => [piece, `mov ${output}${at}, ${temporary}0`]), last].join("\n");
    const program = { stage, version: 3, text, samplers: new Map([[0, FLAGS]]), inputSeed: first };
    const lanes = batch.flatMap((_, at) => [..."xyzw"].map((lane) => `${output}${at}.${lane}`.replace("oc0", "oc")));
    expect([...compare(program, { samples: MAX_SAMPLES })]).toEqual(expect.arrayContaining(lanes));
  }
}

describe.each(Object.keys(STAGES))("in a %s program", (stage) => {
  const { input, constant, temporary } = STAGES[stage];

  test.each(writingOpcodes(stage))("$name agrees with the interpreter under every legal mask", (opcode) => {
    const second = opcode.name === "tex" ? `fs0 ${printFlags(FLAGS)}` : `${constant}1`;
    const sources = [`${temporary}0.ywzx`, second].slice(0, opcode.sources).join(", ");
    expectAgreement(
      stage,
      legalMasks(opcode).map(
        (mask) => `mov ${temporary}0, ${input}0\n${opcode.name} ${temporary}0.${letters(mask)}, ${sources}`,
      ),
    );
  });

  const files = [`${input}0`, `${constant}0`, `${temporary}0`, ...(stage === "vertex" ? ["vc[va1.y+2]"] : [])];
  test.each(files)("matrices whose rows start at %s agree, with those rows also read as vectors", (rows) => {
    const fill = [0, 1, 2, 3].map((row) => `add ${temporary}${row}, ${input}${row}, ${constant}${row + 4}`);
    expectAgreement(
      stage,
      ["m33 $.xyz", "m34 $.xyz", "m44 $"].map((start) =>
        [...fill, `${start}, $.zwxy, ${rows}`, `add $, $, ${rows}`].join("\n").replaceAll("$", `${temporary}0`),
      ),
    );
  });
});
