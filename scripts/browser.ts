import { existsSync } from "node:fs";
import { chromium, type LaunchOptions } from "playwright";
import which from "which";

const COMMANDS = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "microsoft-edge"];

const INSTALL_PATHS = [
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  "/Applications/Chromium.app/Contents/MacOS/Chromium",
  "/Applications/Microsoft Edge.app/Contents/MacOS/Microsoft Edge",
  "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe",
  "C:\\Program Files (x86)\\Microsoft\\Edge\\Application\\msedge.exe",
];

/** Two independent implementations of GL that need no GPU. */
export const SOFTWARE_GLS = {
  swiftshader: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"],
  llvmpipe: ["--use-angle=gl-egl", "--ignore-gpu-blocklist"],
} as const;

export type SoftwareGL = keyof typeof SOFTWARE_GLS;

/** The browser named by `MOLEHILL_BROWSER`, else an installed Chromium, Chrome or Edge, else Playwright's download. */
export function findBrowser(): string | undefined {
  return (
    process.env.MOLEHILL_BROWSER ??
    COMMANDS.map((command) => which.sync(command, { nothrow: true })).find((path) => path !== null) ??
    [...INSTALL_PATHS, chromium.executablePath()].find((path) => existsSync(path))
  );
}

export function launchOptions(gl: string = process.env.MOLEHILL_GL ?? "swiftshader"): LaunchOptions {
  if (!(gl in SOFTWARE_GLS)) throw new Error(`Unknown GL "${gl}": use ${Object.keys(SOFTWARE_GLS).join(" or ")}.`);
  return { executablePath: findBrowser(), args: [...SOFTWARE_GLS[gl as SoftwareGL], "--js-flags=--expose-gc"] };
}
