import { defineBrowserProvider } from "@vitest/browser";

/** Runs in Vitest's own page: where an element of the test's frame is. */
export function boxInFrame(selector: string) {
  const frame = document.querySelector("iframe");
  const outer = frame.getBoundingClientRect();
  const { x, y, width, height } = frame.contentDocument.querySelector(selector).getBoundingClientRect();
  const scale = outer.width / frame.offsetWidth;
  return { x: outer.x + scale * x, y: outer.y + scale * y, width: scale * width, height: scale * height };
}

interface Browser {
  open(url: string): Promise<unknown>;
  /** A PNG of an element in the test's frame. */
  screenshot(selector: string): Promise<Uint8Array>;
  close(): Promise<void> | undefined;
}

/** Runs Vitest's browser tests in a browser that Playwright cannot drive. */
export function providerOf(name: string, browser: Browser) {
  return defineBrowserProvider({
    name,
    providerFactory(project) {
      project.browser.registerCommand("__vitest_takeScreenshot", async (_context, _name, { element }) => ({
        buffer: Buffer.from(await browser.screenshot(element)),
      }));
      return {
        name,
        supportsParallelism: false,
        getCommandsContext: () => ({}),
        openPage: async (_session, url) => void (await browser.open(url)),
        close: () => browser.close(),
      };
    },
  });
}
