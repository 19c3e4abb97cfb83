import { createInterface } from "node:readline";
import { launch } from "puppeteer-core";
import which from "which";

const PREFERENCES = {
  // Firefox keeps WebGL's warnings from scripts and from drivers, but with this it also prints them.
  "browser.dom.window.dump.enabled": true,
  "webgl.max-warnings-per-context": -1,
  "webgl.force-enabled": true,
  "media.autoplay.default": 0,
};

function findFirefox(): string {
  const path =
    process.env.MOLEHILL_FIREFOX ??
    which.sync("firefox", { nothrow: true }) ??
    which.sync("firefox-esr", { nothrow: true });
  if (!path) throw new Error("Firefox is not on the PATH. Install it, or name its binary in MOLEHILL_FIREFOX.");
  return path;
}

/** Starts the installed Firefox, which Playwright cannot drive. It has a window: headless, it has no WebGL on Linux. */
export async function launchFirefox() {
  const browser = await launch({
    browser: "firefox",
    executablePath: findFirefox(),
    headless: false,
    defaultViewport: { width: 1280, height: 1000 },
    extraPrefsFirefox: PREFERENCES,
    // Mesa 22's drawing threads race with copies between textures.
    env: { ...process.env, LP_NUM_THREADS: "0" },
    timeout: 120_000,
  });
  const warnings: string[] = [];
  createInterface(browser.process().stderr).on("line", (line) => {
    // The inspector reads vertices in the middle of a frame, and means to wait for them.
    if (line.includes("WebGL warning") && !/getBufferSubData.*pipeline stalls/.test(line)) warnings.push(line);
  });
  return { browser, page: await browser.newPage(), takeWarnings: () => [...new Set(warnings.splice(0))] };
}
