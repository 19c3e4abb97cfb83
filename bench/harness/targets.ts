import type { SoftwareGL } from "../../scripts/browser.ts";
import { CONTENDERS, type Contender, PEERS } from "../contenders/names.ts";
import type { Scores } from "./Arena.ts";
import { figure, table, times } from "./markdown.ts";

export interface Verdict {
  readonly subject: string;
  readonly target: string;
  readonly measured: string;
  readonly met: boolean;
  /** It applies to every workload, and is listed only where it is missed. */
  readonly routine?: boolean;
}

export interface Section {
  readonly tables: readonly string[];
  readonly verdicts: readonly Verdict[];
}

/** Two runs of the same code differ by this much: in submit time, and in frame time on a software GL. */
const TIE = { submit: 0.95, frame: 0.8 };

/** The heap profiler takes one sample in this many bytes, and V8's compiler adds a few of its own. */
const NO_BYTES = 1024;

const MAIN_TARGETS: Record<string, { submit: Partial<Record<"peers" | Contender, number>>; frame: number }> = {
  "main/objects": { submit: { peers: 3 }, frame: 2 },
  "main/skinning-12-triangles": { submit: { peers: 2 }, frame: 2 },
  "main/skinning-48-triangles": { submit: { peers: 2 }, frame: 2 },
  "main/materials": { submit: { peers: 2 }, frame: TIE.frame },
  "main/sprites": { submit: { awayjs: TIE.submit, openfl: 2 }, frame: TIE.frame },
};

/** How many times as fast Molehill is as the fastest of the rivals that got the right answer. NaN if none did. */
export function lead(scores: Scores, rivals: readonly Contender[], time: "submit" | "frame"): number {
  const timeOf = (name: Contender): number[] => (scores[name] && !scores[name].fault ? [scores[name][time]] : []);
  const [own] = timeOf("molehill");
  const others = rivals.flatMap(timeOf);
  return others.length > 0 ? Math.min(...others) / own : Number.NaN;
}

export function judge(id: string, gl: SoftwareGL | undefined, scores: Scores): Verdict[] {
  const subject = gl ? `${id} on ${gl}` : id;
  const verdicts: Verdict[] = [];
  const atLeast = (ratio: number, rivals: readonly Contender[], time: "submit" | "frame", routine?: boolean): void => {
    const measured = lead(scores, rivals, time);
    if (Number.isNaN(measured)) return;
    const against = rivals === PEERS ? "the faster peer" : CONTENDERS[rivals[0]].title;
    const target = `${gl ? time : "speed"} at least ${ratio}× ${against}`;
    verdicts.push({ subject, target, measured: times(measured), met: measured >= ratio, routine });
  };
  const main = MAIN_TARGETS[id];
  if (main) {
    for (const [rival, ratio] of Object.entries(main.submit))
      atLeast(ratio, rival === "peers" ? PEERS : [rival as Contender], "submit");
    if (gl === "swiftshader") atLeast(main.frame, ["webgl"], "frame");
    const [cost, bytes] = [lead(scores, ["checking"], "submit"), scores.molehill?.allocated ?? Number.NaN];
    verdicts.push(
      { subject, target: "error checking costs at most 1.25×", measured: times(cost), met: cost <= 1.25 },
      { subject, target: "a frame allocates nothing", measured: `${figure(bytes)} bytes`, met: bytes < NO_BYTES },
    );
  } else if (id.startsWith("assemble/")) atLeast(2, PEERS, "submit");
  else atLeast(TIE.submit, PEERS, "submit", true);
  if (gl) {
    atLeast(TIE.frame, PEERS, "frame", true);
    atLeast(TIE.frame, ["unmerged"], "frame", true);
    atLeast(TIE.frame, ["unmerged"], "submit", true);
  }
  if (id === "programs/seen" && !scores.molehill?.fault) {
    const links = scores.molehill?.calls.linkProgram ?? 0;
    verdicts.push({ subject, target: "links nothing", measured: `${links} links`, met: links === 0 });
  }
  return verdicts;
}

export function verdictTable(verdicts: readonly Verdict[]): string {
  const listed = verdicts.filter(({ routine, met }) => !routine || !met);
  const rows = listed.map(({ subject, target, measured, met }) => [subject, target, measured, met ? "yes" : "**no**"]);
  const unlisted = `${verdicts.length - listed.length} other comparisons show Molehill no slower than a peer, or than itself without merging.`;
  return `${table(["Workload", "Target", "Measured", "Met"], rows)}\n\n${unlisted}`;
}
