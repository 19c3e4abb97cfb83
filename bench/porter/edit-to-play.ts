import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { chromium } from "playwright";
import { launchOptions } from "../../scripts/browser.ts";
import { figure, table, times } from "../harness/markdown.ts";
import { median } from "../harness/statistics.ts";
import type { Section } from "../harness/targets.ts";
import { range } from "../workloads/geometry.ts";
import { buildCommandLine, timeCommand } from "./command-line.ts";
import { engineSources, pathOf } from "./engine.ts";
import { type Edit, timeSaves, type Waits } from "./saves.ts";

const CLASSES = 640;

function editsIn(folder: string): Edit[] {
  const swap = (one: string, other: string) => (text: string, round: number) =>
    round % 2 === 0 ? text.replace(one, other) : text.replace(other, one);
  const [root, leaf] = [pathOf(1), pathOf(CLASSES - 1)].map((path) => join(folder, path));
  return [
    ["A method's body", root, (text, round) => text.replace(/> \d+e-6/, `> ${round + 2}e-6`)],
    ["A method's signature", root, swap("_0(scale:Number", "_0(scale:int")],
    [
      "A new field in every class's base",
      join(folder, "src/engine/Node.as"),
      (text, round) => text.replace("inner var", `public var added${round}:int; $&`),
    ],
    [
      "A class's base",
      leaf,
      (text, round) => text.replace(/extends [\w.]+/, `extends engine.p${round % 2}.Part${round % 2}`),
    ],
  ];
}

/** Times a build of a large movie, and each kind of edit to it from the save to the next first frame. */
export async function measureEdits(rounds: number): Promise<Section> {
  const main = await buildCommandLine();
  const folder = mkdtempSync(join(tmpdir(), "molehill-bench-"));
  try {
    for (const [path, text] of Object.entries(engineSources(CLASSES))) {
      mkdirSync(dirname(join(folder, path)), { recursive: true });
      writeFileSync(join(folder, path), text);
    }
    const build = median(range(Math.ceil(rounds / 2)).map(() => timeCommand("build", folder)));
    const browser = await chromium.launch(launchOptions());
    const waits = await timeSaves(browser, [main, "run", join(folder, "src/Main.as")], editsIn(folder), rounds).finally(
      () => browser.close(),
    );
    const share = (waits.get("A method's body") as Waits).drawn / build;
    const rows = [...waits].map(([title, { served, started, drawn }]) => [
      title,
      ...[served, started, drawn].map(figure),
      times(drawn / build),
    ]);
    return {
      tables: [
        `\`molehill build\` of ${CLASSES} classes takes ${figure(build)} ms.`,
        table(["ms from a save under molehill run", "Page sent", "Movie made", "First frame", "Of a build"], rows),
      ],
      verdicts: [
        { subject: "a saved edit until it plays", target: "0.20× a build", measured: times(share), met: share <= 0.2 },
      ],
    };
  } finally {
    rmSync(folder, { recursive: true });
  }
}
