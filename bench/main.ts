import { Command, Option } from "commander";
import { SOFTWARE_GLS, type SoftwareGL } from "../scripts/browser.ts";
import { PEERS } from "./contenders/names.ts";
import { Arena, type Effort } from "./harness/Arena.ts";
import { profile } from "./harness/profile.ts";
import { calculationTables, drawingTables, type Result } from "./harness/report.ts";
import { Site } from "./harness/site.ts";
import { measureStartUp } from "./harness/start-up.ts";
import { judge, type Section, type Verdict, verdictTable } from "./harness/targets.ts";
import { IDIOMS } from "./idioms/cases.ts";
import { measureIdioms } from "./idioms/measure.ts";
import { measureCommandLine } from "./porter/command-line.ts";
import { measureEdits } from "./porter/edit-to-play.ts";
import { measureHotLoops } from "./porter/hot-loops.ts";
import { WORKLOADS } from "./workloads/index.ts";
import type { Workload } from "./workloads/types.ts";

interface Options {
  readonly gl?: SoftwareGL;
  readonly rounds?: number;
  readonly peers: boolean;
  readonly profile?: true;
  readonly check?: true;
  readonly list?: true;
}

const GLS = Object.keys(SOFTWARE_GLS) as SoftwareGL[];
const IDS = [
  ...[...WORKLOADS, ...IDIOMS].map(({ id }) => id),
  "start-up/triangle",
  "porter/cli",
  "porter/edits",
  "porter/hot-loops",
];

const EFFORTS = {
  main: { rounds: 11, warmUp: 1500, sample: 200, allocations: true },
  check: { rounds: 1, warmUp: 1, sample: 1 },
  drawing: { rounds: 7, warmUp: 1000, sample: 80 },
  calculation: { rounds: 9, warmUp: 80, sample: 8 },
} satisfies Record<string, Effort>;

const command = new Command("npm run bench --")
  .description("Times Molehill, its peers and hand-written WebGL2, and prints Markdown.")
  .argument("[filters...]", "run only the workloads whose name contains one of these, such as objects or matrix/")
  .addOption(new Option("--gl <name>", "use only this GL").choices(GLS))
  .option("--rounds <count>", "samples of each contender", Number)
  .option("--no-peers", "leave out OpenFL and AwayJS")
  .option("--profile", "print Molehill's hottest functions instead")
  .option("--check", "take one short sample each, to check pictures and count GL calls")
  .option("--list", "print the workloads' names")
  .parse();
const options = command.opts<Options>();
const filters = command.args;

const matches = (id: string, filter: string): boolean => id.toLowerCase().includes(filter.toLowerCase());
const isChosen = (id: string): boolean => filters.length === 0 || filters.some((filter) => matches(id, filter));
const roundsOr = (usual: number): number => options.rounds ?? (options.check ? 1 : usual);
const groupOf = ({ id }: Workload): string => id.split("/")[0];

const verdicts: Verdict[] = [];

function print(heading: string, section: Section): void {
  console.log(`${[`## ${heading}`, ...section.tables.filter(Boolean)].join("\n\n")}\n`);
  verdicts.push(...section.verdicts);
}

async function measureGroup(arena: Arena, workloads: Workload[], gl: SoftwareGL | undefined): Promise<Section> {
  const kind = groupOf(workloads[0]) === "main" ? "main" : gl ? "drawing" : "calculation";
  const effort = EFFORTS[options.check ? "check" : kind];
  const isPeer = (name: string): boolean => PEERS.some((peer) => peer === name);
  const results: Result[] = [];
  for (const workload of workloads) {
    if (process.stderr.isTTY) process.stderr.write(`${workload.id}\x1b[K\r`);
    const contenders = workload.contenders.filter((name) => options.peers || !isPeer(name));
    const scores = await arena.measure({ ...workload, contenders }, { ...effort, rounds: roundsOr(effort.rounds) });
    if (contenders.some((name) => !isPeer(name) && scores[name]?.fault)) process.exitCode = 1;
    results.push({ id: workload.id, scores });
  }
  return {
    tables: gl ? drawingTables(results) : calculationTables(results),
    verdicts: results.flatMap(({ id, scores }) => judge(id, gl, scores)),
  };
}

/** What does not depend on the GL runs only in the first browser. */
async function runOn(gl: SoftwareGL, site: Site, isFirst: boolean): Promise<void> {
  const workloads = WORKLOADS.filter((workload) => isChosen(workload.id) && (isFirst || !("compute" in workload)));
  if (!isFirst && workloads.length === 0) return;
  const arena = await Arena.open(gl, site);
  try {
    if (options.profile) {
      for (const workload of workloads) {
        const tables = [await profile(await arena.enter(workload, "molehill", EFFORTS.main.warmUp))];
        print(`${workload.id} on ${gl}`, { tables, verdicts: [] });
      }
      return;
    }
    for (const group of new Set(workloads.map(groupOf))) {
      const members = workloads.filter((workload) => groupOf(workload) === group);
      const draws = !("compute" in members[0]);
      print(draws ? `${group} on ${gl}` : group, await measureGroup(arena, members, draws ? gl : undefined));
    }
    if (!isFirst) return;
    if (isChosen("start-up/triangle"))
      print(`start-up on ${gl}`, await measureStartUp(arena.browser, site, roundsOr(5)));
    if (isChosen("porter/hot-loops")) print("ported loops", await measureHotLoops(arena.browser, site, roundsOr(15)));
    const idioms = IDIOMS.filter(({ id }) => isChosen(id));
    if (idioms.length > 0) print("idioms", await measureIdioms(arena.browser, site, idioms, roundsOr(5)));
  } finally {
    await arena.browser.close();
  }
}

const unknown = filters.find((filter) => !IDS.some((id) => matches(id, filter)));
if (unknown) command.error(`No workload's name contains "${unknown}". See --list.`);
if (options.rounds !== undefined && !(options.rounds >= 1)) command.error("--rounds takes a number, 1 or more.");

if (options.list) console.log(IDS.filter(isChosen).join("\n"));
else {
  const gls = options.gl ? [options.gl] : options.profile ? GLS.slice(0, 1) : GLS;
  const site = new Site();
  try {
    for (const gl of gls) await runOn(gl, site, gl === gls[0]);
  } finally {
    site.close();
  }
  if (isChosen("porter/cli") && !options.profile) print("porting", await measureCommandLine(roundsOr(3)));
  if (isChosen("porter/edits") && !options.profile) print("editing", await measureEdits(roundsOr(5)));
  if (verdicts.length > 0 && !options.check) console.log(`## Targets\n\n${verdictTable(verdicts)}`);
}
