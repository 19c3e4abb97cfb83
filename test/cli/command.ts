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

/** Also gives what the command has printed to stderr so far. */
export async function molehillRunHeard(cwd: string, ...args: string[]) {
  const heard: string[] = [];
  const url = await startRun([...FROM_SOURCE, "run", ...args], cwd, (text) => heard.push(text));
  return { url, stderr: () => heard.join("") };
}

export function molehillRun(cwd: string, ...args: string[]) {
  return startRun([...FROM_SOURCE, "run", ...args], cwd);
}

/** Keeps a `molehill run` going for the rest of the test, and gives the address that it prints. */
export function startRun(nodeArgs: string[], cwd: string, onStderr = (_text: string) => {}) {
  const child = spawn(process.execPath, [...nodeArgs, "--port", "0"], { cwd });
  onTestFinished(() => void child.kill());
  let output = "";
  child.stderr.on("data", (text) => {
    output += text;
    onStderr(String(text));
  });
  return new Promise<string>((resolve, reject) => {
    child.stdout.on("data", (text) => resolve(/http:\S+/.exec(text)?.[0] as string));
    child.on("exit", () => reject(new Error(output)));
  });
}
