import type { CompareMode, FaceSettings, Settings, StencilAction } from "./settings.ts";

// The test is "reference, mode, stored value", so from the stored value's side each comparison turns round.
const STORED_VALUE_IS: Readonly<Record<Exclude<CompareMode, "always" | "never">, string>> = {
  equal: "%",
  notEqual: "not %",
  less: "above %",
  lessEqual: "% or more",
  greater: "below %",
  greaterEqual: "% or less",
};

const ACTIONS: Readonly<Record<StencilAction, { words: string; apply(stored: number, reference: number): number }>> = {
  keep: { words: "", apply: (stored) => stored },
  zero: { words: "sets the stencil to 0", apply: () => 0 },
  set: { words: "sets the stencil to %", apply: (_, reference) => reference },
  invert: { words: "inverts the stencil", apply: (stored) => stored ^ 255 },
  incrementSaturate: { words: "adds 1 to the stencil", apply: (stored) => Math.min(stored + 1, 255) },
  decrementSaturate: { words: "takes 1 from the stencil", apply: (stored) => Math.max(stored - 1, 0) },
  incrementWrap: { words: "adds 1 to the stencil (255 wraps to 0)", apply: (stored) => (stored + 1) & 255 },
  decrementWrap: { words: "takes 1 from the stencil (0 wraps to 255)", apply: (stored) => (stored - 1) & 255 },
};

const isSame = (a: FaceSettings, b: FaceSettings): boolean => JSON.stringify(a) === JSON.stringify(b);

function explainTest(compare: CompareMode, { reference, readMask }: Settings): string | undefined {
  if (compare === "always") return undefined;
  if (compare === "never") return "The test always fails, so none of it shows.";
  const stored = readMask === 255 ? "the stencil" : `the stencil, masked by ${readMask},`;
  return `It shows only where ${stored} is ${STORED_VALUE_IS[compare].replace("%", `${reference & readMask}`)}.`;
}

function explainActions(
  { compare, onBothPass, onDepthFail, onStencilFail }: FaceSettings,
  settings: Settings,
): string[] {
  const { reference, readMask, writeMask, depthCompare } = settings;
  if (writeMask === 0) return [];
  const say = (where: string, action: StencilAction): string[] =>
    action === "keep" ? [] : [`${where} it ${ACTIONS[action].words.replace("%", `${reference}`)}.`];
  // After an exact match the new value is known, and it fails the test for the rest of the draw.
  const next = ACTIONS[onBothPass].apply(reference, reference);
  const drawsOnce = compare === "equal" && (readMask & writeMask) === 255 && next !== reference;
  const passed = drawsOnce
    ? [`There it makes the stencil ${next}, so no pixel is drawn twice.`]
    : say("Where it shows,", onBothPass);
  const sentences = [
    ...(compare === "never" ? [] : passed),
    ...(compare === "never" || depthCompare === "always" ? [] : say("Where depth hides it,", onDepthFail)),
    ...(compare === "always" ? [] : say("Where the stencil test fails,", onStencilFail)),
  ];
  return sentences.length > 0 && writeMask < 255 ? [...sentences, `Only the bits of ${writeMask} change.`] : sentences;
}

function explainFace(face: FaceSettings, settings: Settings): string {
  const sentences = [explainTest(face.compare, settings) ?? [], explainActions(face, settings)].flat();
  return sentences.join(" ") || "It neither tests nor changes the stencil.";
}

/** Front and back faces each have stencil settings of their own, and only those of faces that are drawn count. */
export function explainStencil(settings: Settings, previous: Settings | undefined): string | undefined {
  const { front, back, culling, wireframe } = settings;
  if (culling === "frontAndBack" && !wireframe) return undefined;
  if (culling === "none" || culling === "frontAndBack" || wireframe) {
    if (isSame(front, back)) return explainFace(front, settings);
    return `Front faces: ${explainFace(front, settings)} Back faces: ${explainFace(back, settings)}`;
  }
  const drawn = culling === "front" ? "back" : "front";
  const setWrongFace =
    previous && !isSame(previous[culling], settings[culling]) && isSame(previous[drawn], settings[drawn]);
  const note = ` These are the ${drawn} faces' earlier settings: those just set for ${culling} faces do not apply here.`;
  return explainFace(settings[drawn], settings) + (setWrongFace ? note : "");
}
