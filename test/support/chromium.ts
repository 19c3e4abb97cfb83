import { type Browser, type BrowserContextOptions, chromium } from "playwright";
import { afterAll, onTestFinished } from "vitest";
import { launchOptions } from "../../scripts/browser.ts";

let browser: Promise<Browser> | undefined;

afterAll(async () => (await browser)?.close());

/** A profile of its own for the rest of the test, in a browser that the file's tests share. */
export async function newContext(options: BrowserContextOptions) {
  browser ??= chromium.launch(launchOptions());
  const context = await (await browser).newContext(options);
  onTestFinished(() => context.close());
  return context;
}
