import { HUGE, sum, UNKNOWN } from "./error-bounds.ts";
import { runOnGpu } from "./gpu.ts";
import { predict } from "./predict.ts";
import { makeSamples } from "./samples.ts";

/** Counts output lanes: those that had to be `exact`, within 0.1% (`tight`), `loose`, or were not compared. */
export const emptyTally = () => ({ programs: 0, discarded: 0, exact: 0, tight: 0, loose: 0, unknown: 0, killed: 0 });

/** Stage3D's position in GL's terms: y points the other way, and depth runs from -w, not from 0. */
function inClipSpace([x, y, z, w]) {
  const doubled = { value: 2 * z.value, error: 2 * z.error };
  const error = Math.abs(z.value) < HUGE ? sum(doubled, w) : UNKNOWN;
  return [x, { ...y, value: -y.value }, { value: doubled.value - w.value, error }, w];
}

function expectedLanes({ result, errors }, name) {
  const lanes = [result[name]].flat().map((value, lane) => ({ value, error: errors[name][lane] }));
  return name === "op" ? inClipSpace(lanes) : lanes;
}

function describe({ text, version }, { result, pixel }, problem) {
  const steps = result.trace.map(
    ({ instruction, read, wrote, registers }) =>
      `${instruction.padEnd(40)} ${JSON.stringify(read)}${wrote ? ` -> ${JSON.stringify(registers[wrote])}` : ""}`,
  );
  return `${problem}\n\n// AGAL ${version}\n${text}\n\nThe interpreter, at pixel ${pixel}:\n${steps.join("\n")}`;
}

function compareThread(thread, actual, tally, compared) {
  const { killed = false, ...outputs } = actual;
  const { result, isDecided } = thread;
  if (isDecided && killed !== (result.killed ?? false)) return `The GPU ${killed ? "killed" : "kept"} the pixel.`;
  for (const name of Object.keys(outputs)) {
    if (!isDecided || killed) {
      tally[isDecided ? "killed" : "unknown"] += name === "fd" ? 1 : 4;
      if (isDecided) compared.add("kil");
      continue;
    }
    for (const [lane, { value, error }] of expectedLanes(thread, name).entries()) {
      const isTight = error <= 1e-3 * Math.max(1, Math.abs(value));
      tally[error === UNKNOWN ? "unknown" : error === 0 ? "exact" : isTight ? "tight" : "loose"]++;
      if (error === UNKNOWN) continue;
      const place = `${name}.${"xyzw"[lane]}`;
      if (error < 0.05 * Math.max(1, Math.abs(value))) compared.add(place);
      if (!(Math.abs(outputs[name][lane] - value) <= error)) {
        return `${place} is ${outputs[name][lane]} on the GPU, and ${value} ± ${error} in the interpreter.`;
      }
    }
  }
}

/** Throws if the GPU and the interpreter disagree. Returns the output lanes that were compared to within 5%. */
export function compare(program, { samples: count = 6, tally = emptyTally(), alter } = {}) {
  const samples = makeSamples(program, count);
  const actual = runOnGpu(program, samples, alter);
  const compared = new Set();
  for (const [sample, threads] of predict(program, samples).entries()) {
    for (const [at, thread] of threads.entries()) {
      const problem = compareThread(thread, actual[sample][at], tally, compared);
      if (problem) throw new Error(describe(program, thread, problem));
    }
  }
  tally[compared.size > 0 ? "programs" : "discarded"]++;
  return compared;
}
