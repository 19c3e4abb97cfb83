import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { decode } from "fast-png";
import { build, preview } from "vite";
import { afterAll, afterEach, expect, test } from "vitest";
import { launchFirefox } from "./launch.ts";

const PATIENT = { timeout: 60_000 };

const outDir = mkdtempSync(join(tmpdir(), "molehill-site-"));
await build({ root: "site", logLevel: "error", build: { outDir } });
const server = await preview({ configFile: false, build: { outDir }, preview: { host: "127.0.0.1", port: 0 } });
const { browser, page, takeWarnings } = await launchFirefox();
const errors = [];
page.on("pageerror", (error) => errors.push(error));

afterEach(() => expect([...errors.splice(0), ...takeWarnings()]).toEqual([]));

afterAll(async () => {
  await browser.close();
  await server.close();
  rmSync(outDir, { recursive: true });
});

const visit = (path) => page.goto(server.resolvedUrls.local[0] + path);

async function coloursOf(selector) {
  const { data, channels } = decode(await (await page.waitForSelector(selector)).screenshot());
  const red = (_, at) => at % channels === 0;
  return new Set(data.filter(red)).size;
}

test("every link of the built gallery draws its scene", async () => {
  await visit("index.html");
  const links = await page.$$("#scenes a");
  expect(links).toHaveLength(7);
  for (const link of links) {
    await link.click();
    const canvas = `[aria-label="${await link.evaluate(({ text }) => text)} scene"] canvas`;
    await expect.poll(() => coloursOf(canvas), PATIENT).toBeGreaterThan(100);
  }
});

test("the inspector opens on a scene and shows the picture after a draw", async () => {
  await visit("index.html#mirror");
  await page.waitForSelector('[aria-label="Mirror and shadow scene"]');
  await page.click("#inspect");
  const panel = await page.waitForSelector('[aria-label="Frame inspector"]');
  await expect.poll(() => panel.evaluate(({ shadowRoot }) => shadowRoot.textContent), PATIENT).toContain("9 draws");
  for (let step = 0; step < 3; step++) await page.click('>>> [aria-label="Next step"]');
  await expect.poll(() => coloursOf('[aria-label="Frame inspector"] >>> canvas'), PATIENT).toBeGreaterThan(100);
});

test("the playground draws its model", async () => {
  await visit("playground/index.html");
  await expect.poll(() => coloursOf("canvas"), PATIENT).toBeGreaterThan(100);
});
