import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import type { Browser, Page } from "playwright";
import { median } from "../harness/statistics.ts";

/** Gives a file's text for a round. Each round's must differ from the last. */
export type Edit = readonly [title: string, path: string, change: (text: string, round: number) => string];

/** Milliseconds from a save until the new page arrives, its movie is made, and that movie has drawn a frame. */
export interface Waits {
  readonly served: number;
  readonly started: number;
  readonly drawn: number;
}

/** Between saves, as nobody types faster. */
const REST_MS = 300;

/** Runs in the page, and logs the moments of `Waits`. */
const WATCH_FIRST_FRAME = `{
  let movie, started;
  Object.defineProperty(window, "movie", { get: () => movie, set: (value) => { movie = value; started = Date.now(); } });
  const gl = WebGL2RenderingContext.prototype;
  const { drawElements } = gl;
  gl.drawElements = function (...args) {
    gl.drawElements = drawElements;
    const served = performance.timeOrigin + performance.getEntriesByType("navigation")[0].responseStart;
    queueMicrotask(() => console.log("first frame", JSON.stringify({ served, started, drawn: Date.now() })));
    return drawElements.apply(this, args);
  };
}`;

async function waitsAfter(page: Page, act: () => unknown): Promise<Waits> {
  await setTimeout(REST_MS);
  const logged = page.waitForEvent("console", {
    predicate: (line) => line.text().startsWith("first frame"),
    timeout: 120_000,
  });
  const from = Date.now();
  await act();
  const { served, started, drawn } = JSON.parse((await logged).text().replace("first frame", ""));
  return { served: served - from, started: started - from, drawn: drawn - from };
}

/**
 * Plays a movie with `molehill run`, given as Node's arguments, and makes each edit in turn. Gives the median waits by
 * title, after those of a plain reload, which no edit can beat.
 */
export async function timeSaves(
  browser: Browser,
  command: string[],
  edits: readonly Edit[],
  rounds: number,
): Promise<Map<string, Waits>> {
  const server = spawn(process.execPath, [...command, "--port", "0"], { stdio: ["ignore", "pipe", "ignore"] });
  const page = await browser.newPage({ viewport: { width: 320, height: 240 } });
  try {
    const [said] = await Promise.race([once(server.stdout, "data"), once(server, "exit")]);
    const url = /http:\S+/.exec(said)?.[0];
    if (!url) throw new Error(`This did not start: ${command.join(" ")}`);
    await page.addInitScript(WATCH_FIRST_FRAME);
    await waitsAfter(page, () => page.goto(url, { waitUntil: "commit", timeout: 0 }));

    const acts = new Map([
      ["A reload, with no edit", (_round: number): unknown => page.evaluate("movie.pause(), location.reload()")],
    ]);
    for (const [title, path, change] of edits) {
      acts.set(title, (round) => writeFileSync(path, change(readFileSync(path, "utf8"), round)));
    }
    const samples = new Map([...acts.keys()].map((title) => [title, [] as Waits[]]));
    for (let round = 0; round < rounds; round++) {
      for (const [title, act] of acts) samples.get(title)?.push(await waitsAfter(page, () => act(round)));
    }
    const medians = (all: Waits[]): Waits => {
      const [served, started, drawn] = (["served", "started", "drawn"] as const).map((key) =>
        median(all.map((one) => one[key])),
      );
      return { served, started, drawn };
    };
    return new Map([...samples].map(([title, all]) => [title, medians(all)]));
  } finally {
    await page.close();
    server.kill();
  }
}
