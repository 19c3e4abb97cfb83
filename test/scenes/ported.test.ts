import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { ACTIONSCRIPT_SCENES, PORTS, portScene } from "../../scripts/scene-ports.ts";

test.each(ACTIONSCRIPT_SCENES)("the TypeScript of %s is exactly what the porter makes of it", (scene) => {
  const { program, warnings } = portScene(scene);
  expect(warnings).toEqual([]);
  expect(program.modules.map(({ outputPath }) => outputPath)).toContain(scene.replace(/as$/, "ts"));
  for (const { outputPath, code } of program.modules) {
    // Git may check files out with CRLF, and the porter keeps the line ends that it finds.
    const committed = readFileSync(PORTS + outputPath, "utf8").split(/\r?\n/);
    expect(committed, `${outputPath} is stale: run npm run port:scenes`).toEqual(code.split(/\r?\n/));
  }
});
