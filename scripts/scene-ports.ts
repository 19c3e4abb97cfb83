import { fileURLToPath } from "node:url";
import { portDemo } from "../src/porter/project/demo.ts";
import { openProject } from "../src/porter/project/index.ts";

export const PORTS = fileURLToPath(new URL("../ports/", import.meta.url));

export const ACTIONSCRIPT_SCENES = [
  "stencil/StencilMask.as",
  "mirror/MirrorAndShadow.as",
  "diffuse/DiffuseLighting.as",
];

/** What the porter makes of a scene. Output paths are relative to ports/, so each file lands beside its source. */
export function portScene(scene: string): ReturnType<typeof portDemo> {
  return portDemo(openProject({ entry: PORTS + scene }));
}
