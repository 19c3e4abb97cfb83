import { spawn, spawnSync } from "node:child_process";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import manifest from "../../package.json" with { type: "json" };
import { builtClone } from "../support/built.ts";

const command = () => join(builtClone(), manifest.bin.molehill);

export function molehill(cwd: string, ...args: string[]) {
  return spawnSync(process.execPath, [command(), ...args], { cwd, encoding: "utf8" });
}

/** Also gives what the command has printed to stderr so far. */
export async function molehillRunHeard(cwd: string, ...args: string[]) {
  const heard: string[] = [];
  const url = await startRun([command(), "run", ...args], cwd, (text) => heard.push(text));
  return { url, stderr: () => heard.join("") };
}

export function molehillRun(cwd: string, ...args: string[]) {
  return startRun([command(), "run", ...args], cwd);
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
