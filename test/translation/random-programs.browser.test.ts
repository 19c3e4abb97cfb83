import fc from "fast-check";
import { expect, test } from "vitest";
import { compare, emptyTally } from "./compare.ts";
import { RENDERER } from "./gpu.ts";
import { descriptions, writeProgram } from "./programs.ts";

// The long run: VITE_PROGRAMS=10000 VITE_SEED=2 npx vitest run test/translation/random --reporter=verbose
const { VITE_PROGRAMS, VITE_SEED = 1 } = import.meta.env;
const numRuns = (VITE_PROGRAMS ?? 200) / 2;

test.each(["vertex", "fragment"])(
  "random %s programs give the same floats in the interpreter and in WebGL2",
  async (stage) => {
    const tally = emptyTally();
    const agrees = fc.asyncProperty(descriptions(stage), async (description) => {
      const compared = compare(writeProgram(description), { tally });
      // A long run must let the page answer the test runner.
      if (VITE_PROGRAMS) await new Promise((resume) => setTimeout(resume));
      fc.pre(compared.size > 0);
    });
    await fc.assert(agrees, { numRuns, seed: Number(VITE_SEED) });
    if (VITE_PROGRAMS) console.info(RENDERER, stage, JSON.stringify(tally));

    // Agreement means little if most results were too ill-conditioned to compare.
    const { programs, discarded, exact, tight, loose, unknown } = tally;
    expect(programs).toBe(numRuns);
    expect(discarded).toBeLessThan(0.05 * programs);
    expect(exact + tight).toBeGreaterThan(0.8 * (exact + tight + loose + unknown));
  },
  120_000 + 1000 * numRuns,
);
