import type { Diagnostic } from "../diagnostic.ts";
import { letters, OUTPUT, VARYING, XYZW } from "../registers.ts";
import { diagnose } from "../upload-errors.ts";
import type { Access, Usage } from "./usage.ts";

function checkUnwrittenVaryings(vertex: Usage, fragment: Usage): Diagnostic[] {
  const reported = new Set<number>();
  return fragment.varyings.flatMap(({ index, lanes, ...place }) => {
    const missing = lanes & ~vertex.written[VARYING][index];
    if (!missing || reported.has(index)) return [];
    reported.add(index);
    const name = `v${index}${missing === XYZW ? "" : `.${letters(missing)}`}`;
    return diagnose([3632, `${name} is read, but never written: write it in the vertex program`, index], place);
  });
}

function checkPartialVaryings(vertex: Usage): Diagnostic[] {
  const lastWrites = new Map<number, Access>(vertex.varyings.map((write) => [write.index, write]));
  return [...lastWrites.values()].flatMap(({ index, lanes: _, ...place }) => {
    const missing = XYZW & ~vertex.written[VARYING][index];
    const message = `v${index}.${letters(missing)} is never written: a varying needs all four lanes`;
    return missing ? diagnose([3633, message, index], place) : [];
  });
}

function checkOutputs({ stage, written }: Usage): Diagnostic[] {
  const outputs = written[OUTPUT];
  if (stage === "vertex") {
    const missing = XYZW & ~outputs[0];
    const message = `op.${letters(missing)} is never written: the position needs all four lanes`;
    return missing ? [diagnose([3635, message], { stage })] : [];
  }
  if (!outputs[0]) return [diagnose([3634, "oc is never written: write the colour to it"], { stage })];
  const gap = outputs.findIndex((lanes, index) => !lanes && outputs[index + 1]);
  return gap < 0 ? [] : [diagnose([3775, `oc${gap} is skipped: number the outputs with no gap`], { stage })];
}

/** Checks what programs leave for the next stage. With only one of them, it checks what that one can show. */
export function checkLinkage(vertex: Usage | undefined, fragment: Usage | undefined): Diagnostic[] {
  const diagnostics: Diagnostic[] = [];
  if (vertex && fragment) {
    if ((vertex.version || 1) !== (fragment.version || 1)) {
      const message = `this is AGAL ${fragment.version} and the vertex program is AGAL ${vertex.version}: use one version`;
      diagnostics.push(diagnose([3757, message], { stage: "fragment" }));
    }
    diagnostics.push(...checkUnwrittenVaryings(vertex, fragment));
  }
  if (vertex) diagnostics.push(...checkPartialVaryings(vertex));
  for (const usage of [fragment, vertex]) if (usage) diagnostics.push(...checkOutputs(usage));
  return diagnostics;
}
