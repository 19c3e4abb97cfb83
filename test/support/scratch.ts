import { mkdtempSync, readdirSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { TestProject } from "vitest/node";

/** Gives the test files of one run a folder to share, as `inject("scratch")`. */
export function setup(project: TestProject) {
  const folder = realpathSync.native(mkdtempSync(join(tmpdir(), "molehill-run-")));
  project.provide("scratch", folder);
  project.onTestsRerun(() => {
    for (const name of readdirSync(folder)) rmSync(join(folder, name), { recursive: true });
  });
  return () => rmSync(folder, { recursive: true });
}
