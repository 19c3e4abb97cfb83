import { CLEAR_COLOR, CLEAR_DEPTH, CLEAR_STENCIL } from "../webgl/vocabulary.ts";
import { explainFate } from "./explain-fate.ts";
import { drawnFaces, explainStencil, mayWriteStencil } from "./explain-stencil.ts";
import type { Changes } from "./picture.ts";
import type { BlendFactor, CompareMode, Settings } from "./settings.ts";
import type { Clear, Draw, Step } from "./steps.ts";
import { count, listed } from "./words.ts";

/** Sentences by topic. */
export type Explanation = Record<string, string | undefined>;

const DEPTH_TESTS: Readonly<Record<CompareMode, string>> = {
  always: "Nothing hides it",
  never: "The test always fails, so none of it shows",
  less: "It shows where it is nearer than the stored depth",
  lessEqual: "It shows where it is no farther than the stored depth",
  equal: "It shows only where it is exactly at the stored depth",
  notEqual: "It shows except where it is exactly at the stored depth",
  greater: "It shows where it is farther than the stored depth",
  greaterEqual: "It shows where it is no nearer than the stored depth",
};

const FACTORS: Readonly<Record<Exclude<BlendFactor, "zero" | "one">, string>> = {
  sourceColor: "new",
  sourceAlpha: "new alpha",
  destinationColor: "old",
  destinationAlpha: "old alpha",
  oneMinusSourceColor: "(1 − new)",
  oneMinusSourceAlpha: "(1 − new alpha)",
  oneMinusDestinationColor: "(1 − old)",
  oneMinusDestinationAlpha: "(1 − old alpha)",
};

const TINTS = "Each colour tints the other, as through coloured glass.";

const BLEND_EFFECTS: Partial<Record<`${BlendFactor} ${BlendFactor}`, string>> = {
  "sourceAlpha oneMinusSourceAlpha": "It is see-through by its alpha.",
  "one oneMinusSourceAlpha": "It is see-through by its alpha, for premultiplied colours.",
  "one one": "It adds light.",
  "sourceAlpha one": "It adds light, scaled by its alpha.",
  "one oneMinusSourceColor": "It lightens, as two projectors on one screen do.",
  "destinationColor zero": TINTS,
  "zero sourceColor": TINTS,
  "sourceColor destinationColor": "Both are squared, so drawing black darkens everything but pure white.",
};

const CULLING: Readonly<Record<Settings["culling"], string | undefined>> = {
  none: undefined,
  front: "Only back faces (anticlockwise on screen) are drawn.",
  back: "Only front faces (clockwise on screen) are drawn.",
  frontAndBack: "Both front and back faces are culled, so nothing is drawn.",
};

function clearedBuffers({ mask, hasDepthAndStencil, values }: Clear): { name: string; value?: string }[] {
  const color = [values.red, values.green, values.blue, values.alpha].map((value) => Math.round(value * 255));
  const buffers = [
    { name: "colour", bit: CLEAR_COLOR, value: `(${color.join(", ")})` },
    { name: "depth", bit: CLEAR_DEPTH, value: `${values.depth}` },
    { name: "stencil", bit: CLEAR_STENCIL, value: `${values.stencil}` },
  ].slice(0, hasDepthAndStencil ? 3 : 1);
  return buffers.map(({ name, bit, value }) => ({ name, value: mask & bit ? value : undefined }));
}

/** Whether a draw that was made is known to have changed no colour. */
export function showsNothing(step: Step): boolean {
  if (step.kind === "clear" || step.refusal) return false;
  return step.passed === false || step.settings.channels.length === 0 || step.detail?.fate !== undefined;
}

function marksOf(step: Step): string[] {
  if (step.kind === "clear") return step.supplied ? ["added by Molehill"] : [];
  const { detail, settings, passed, forgiven, refusal } = step;
  const writesStencil = detail?.changes ? detail.changes.stencil.length > 0 : mayWriteStencil(settings, passed);
  const marks = { "shows nothing": showsNothing(step), "writes stencil": writesStencil, lenient: forgiven.length > 0 };
  return Object.entries(marks).flatMap(([mark, applies]) => (applies && !refusal ? mark : []));
}

/** One line for the list of steps. */
export function summarize(step: Step): string {
  return [...marksOf(step).map((mark) => `[${mark}]`), describeCall(step)].join(" ");
}

function describeCall(step: Step): string {
  const place = step.target === "back buffer" ? "" : ` → ${step.target}`;
  if (step.kind === "clear") {
    return `Clear ${listed(clearedBuffers(step).flatMap(({ name, value }) => (value ? name : []))) || "nothing"}${place}`;
  }
  const { refusal, triangles, instances, settings } = step;
  const amount = count(triangles, "triangle") + (instances ? ` × ${instances}` : "");
  const { program, hasDepthAndStencil, reference, blendSource, blendDestination } = settings;
  const isMasked = hasDepthAndStencil && drawnFaces(settings).some((face) => settings[face].compare !== "always");
  const isBlended = blendSource !== "one" || blendDestination !== "zero";
  const traits = [amount, program, isMasked && `stencil test ${reference}`, isBlended && "blended"];
  return `${refusal ? "Refused:" : "Draw"} ${traits.filter(Boolean).join(", ")}${place}`;
}

function explainClear(step: Clear): Explanation {
  const buffers = clearedBuffers(step);
  const set = listed(buffers.flatMap(({ name, value }) => (value ? `the ${name} to ${value}` : [])));
  const kept = listed(buffers.flatMap(({ name, value }) => (value ? [] : `the ${name}`)));
  const Added =
    step.supplied && `The program did not make this clear. Flash, with error checking on, throws ${step.supplied}`;
  return { Added, Clear: `${set ? `Sets ${set} in every pixel.` : ""} ${kept ? `Keeps ${kept}.` : ""}`.trim() };
}

function explainDepth({ hasDepthAndStencil, depthCompare, depthWrite }: Settings): string {
  if (!hasDepthAndStencil) return "The target has no depth or stencil buffer, so neither test applies.";
  if (depthCompare === "never") return `${DEPTH_TESTS.never}.`;
  const effect = depthWrite ? "It stores its own depth." : "It stores no depth, so it will hide nothing drawn later.";
  return `${DEPTH_TESTS[depthCompare]}. ${effect}`;
}

function explainBlend({ blendSource, blendDestination, channels }: Settings): string {
  if (channels.length === 0) return "The colour mask lets nothing through, so the colours stay as they are.";
  const term = (color: string, factor: BlendFactor): string[] =>
    factor === "zero" ? [] : [factor === "one" ? color : `${color} × ${FACTORS[factor]}`];
  const formula = [...term("new", blendSource), ...term("old", blendDestination)].join(" + ") || "0";
  const sentences = [
    { new: "Its colour replaces the old one.", old: "The old colour stays." }[formula] ?? `Colour = ${formula}.`,
    BLEND_EFFECTS[`${blendSource} ${blendDestination}`],
    channels.length < 4 && `It writes only ${listed(channels)}.`,
  ];
  return sentences.filter(Boolean).join(" ");
}

function explainNothing(step: Step & Draw): string | undefined {
  const { detail, linked, settings, triangles, instances, passed } = step;
  if (!showsNothing(step)) return undefined;
  if (triangles === 0) return "It has no triangles.";
  if (detail?.fate && linked) return explainFate(detail.fate, detail, linked, settings, triangles * (instances || 1));
  return passed === false ? "No pixel passes its tests." : "The colour mask keeps its colour out.";
}

function explainDraw(step: Step & Draw): Explanation {
  const { settings, refusal, forgiven } = step;
  if (refusal) return { Refused: refusal };
  return {
    "Shows nothing": explainNothing(step),
    Lenient:
      forgiven.length > 0 ? `It is drawn because lenient is on. Flash refuses it: ${forgiven.join(" ")}` : undefined,
    Faces: settings.wireframe ? "Only the edges of the triangles are drawn." : CULLING[settings.culling],
    Scissor: settings.scissor && `Only the pixels in ${settings.scissor} can change.`,
    Stencil: settings.hasDepthAndStencil ? explainStencil(settings) : undefined,
    Depth: explainDepth(settings),
    Blend: explainBlend(settings),
  };
}

function explainResult({ recoloured, darkened, bounds, stencil }: Changes): string {
  const area = `x ${bounds.left}–${bounds.right}, y ${bounds.top}–${bounds.bottom}`;
  const verb = darkened === recoloured ? "Darkened" : "Recoloured";
  const color = recoloured > 0 ? `${verb} ${count(recoloured, "pixel")}, within ${area}.` : "No colour changed.";
  const moves = stencil.slice(0, 3).map(({ from, to, pixels }) => `from ${from} to ${to} in ${count(pixels, "pixel")}`);
  if (stencil.length > 3) moves.push(`in ${count(stencil.length - 3, "other way")}`);
  return moves.length > 0 ? `${color} The stencil went ${listed(moves)}.` : color;
}

/** Says in plain words what a step was set to do, and what it did. */
export function explain(step: Step): Explanation {
  const intent = step.kind === "clear" ? explainClear(step) : explainDraw(step);
  return { ...intent, Result: step.detail?.changes && explainResult(step.detail.changes) };
}
