import { CONTENDERS, type Contender, PEERS } from "../contenders/names.ts";
import type { Score, Scores } from "./Arena.ts";
import { figure, table, times } from "./markdown.ts";
import { sum } from "./statistics.ts";
import { lead } from "./targets.ts";

export interface Result {
  readonly id: string;
  readonly scores: Scores;
}

type Ratio = readonly [title: string, rivals: readonly Contender[], time: "submit" | "frame"];

const NAMES = Object.keys(CONTENDERS) as Contender[];

/** A figure in brackets comes from a wrong picture or result, and is left out of the ratios. */
function scoreTable(
  title: string,
  results: readonly Result[],
  read: (score: Score) => number | undefined,
  ratios: Ratio[] = [],
): string {
  const columns = NAMES.filter((name) => results.some(({ scores }) => scores[name]));
  const shown = ratios.filter(([, rivals]) => rivals.some((rival) => columns.includes(rival)));
  const cell = (score: Score | undefined): string => {
    if (!score || Number.isNaN(score.submit)) return score ? "fails" : "–";
    return score.fault ? `(${figure(read(score))})` : figure(read(score));
  };
  return table(
    [title, ...columns.map((name) => CONTENDERS[name].title), ...shown.map(([heading]) => heading)],
    results.map(({ id, scores }) => [
      id.split("/")[1],
      ...columns.map((name) => cell(scores[name])),
      ...shown.map(([, rivals, time]) => times(lead(scores, rivals, time))),
    ]),
  );
}

function faults(results: readonly Result[]): string {
  const lines = results.flatMap(({ id, scores }) =>
    NAMES.filter((name) => scores[name]?.fault).map(
      (name) => `- ${id}, ${CONTENDERS[name].title}: ${scores[name]?.fault}`,
    ),
  );
  return lines.join("\n");
}

const callCount = ({ calls }: Score): number => sum(Object.values(calls));

export function drawingTables(results: readonly Result[]): string[] {
  const against = (time: "submit" | "frame"): Ratio[] => [
    ["vs faster peer", PEERS, time],
    ["vs no merging", ["unmerged"], time],
    ["vs hand-written", ["webgl"], time],
  ];
  const hasAllocations = results.some(({ scores }) => scores.molehill?.allocated !== undefined);
  return [
    scoreTable("Submit, ms", results, ({ submit }) => submit, against("submit")),
    scoreTable("Frame, ms", results, ({ frame }) => frame, against("frame")),
    scoreTable("GL calls", results, callCount),
    hasAllocations ? scoreTable("Bytes allocated", results, ({ allocated }) => allocated) : "",
    faults(results),
  ];
}

export function calculationTables(results: readonly Result[]): string[] {
  const slow = results.every(({ scores }) => (scores.molehill?.submit ?? 0) > 0.001);
  const [unit, perMillisecond] = slow ? ["µs", 1e3] : ["ns", 1e6];
  const ratios: Ratio[] = [["vs faster peer", PEERS, "submit"]];
  return [scoreTable(`Each, ${unit}`, results, ({ submit }) => submit * perMillisecond, ratios), faults(results)];
}
