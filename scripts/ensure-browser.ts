import { execSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { findBrowser } from "./browser.ts";

const isRootOnDebian =
  process.getuid?.() === 0 &&
  existsSync("/etc/os-release") &&
  /^ID=debian$/m.test(readFileSync("/etc/os-release", "utf8"));

if (!findBrowser()) {
  const command = isRootOnDebian
    ? "apt-get update && apt-get install --yes chromium"
    : "npx playwright install --no-shell chromium";
  console.log(`The tests need Chromium, Chrome or Edge, and none is installed. Running: ${command}`);
  execSync(command, { stdio: "inherit", env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" } });
}
