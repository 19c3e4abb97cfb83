import { defineConfig } from "vite";
import { resolveToSource } from "../scripts/source-condition.ts";

export default defineConfig({
  ...resolveToSource,
  base: "./",
  build: {
    target: "es2023",
    license: { fileName: "LICENSES.md" },
    rolldownOptions: {
      input: {
        gallery: `${import.meta.dirname}/index.html`,
        playground: `${import.meta.dirname}/playground/index.html`,
      },
    },
  },
});
