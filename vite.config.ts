import { chmodSync } from "node:fs";
import { defineConfig } from "vite";
import manifest from "./package.json" with { type: "json" };

const exported = Object.values(manifest.exports).flatMap((entry) =>
  typeof entry === "object" && "molehill-source" in entry ? [entry["molehill-source"]] : [],
);

// One output file for each source file, so that a user's bundler keeps only the classes that they import.
export default defineConfig({
  plugins: [
    {
      // `npm link` does this only once, and each build writes the file anew.
      name: "executable-command",
      writeBundle: ({ dir }) => chmodSync(`${dir}/src/cli/main.js`, 0o755),
    },
  ],
  build: {
    target: "es2023",
    minify: false,
    sourcemap: true,
    reportCompressedSize: false,
    lib: { entry: [...exported, "./src/cli/main.ts"], formats: ["es"] },
    rolldownOptions: {
      external: [/^node:/, ...Object.keys(manifest.dependencies).map((name) => new RegExp(`^${name}(/|$)`))],
      output: { preserveModules: true, preserveModulesRoot: ".", entryFileNames: "[name].js" },
    },
  },
  logLevel: "warn",
});
