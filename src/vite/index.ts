import type { Plugin } from "vite";
import { Porter } from "../porter/port.ts";
import { type PortedDemo, portDemo } from "../porter/project/demo.ts";
import { openProject, type ProjectOptions } from "../porter/project/index.ts";
import { actionScriptPlugin } from "./actionscript.ts";
import { agalPlugin } from "./agal.ts";
import { hashFolderPlugin } from "./assets.ts";
import { freshPlugin } from "./fresh.ts";
import { prebundlePlugin } from "./prebundle.ts";

/** Options of the command line. Paths start from the working folder. */
export type MolehillOptions = Pick<
  ProjectOptions,
  "sourcePaths" | "libraryPaths" | "defines" | "root" | "encoding" | "strict"
>;

/**
 * Lets a Vite or Vitest project import ActionScript classes from `.as` files and bytecode from `.agal` files.
 * For their types, add `"molehill/client"` to `types` in tsconfig.json.
 */
export function molehill(options: MolehillOptions = {}): Plugin[] {
  const porters = new Map<string, Porter>();
  const port = (entry: string): PortedDemo => {
    if (!porters.has(entry)) porters.set(entry, new Porter());
    return portDemo(openProject({ ...options, entry }), porters.get(entry));
  };
  return [freshPlugin(), actionScriptPlugin(port), agalPlugin(), hashFolderPlugin(), prebundlePlugin()];
}

export default molehill;
