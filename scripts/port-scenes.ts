// Rewrites the TypeScript beside each ActionScript file in ports/.
import { writeFileSync } from "node:fs";
import { ACTIONSCRIPT_SCENES, PORTS, portScene } from "./scene-ports.ts";

for (const scene of ACTIONSCRIPT_SCENES) {
  for (const { outputPath, code } of portScene(scene).program.modules) writeFileSync(PORTS + outputPath, code);
}
