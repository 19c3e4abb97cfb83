import { type Browser, chromium, type Page } from "playwright";
import { launchOptions, type SoftwareGL } from "../../scripts/browser.ts";
import { molehill } from "../../src/vite/index.ts";
import { CONTENDERS, type Contender } from "../contenders/names.ts";
import type { Sample } from "../contenders/runner.ts";
import type { Workload } from "../workloads/types.ts";
import { pictureFault, resultFault } from "./compare.ts";
import { allocatedBytes } from "./profile.ts";
import type { Site } from "./site.ts";
import { interleave, median } from "./statistics.ts";

/** Medians, in milliseconds for a frame or an operation. They are NaN for a contender that threw. */
export interface Score extends Sample {
  readonly calls: Readonly<Record<string, number>>;
  readonly allocated?: number;
  /** Why the score does not count. */
  readonly fault?: string;
}

export type Scores = Partial<Record<Contender, Score>>;

export interface Effort {
  readonly rounds: number;
  /** Milliseconds. */
  readonly warmUp: number;
  readonly sample: number;
  readonly allocations?: boolean;
}

/** A browser on one GL. Each contender has a process of its own, and a fresh page for each workload. */
export class Arena {
  readonly browser: Browser;
  readonly #site: Site;
  readonly #pages: Map<Contender, Page> = new Map();

  private constructor(browser: Browser, site: Site) {
    this.browser = browser;
    this.#site = site;
  }

  static async open(gl: SoftwareGL, site: Site): Promise<Arena> {
    return new Arena(await chromium.launch(launchOptions(gl)), site);
  }

  /** Sets a workload up on a contender, and runs it until its code is compiled and its caches are full. */
  async enter(workload: Workload, contender: Contender, warmUp: number): Promise<Page> {
    const page = this.#pages.get(contender) ?? (await this.browser.newPage());
    this.#pages.set(contender, page);
    const entry = new URL(`../contenders/${CONTENDERS[contender].entry}.ts`, import.meta.url);
    await page.goto((await this.#site.bundle(entry, { plugins: molehill() })).url);
    await page.evaluate(([id, name]) => start(id, name), [workload.id, contender] as const);
    // The first step links programs, which may take longer than the whole warm-up.
    await sample(page, 1);
    await sample(page, warmUp);
    return page;
  }

  async measure(workload: Workload, effort: Effort): Promise<Scores> {
    const scores: Scores = {};
    const entrants: { contender: Contender; page: Page }[] = [];
    for (const contender of workload.contenders) {
      try {
        entrants.push({ contender, page: await this.enter(workload, contender, effort.warmUp) });
      } catch (error) {
        const [reason] = (error as Error).message.replace("page.evaluate: ", "").split("\n");
        scores[contender] = { submit: Number.NaN, frame: Number.NaN, calls: {}, fault: `fails: ${reason}` };
      }
    }
    const samples = await interleave(entrants, effort.rounds, ({ page }) => sample(page, effort.sample));
    const operations = "compute" in workload ? workload.operations : 1;
    const judge = await this.#judge(workload, scores);
    for (const [index, { contender, page }] of entrants.entries()) {
      scores[contender] = {
        submit: median(samples[index].map(({ submit }) => submit)) / operations,
        frame: median(samples[index].map(({ frame }) => frame)) / operations,
        allocated: effort.allocations ? await allocatedBytes(page) : undefined,
        fault: judge(await outputOf(page)),
        // Last, since counting replaces GL's functions.
        calls: await page.evaluate(() => runner.countCalls()),
      };
    }
    return scores;
  }

  async #judge(workload: Workload, failed: Scores): Promise<(output: number[]) => string | undefined> {
    const contender = "compute" in workload ? "molehill" : "webgl";
    const page = this.#pages.get(contender);
    if (!page || failed[contender]) return () => `unchecked, as ${CONTENDERS[contender].title} failed`;
    const reference = await outputOf(page);
    if ("compute" in workload) return (result) => resultFault(result, reference);
    const flipped = JSON.parse(await page.evaluate(() => JSON.stringify(flippedPicture())));
    return (picture) => pictureFault(picture, [reference, flipped]);
  }
}

export const sample = (page: Page, duration: number): Promise<Sample> =>
  page.evaluate((milliseconds) => runner.sample(milliseconds), duration);

/** Playwright is slow to carry a long array, and quick to carry a string. */
export const outputOf = async (page: Page): Promise<number[]> =>
  JSON.parse(await page.evaluate(() => JSON.stringify(runner.output())));
