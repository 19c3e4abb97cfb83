import type { Stage } from "../registers.ts";
import { loadProgram, requireStage, type Shader, type ShaderOptions, toBytes } from "../shader.ts";
import { type Plan, planProgram } from "./plan.ts";

interface Entry extends ShaderOptions {
  readonly plan: Plan;
  /** A copy, since the caller may write other bytecode into the same array. */
  readonly bytes?: Uint8Array;
}

const CAPACITY = 64;

const entries: Map<Shader, Entry> = /* @__PURE__ */ new Map();

function isSame(a: Uint8Array, b: Uint8Array): boolean {
  let at = 0;
  while (at < a.length && a[at] === b[at]) at++;
  return at === a.length && at === b.length;
}

/** Assembles and checks a shader, unless it is among the latest few. */
export function planFor(stage: Stage, shader: Shader, { version, profile }: ShaderOptions): Plan {
  requireStage(stage);
  const bytes = typeof shader === "string" ? undefined : toBytes(shader);
  const known = entries.get(shader);
  if (known && known.plan.stage === stage && known.version === version && known.profile === profile) {
    if (!known.bytes || (bytes && isSame(known.bytes, bytes))) return known.plan;
  }
  const { program, lines } = loadProgram(stage, shader, { version, profile });
  const plan = planProgram(program, lines);
  entries.set(shader, { plan, version, profile, bytes: bytes?.slice() });
  if (entries.size > CAPACITY) entries.delete(entries.keys().next().value as Shader);
  return plan;
}
