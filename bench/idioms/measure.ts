import type { Browser, Page } from "playwright";
import { molehill } from "../../src/vite/index.ts";
import { outputOf, sample } from "../harness/Arena.ts";
import { resultFault } from "../harness/compare.ts";
import { figure, table, times } from "../harness/markdown.ts";
import type { Site } from "../harness/site.ts";
import { interleave, median } from "../harness/statistics.ts";
import type { Section } from "../harness/targets.ts";
import type { Idiom } from "./cases.ts";

interface Side {
  readonly page: Page;
  readonly url: string;
}

/** Nanoseconds for one item on each side, which must give one result. */
async function measure(sides: Side[], idiom: Idiom, rounds: number): Promise<number[]> {
  for (const { page, url } of sides) {
    await page.goto(url);
    await page.evaluate(({ topic, method, count }) => startIdiom(topic, method, count), idiom);
    await sample(page, 150);
  }
  const samples = await interleave(sides, rounds, async ({ page }) => (await sample(page, 20)).submit);
  const [result, expected] = await Promise.all(sides.map(({ page }) => outputOf(page)));
  if (resultFault(result, expected)) throw new Error(`${idiom.id} gives ${result} when ported, not ${expected}.`);
  return samples.map((each) => (median(each) * 1e6) / idiom.count);
}

/** What engines do beside drawing, as ported ActionScript and by hand, at the usual size and at ten times that. */
export async function measureIdioms(browser: Browser, site: Site, idioms: Idiom[], rounds: number): Promise<Section> {
  const sides = await Promise.all(
    ["ported", "by-hand"].map(async (name) => ({
      url: (await site.bundle(new URL(`${name}.ts`, import.meta.url), { plugins: molehill() })).url,
      page: await browser.newPage(),
    })),
  );
  const rows: string[][] = [];
  for (const idiom of idioms) {
    const row = [idiom.id.split("/")[1], String(idiom.count)];
    for (const count of [idiom.count, idiom.count * 10]) {
      const [ported, byHand] = await measure(sides, { ...idiom, count }, rounds);
      row.push(figure(ported), figure(byHand), times(ported / byHand));
    }
    rows.push(row);
  }
  const headings = ["Each item, ns", "Items", "Ported", "By hand", "Cost", "Ported, 10× items", "By hand", "Cost"];
  return { tables: [table(headings, rows)], verdicts: [] };
}
