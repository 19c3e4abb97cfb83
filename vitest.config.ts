import { playwright } from "@vitest/browser-playwright";
import { defineConfig } from "vitest/config";
import { launchOptions } from "./scripts/browser.ts";
import { resolveToSource } from "./scripts/source-condition.ts";
import { bundledSource } from "./test/support/bundled-source.ts";

const BROWSER_TESTS = "test/**/*.browser.test.ts";

/** These collect garbage on demand, or have Playwright type and click. */
export const CHROMIUM_ONLY = ["test/scenes/long-run.*", "test/player/{lifetime,input,loading}.*"];

export const browserProject = {
  ...resolveToSource,
  plugins: [bundledSource()],
  // A dependency that Vite discovers late makes it reload the page in the middle of a test.
  optimizeDeps: {
    include: [
      "fast-check",
      "fast-png",
      "fflate",
      "gl-matrix/esm/mat3.js",
      "gl-matrix/esm/mat4.js",
      "gl-matrix/esm/quat.js",
      "gl-matrix/esm/vec3.js",
      "htmlparser2",
      "jpegxr",
      "js-lzma",
      "lzma1",
    ],
  },
  test: {
    name: "browser",
    include: [BROWSER_TESTS],
    testTimeout: 120_000,
    browser: {
      enabled: true,
      headless: true,
      screenshotFailures: false,
      provider: playwright({ launchOptions: launchOptions() }),
      instances: [{ browser: "chromium" }],
    },
  },
};

export default defineConfig({
  test: {
    projects: [
      {
        ...resolveToSource,
        plugins: [bundledSource()],
        test: {
          name: "node",
          include: ["test/**/*.test.ts"],
          exclude: [BROWSER_TESTS],
          globalSetup: "test/support/scratch.ts",
          testTimeout: 60_000,
        },
      },
      browserProject,
    ],
  },
});
