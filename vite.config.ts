import { chmodSync } from "node:fs";
import { type BuildEnvironmentOptions, defineConfig, type Rolldown } from "vite";
import manifest from "./package.json" with { type: "json" };

const exported = Object.values(manifest.exports).flatMap((entry) =>
  typeof entry === "object" && "molehill-source" in entry ? [entry["molehill-source"]] : [],
);
const VITE_PLUGIN = manifest.exports["./vite"]["molehill-source"];

function library(entries: string[], output: Rolldown.OutputOptions): BuildEnvironmentOptions {
  const entry = Object.fromEntries(entries.map((path) => [path.replace(/^\.\/|\.ts$/g, ""), path]));
  return {
    target: "es2023",
    minify: false,
    sourcemap: true,
    reportCompressedSize: false,
    lib: { entry, formats: ["es"] },
    rolldownOptions: {
      external: [/^node:/, ...Object.keys(manifest.dependencies).map((name) => new RegExp(`^${name}(/|$)`))],
      output: { entryFileNames: "[name].js", ...output },
    },
  };
}

export default defineConfig({
  builder: {},
  environments: {
    // One output file for each source file, so that a user's bundler keeps only the classes that they import.
    client: {
      build: library(
        exported.filter((path) => path !== VITE_PLUGIN),
        { preserveModules: true, preserveModulesRoot: "." },
      ),
    },
    // A few large files, as Node takes longer to find and open hundreds of small ones than to compile them.
    tools: {
      consumer: "client",
      build: {
        ...library(["./src/cli/main.ts", VITE_PLUGIN], { chunkFileNames: "tools/[name].js" }),
        emptyOutDir: false,
      },
    },
  },
  plugins: [
    {
      // `npm link` does this only once, and each build writes the file anew.
      name: "executable-command",
      applyToEnvironment: ({ name }) => name === "tools",
      writeBundle: ({ dir }) => chmodSync(`${dir}/src/cli/main.js`, 0o755),
    },
  ],
  logLevel: "warn",
});
