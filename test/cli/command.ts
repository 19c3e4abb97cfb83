import { spawn, spawnSync } from "node:child_process";
import { createRequire } from "node:module";
import { fileURLToPath, pathToFileURL } from "node:url";
import { onTestFinished } from "vitest";

const FROM_SOURCE = [
  "--import",
  pathToFileURL(createRequire(import.meta.url).resolve("tsx")).href,
  fileURLToPath(new URL("../../src/cli/main.ts", import.meta.url)),
];

export function molehill(cwd: string, ...args: string[]) {
  return spawnSync(process.execPath, [...FROM_SOURCE, ...args], { cwd, encoding: "utf8" });
}

/** Starts `molehill run` for the rest of the test, and gives the address that it prints. */
export function molehillRun(cwd: string, ...args: string[]) {
  const child = spawn(process.execPath, [...FROM_SOURCE, "run", "--port", "0", ...args], { cwd });
  onTestFinished(() => void child.kill());
  let output = "";
  child.stderr.on("data", (text) => {
    output += text;
  });
  return new Promise<string>((resolve, reject) => {
    child.stdout.on("data", (text) => resolve(/http:\S+/.exec(text)?.[0] as string));
    child.on("exit", () => reject(new Error(output)));
  });
}
