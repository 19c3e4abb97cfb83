import { defineConfig } from "vitest/config";
import { browserProject, CHROMIUM_ONLY } from "../../vitest.config.ts";
import { provider } from "./provider.ts";

const { test } = browserProject;

export default defineConfig({
  ...browserProject,
  test: {
    ...test,
    name: "webkit",
    // WebKitGTK can record no WebM for the video tests to play.
    exclude: [...CHROMIUM_ONLY, "test/player/video.*"],
    browser: { ...test.browser, provider, instances: [{ browser: "webkit" }] },
  },
});
