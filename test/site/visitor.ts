import { join } from "node:path";
import { type PreviewServer, preview } from "vite";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { madeOnce, viteBuild } from "../support/built.ts";
import { newContext } from "../support/chromium.ts";

export const PATIENT = { timeout: 30_000 };
export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };
export const PHONE_ON_ITS_SIDE = { ...PHONE, viewport: { width: 667, height: 375 } };

/** Serves the built site for a file of tests, from a subfolder, where only relative URLs work. */
export function serveSite() {
  let server: PreviewServer;

  beforeAll(async () => {
    const outDir = madeOnce("site", (folder) => viteBuild("site", join(folder, "some/where")));
    server = await preview({
      configFile: false,
      appType: "mpa",
      build: { outDir },
      preview: { host: "127.0.0.1", port: 0 },
    });
  }, 120_000);

  afterAll(() => server?.close());

  const addressOf = (path) => `${server.resolvedUrls.local[0]}some/where/${path}`;

  /** Pages open paused for those who ask for less motion, which also spares a software GL. */
  async function visit(path, options = {}, prepare = undefined) {
    const problems = [];
    onTestFinished(() => expect(problems).toEqual([]));
    const context = await newContext({ reducedMotion: "reduce", ...options });
    context.on("weberror", (error) => problems.push(error.error().message));
    context.on("console", (message) => /GL_INVALID/.test(message.text()) && problems.push(message.text()));
    context.on("response", (response) => response.status() < 400 || problems.push(response.url()));
    const page = await context.newPage();
    await prepare?.(page);
    await page.goto(addressOf(path));
    return page;
  }
  return { visit, addressOf };
}

export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const textOf = (page, selector) => expect.poll(() => page.textContent(selector), PATIENT);

/** Whether all of an element is inside the window, with nothing over its middle. */
export const isInView = (locator) =>
  locator.evaluate((element) => {
    const { left, right, top, bottom } = element.getBoundingClientRect();
    const isInside = left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight;
    return isInside && element.contains(document.elementFromPoint((left + right) / 2, (top + bottom) / 2));
  });
