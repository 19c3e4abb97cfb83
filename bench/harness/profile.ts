import type { Page } from "playwright";
import { table } from "./markdown.ts";
import { sum } from "./statistics.ts";

const STEADY_FRAMES = 5;
/** Most of a frame is the wait for GL, so profiling goes on until it has seen this much submit time. */
const PROFILED_MILLISECONDS = 400;
const MAX_PROFILE_SECONDS = 15;
const HOTTEST = 25;

interface HeapNode {
  readonly callFrame: { readonly functionName: string };
  readonly selfSize: number;
  readonly children: readonly HeapNode[];
}

/** What each function allocates in a frame, as estimated by V8's sampling heap profiler. */
async function allocations(page: Page): Promise<Map<string, number>> {
  const session = await page.context().newCDPSession(page);
  await session.send("HeapProfiler.startSampling", {
    samplingInterval: 1024,
    includeObjectsCollectedByMajorGC: true,
    includeObjectsCollectedByMinorGC: true,
  });
  await page.evaluate((frames) => runner.runSteps(frames), STEADY_FRAMES);
  const { profile } = await session.send("HeapProfiler.stopSampling");
  await session.detach();
  await page.evaluate(() => runner.sample(1));
  const bytes = new Map<string, number>();
  const visit = ({ callFrame: { functionName }, selfSize, children }: HeapNode, inFrame: boolean): void => {
    if (inFrame && selfSize > 0) add(bytes, functionName, selfSize / STEADY_FRAMES);
    for (const child of children) visit(child, inFrame || functionName === "runSteps");
  };
  visit(profile.head, false);
  return bytes;
}

export async function allocatedBytes(page: Page): Promise<number> {
  const measure = async (): Promise<number> => sum((await allocations(page)).values());
  // The compiler allocates too, as it moves a function up a tier, but not every time.
  return Math.min(await measure(), await measure());
}

/** Tables of the functions that take the most time, leaving out the wait for GL, and of those that allocate. */
export async function profile(page: Page): Promise<string> {
  const session = await page.context().newCDPSession(page);
  await session.send("Profiler.enable");
  await session.send("Profiler.setSamplingInterval", { interval: 100 });
  await session.send("Profiler.start");
  for (let seconds = 0, seen = 0; seconds < MAX_PROFILE_SECONDS && seen < PROFILED_MILLISECONDS; seconds++) {
    const { submit, frame } = await page.evaluate(() => runner.sample(1000));
    seen += (1000 * submit) / frame;
  }
  const { nodes } = (await session.send("Profiler.stop")).profile;
  await session.detach();
  const byId = new Map(nodes.map((node) => [node.id, node]));
  const hits = new Map<string, number>();
  const visit = (id: number, caller: string, inStep: boolean): void => {
    const { callFrame, hitCount = 0, children = [] } = byId.get(id) ?? nodes[0];
    const name = callFrame.functionName || "(anonymous)";
    const counts = inStep || name === "step";
    if (counts || name === "(garbage collector)") add(hits, `${name} ← ${caller}`, hitCount);
    for (const child of children) visit(child, name, counts);
  };
  visit(nodes[0].id, "", false);
  const total = sum(hits.values());
  return [
    table(
      ["Function ← caller", `Own time, of ${total} samples`],
      top(hits).map(([name, count]) => [name, `${((count / total) * 100).toFixed(1)}%`]),
    ),
    table(
      ["Function", "Bytes a step"],
      top(await allocations(page)).map(([name, bytes]) => [name, bytes.toFixed(0)]),
    ),
  ].join("\n\n");
}

function add(totals: Map<string, number>, key: string, amount: number): void {
  totals.set(key, (totals.get(key) ?? 0) + amount);
}

const top = (totals: Map<string, number>): [string, number][] =>
  [...totals]
    .filter(([, amount]) => amount > 0)
    .sort(([, a], [, b]) => b - a)
    .slice(0, HOTTEST);
