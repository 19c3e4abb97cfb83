import type { Browser } from "playwright";
import { molehill } from "../../src/vite/index.ts";
import { outputOf, sample } from "../harness/Arena.ts";
import { resultFault } from "../harness/compare.ts";
import { figure, table, times } from "../harness/markdown.ts";
import type { Site } from "../harness/site.ts";
import { interleave, median } from "../harness/statistics.ts";
import type { Section, Verdict } from "../harness/targets.ts";
import { LOOPS } from "./loop-page.ts";

const MAX_COST = 1.1;

/** The loops of Loops.as through the Vite plugin, against the same loops written in TypeScript. */
export async function measureHotLoops(browser: Browser, site: Site, rounds: number): Promise<Section> {
  const sides = await Promise.all(
    ["ported", "by-hand"].map(async (name) => ({
      bundle: await site.bundle(new URL(`${name}.ts`, import.meta.url), { plugins: molehill() }),
      page: await browser.newPage(),
    })),
  );
  const rows: string[][] = [];
  const verdicts: Verdict[] = [];
  for (const loop of LOOPS) {
    for (const { page, bundle } of sides) {
      await page.goto(bundle.url);
      await page.evaluate((name) => start(name, "molehill"), loop);
      await sample(page, 200);
    }
    const samples = await interleave(sides, rounds, async ({ page }) => (await sample(page, 20)).submit * 1000);
    const [ported, byHand] = samples.map(median);
    const [result, expected] = await Promise.all(sides.map(({ page }) => outputOf(page)));
    if (resultFault(result, expected)) throw new Error(`The ported loop "${loop}" gives ${result}, not ${expected}.`);
    const cost = ported / byHand;
    rows.push([loop, figure(ported), figure(byHand), times(cost)]);
    verdicts.push({
      subject: `ported loop: ${loop}`,
      target: `costs at most ${MAX_COST}× by hand`,
      measured: times(cost),
      met: cost <= MAX_COST,
    });
  }
  return { tables: [table(["10,000 turns, µs", "Ported", "By hand", "Cost"], rows)], verdicts };
}
