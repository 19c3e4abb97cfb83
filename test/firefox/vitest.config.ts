import { defineConfig } from "vitest/config";
import { browserProject, CHROMIUM_ONLY } from "../../vitest.config.ts";
import { commands, provider } from "./provider.ts";

const { test } = browserProject;

export default defineConfig({
  test: {
    projects: [
      { test: { name: "site", include: ["test/firefox/site.firefox.ts"], testTimeout: 120_000 } },
      {
        ...browserProject,
        test: {
          ...test,
          name: "firefox",
          include: [...test.include, "test/firefox/tab.firefox.ts"],
          exclude: CHROMIUM_ONLY,
          setupFiles: ["test/firefox/setup.ts"],
          browser: { ...test.browser, provider, commands, instances: [{ browser: "firefox" }] },
        },
      },
    ],
  },
});
