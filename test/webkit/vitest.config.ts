import { defineConfig } from "vitest/config";
import { browserProject, CHROMIUM_ONLY } from "../../vitest.config.ts";
import { provider } from "./provider.ts";

const { test } = browserProject;

export default defineConfig({
  ...browserProject,
  test: {
    ...test,
    name: "webkit",
    exclude: CHROMIUM_ONLY,
    browser: { ...test.browser, provider, instances: [{ browser: "webkit" }] },
  },
});
