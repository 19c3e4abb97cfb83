import { createRequire } from "node:module";
import { posix } from "node:path";
import type { Plugin } from "vite";

const NOT_FOR_BROWSERS = ["./vite", "./client", "./package.json"];

/**
 * Vite cannot see what a `.as` file imports. Finding a part of Molehill late, it would bundle the package again in the
 * middle of a test, which would then hold two of each class. A linked checkout is not bundled at all.
 */
export function prebundlePlugin(): Plugin {
  const { exports } = createRequire(import.meta.url)("molehill/package.json");
  const parts = Object.keys(exports).filter((part) => !NOT_FOR_BROWSERS.includes(part));
  const include = import.meta.url.includes("/node_modules/") ? parts.map((part) => posix.join("molehill", part)) : [];
  return { name: "molehill:prebundle", config: () => ({ optimizeDeps: { include } }) };
}
