import { gzipSync } from "node:zlib";
import type { Browser } from "playwright";
import { CONTENDERS } from "../contenders/names.ts";
import { figure, table, times } from "./markdown.ts";
import type { Site } from "./site.ts";
import { interleave, median } from "./statistics.ts";
import type { Section } from "./targets.ts";

const PAGES = ["molehill", "mounted", "openfl", "awayjs"] as const;
const MAX_KILOBYTES = 50;

/** Milliseconds from navigation to the triangle's pixels, in a new process with nothing cached. */
async function firstFrame(browser: Browser, url: string): Promise<number> {
  const page = await browser.newPage();
  try {
    await page.goto(url);
    return (await (
      await page.waitForFunction("globalThis.firstFrameAt", null, { polling: 100 })
    ).jsonValue()) as number;
  } finally {
    await page.close();
  }
}

/** The size of each library's one-triangle page, and the time to its first frame. */
export async function measureStartUp(browser: Browser, site: Site, rounds: number): Promise<Section> {
  const entryOf = (name: string): URL => new URL(`../triangle/${name}.ts`, import.meta.url);
  const bundles = await Promise.all(PAGES.map((name) => site.bundle(entryOf(name), { minify: true })));
  const sizes = bundles.map(({ code }) => gzipSync(code).length / 1000);
  const waits = (await interleave(bundles, rounds, ({ url }) => firstFrame(browser, url))).map(median);
  const [own, , ...peers] = waits;
  const ratio = Math.min(...peers) / own;
  const rows = [
    ["Bundle, kB gzipped", ...sizes.map(figure)],
    ["First frame, ms", ...waits.map(figure)],
  ];
  return {
    tables: [table(["One triangle", ...PAGES.map((name) => CONTENDERS[name].title)], rows)],
    verdicts: [
      {
        subject: "one triangle",
        target: `at most ${MAX_KILOBYTES} kB`,
        measured: `${figure(sizes[0])} kB`,
        met: sizes[0] <= MAX_KILOBYTES,
      },
      {
        subject: "one triangle",
        target: "first frame no later than a peer's",
        measured: times(ratio),
        met: ratio >= 1,
      },
    ],
  };
}
