import type { LinkedProgram } from "../../agal/link.ts";
import { CONSTANT, registerName, type Stage } from "../../agal/registers.ts";
import { channelsOf } from "./picture.ts";
import type { Test } from "./pixels.ts";
import { CHANNELS, type Settings } from "./settings.ts";
import type { Detail, Fate } from "./steps.ts";
import type { Removal, TriangleCensus } from "./triangles.ts";
import { count, listed, printLanes } from "./words.ts";

const REMOVALS: Readonly<Record<Removal, string>> = {
  nan: "lost to a corner that is NaN or infinite",
  degenerate: "degenerate, with no area",
  behind: "clipped behind the camera (w < 0)",
  near: "clipped before the near plane (z < 0)",
  far: "clipped past the far plane (z > w)",
  left: "clipped off screen to the left",
  right: "clipped off screen to the right",
  above: "clipped off screen at the top",
  below: "clipped off screen at the bottom",
  culled: "culled",
};

const TESTS: Readonly<Record<Test, string>> = {
  scissor: "the scissor",
  stencil: "the stencil test",
  depth: "the depth test",
  kil: "kil",
};

const sum = (numbers: Iterable<number>): number => [...numbers].reduce((total, number) => total + number, 0);

/** Constants that were never set are the commonest cause of all. */
function noteZeros(stage: Stage, linked: LinkedProgram, { constants }: Detail): string {
  const isZero = (index: number): boolean =>
    constants[stage].subarray(4 * index, 4 * index + 4).every((lane) => lane === 0);
  const names = linked[stage].constants.filter(isZero).map((index) => registerName(stage, CONSTANT, index));
  if (names.length === 0) return "";
  const named = names.length > 8 ? [...names.slice(0, 7), `${names.length - 7} more`] : names;
  return ` The ${stage} shader reads ${listed(named)}, which ${names.length === 1 ? "is" : "are"} all zero.`;
}

function describeTriangles({ examined, removed }: TriangleCensus, total: number, { culling }: Settings): string {
  const faces = { none: "", frontAndBack: "", front: " as clockwise (front)", back: " as anticlockwise (back)" };
  const parts = Array.from(removed, ([removal, { count: number }]) => {
    const words = REMOVALS[removal] + (removal === "culled" ? faces[culling] : "");
    return `${number.toLocaleString("en")} ${number === 1 ? "is" : "are"} ${words}`;
  });
  if (total === 1) return `Its ${parts[0].replace("1", "triangle")}.`;
  return `Of ${examined < total ? "its first" : "its"} ${count(examined, "triangle")}, ${listed(parts)}.`;
}

/** Why pixels that passed every test look as they did. */
function describeColours({ pixels, colours }: Fate, settings: Settings, alphaOnly: boolean): string {
  const [given, stored] = [colours?.given ?? 0, colours?.stored ?? 0].map(channelsOf);
  const differing = CHANNELS.slice(0, 3).filter((_, lane) => given[lane] !== stored[lane]);
  const isBlended = settings.blendSource !== "one" || settings.blendDestination !== "zero";
  const isMasked = CHANNELS.slice(0, 3).every((channel) => !settings.channels.includes(channel));
  let cause = isBlended ? "blending leaves the old colour" : "it draws the colour that is there already";
  if (isMasked || (differing.length > 0 && differing.every((channel) => !settings.channels.includes(channel)))) {
    cause = "the colour mask keeps its colour out";
  }
  return [
    `${count(pixels.passed, "pixel")} ${pixels.passed === 1 ? "passes" : "pass"} every test, but ${cause}.`,
    colours && `At x ${colours.x}, y ${colours.y} it gives (${given.join(", ")}), over (${stored.join(", ")}).`,
    alphaOnly && "Only alpha changes.",
    settings.hasDepthAndStencil && settings.depthWrite && "It does store its depth.",
  ]
    .filter(Boolean)
    .join(" ");
}

/** Which stages removed a draw that changed no colour, with counts. */
export function explainFate(
  fate: Fate,
  detail: Detail,
  linked: LinkedProgram,
  settings: Settings,
  total: number,
): string {
  const { pixels } = fate;
  const census = fate.triangles();
  const left = census.examined - sum(Array.from(census.removed.values(), (tally) => tally.count));
  const covered = pixels.passed + sum(pixels.removed.values());
  const triangles = census.removed.size > 0 ? `${describeTriangles(census, total, settings)} ` : "";

  if (pixels.passed > 0) {
    const colours = describeColours(fate, settings, detail.changes?.alphaOnly ?? false);
    return triangles + colours + noteZeros("fragment", linked, detail);
  }
  const rest = triangles ? `The other ${count(left, "triangle")}` : `Its ${count(total, "triangle")}`;
  const isOne = (triangles ? left : total) === 1;
  if (covered > 0) {
    const removals = Array.from(
      pixels.removed,
      ([test, number]) => `${TESTS[test]} removes ${number.toLocaleString("en")}`,
    );
    const subject = census.examined < total ? "It covers" : `${rest} ${isOne ? "covers" : "cover"}`;
    return `${triangles}${subject} ${count(covered, "pixel")}: ${listed(removals)}.`;
  }
  const slivers = left > 0 ? `${rest} ${isOne ? "is" : "are"} too small or too thin to cover a pixel. ` : "";
  const [commonest] = [...census.removed].sort(([, a], [, b]) => b.count - a.count);
  const corners = commonest && commonest[0] !== "culled" ? commonest[1].corners : undefined;
  const example = corners ? `One has op = ${listed(corners.map((corner) => `(${printLanes(corner)})`))}.` : "";
  return (triangles + slivers + example).trim() + (corners ? noteZeros("vertex", linked, detail) : "");
}
