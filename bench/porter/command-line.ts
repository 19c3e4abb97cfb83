import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "vite";
import { figure, table, times } from "../harness/markdown.ts";
import { interleave, median } from "../harness/statistics.ts";
import type { Section } from "../harness/targets.ts";
import { noise, range } from "../workloads/geometry.ts";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const MAIN = join(ROOT, "dist/src/cli/main.js");
const MESH_NUMBERS = 500_000;

type Sources = Record<string, string>;

const mainClass = (body: string): string =>
  `package {\nimport flash.display.Sprite;\npublic class Main extends Sprite {\n${body}\n}\n}\n`;

/** A root class and enough renamed copies of Loops.as to make this many lines. */
function demo(lines: number): Sources {
  const loops = readFileSync(new URL("Loops.as", import.meta.url), "utf8");
  const names = range(Math.ceil(lines / loops.split("\n").length)).map((index) => `Loops${index}`);
  return {
    ...Object.fromEntries(names.map((name) => [name, loops.replaceAll("Loops", name)])),
    Main: mainClass(names.map((name) => `public var my${name}:${name} = new ${name}();`).join("\n")),
  };
}

/** The numbers are short, to keep the largest file within the porter's limit. */
function mesh(numbers: number): Sources {
  const lines = range(numbers / 10).map((line) =>
    range(10)
      .map((i) => `.${Math.floor(noise(line, i) * 10)}`)
      .join(","),
  );
  return { Main: mainClass(`public var vertices:Vector.<Number> = new <Number>[\n${lines.join(",\n")}\n];`) };
}

/** Milliseconds for a command on `src/Main.as` in a new process, start-up included. */
export function timeCommand(command: "port" | "build", folder: string): number {
  rmSync(join(folder, "app"), { recursive: true, force: true });
  const started = performance.now();
  execFileSync(process.execPath, [MAIN, command, "src/Main.as", "--out", "app"], { cwd: folder, stdio: "pipe" });
  return performance.now() - started;
}

/** Builds the command line into dist, as users get it, and gives its path. */
export async function buildCommandLine(): Promise<string> {
  await build({ root: ROOT, logLevel: "error", build: { emptyOutDir: false } });
  return MAIN;
}

/** Times the command line on small and large demos. */
export async function measureCommandLine(rounds: number): Promise<Section> {
  await buildCommandLine();
  const cases: [title: string, sources: Sources][] = [
    ["An empty class", { Main: mainClass("") }],
    ["1,000 lines", demo(1000)],
    ["10,000 lines", demo(10_000)],
    ["A literal of 500,000 numbers", mesh(MESH_NUMBERS)],
    ["A literal of 5,000,000 numbers", mesh(MESH_NUMBERS * 10)],
  ];
  const scratch = mkdtempSync(join(tmpdir(), "molehill-bench-"));
  try {
    const folders = cases.map(([, sources], index) => {
      const folder = join(scratch, `${index}`);
      mkdirSync(join(folder, "src"), { recursive: true });
      for (const [name, text] of Object.entries(sources)) writeFileSync(join(folder, "src", `${name}.as`), text);
      return folder;
    });
    const waits = (await interleave(folders, rounds, (folder) => timeCommand("port", folder))).map(median);
    const [empty, small, , literal, tenfold] = waits;
    const growth = (tenfold - empty) / (literal - empty);
    return {
      tables: [
        table(
          ["molehill port", "ms"],
          cases.map(([title], index) => [title, figure(waits[index])]),
        ),
      ],
      verdicts: [
        {
          subject: "porting 1,000 lines",
          target: "under a second",
          measured: `${figure(small)} ms`,
          met: small < 1000,
        },
        {
          subject: "porting a literal ten times as long",
          target: "linear: under 15× the time",
          measured: times(growth),
          met: growth < 15,
        },
      ],
    };
  } finally {
    rmSync(scratch, { recursive: true });
  }
}
