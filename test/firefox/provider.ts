import { boxInFrame, providerOf } from "../support/provider.ts";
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

export const provider = providerOf("puppeteer", {
  async open(url) {
    firefox = await launchFirefox();
    await firefox.page.goto(url);
  },
  screenshot: async (selector) => firefox.page.screenshot({ clip: await firefox.page.evaluate(boxInFrame, selector) }),
  close: () => firefox?.browser.close(),
});
