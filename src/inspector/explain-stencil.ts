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

const FACES = ["front", "back"] as const;

type Face = (typeof FACES)[number];

const IDLE = "It neither tests nor changes the stencil.";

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
  return sentences.join(" ") || IDLE;
}

/** Front and back faces each have stencil settings of their own, and only those of faces that are drawn count. */
export function drawnFaces({ culling, wireframe }: Settings): readonly Face[] {
  return FACES.filter((face) => wireframe || (culling !== face && culling !== "frontAndBack"));
}

/** Whether a draw is set to change the stencil. `passed` is false if no pixel passed its tests. */
export function mayWriteStencil(settings: Settings, passed: boolean | undefined): boolean {
  if (!settings.hasDepthAndStencil || settings.writeMask === 0) return false;
  return drawnFaces(settings).some((face) => {
    const actions = passed === false ? { ...settings[face], onBothPass: "keep" as const } : settings[face];
    return explainActions(actions, settings).length > 0;
  });
}

export function explainStencil(settings: Settings): string | undefined {
  const faces = drawnFaces(settings);
  const [first, second = first] = faces.map((face) => explainFace(settings[face], settings));
  if (first !== second) return `Front faces: ${first} Back faces: ${second}`;
  const culled = settings.culling as Face;
  const overlooks = faces.length === 1 && explainFace(settings[culled], settings) !== IDLE;
  return overlooks ? `${first} Only the settings for ${faces[0]} faces count here.` : first;
}
