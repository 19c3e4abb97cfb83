import { defineBrowserProvider } from "@vitest/browser";
import { launchFirefox } from "./launch.ts";

let firefox: Awaited<ReturnType<typeof launchFirefox>>;

/** What a test can ask of the browser from outside its page. */
export const commands = {
  takeWebGLWarnings: () => firefox.takeWarnings(),
  async hideTab() {
    await (await firefox.browser.newPage()).bringToFront();
  },
  showTab: () => firefox.page.bringToFront(),
  zoom: (_context, deviceScaleFactor: number) =>
    firefox.page.setViewport({ ...firefox.page.viewport(), deviceScaleFactor }),
};

function boxInFrame(frame: HTMLIFrameElement, selector: string) {
  const outer = frame.getBoundingClientRect();
  const { x, y, width, height } = frame.contentDocument.querySelector(selector).getBoundingClientRect();
  const scale = outer.width / frame.offsetWidth;
  return { x: outer.x + scale * x, y: outer.y + scale * y, width: scale * width, height: scale * height };
}

/** Runs Vitest's browser tests in Firefox. */
export const provider = defineBrowserProvider({
  name: "puppeteer",
  providerFactory(project) {
    project.browser.registerCommand("__vitest_takeScreenshot", async (_context, _name, { element }) => {
      const clip = await firefox.page.$eval("iframe", boxInFrame, element);
      return { buffer: Buffer.from(await firefox.page.screenshot({ clip })) };
    });
    return {
      name: "puppeteer",
      supportsParallelism: false,
      getCommandsContext: () => ({}),
      async openPage(_session, url) {
        firefox = await launchFirefox();
        await firefox.page.goto(url);
      },
      close: () => firefox?.browser.close(),
    };
  },
});
