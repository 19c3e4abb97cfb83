import type { SourceMap } from "magic-string";
import { transformWithOxc } from "vite";
import { COMPILER_OPTIONS } from "../porter/compiler-options.ts";

/** Takes the types out of ported code. Given the map that leads from that code, it gives one from the result. */
export function toJavaScript(
  typescript: string,
  outputPath: string,
  map?: SourceMap,
): ReturnType<typeof transformWithOxc> {
  const options = { tsconfig: { compilerOptions: COMPILER_OPTIONS }, sourcemap: map !== undefined };
  return transformWithOxc(typescript, outputPath, options, map);
}
