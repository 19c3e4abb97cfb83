import { execFileSync } from "node:child_process";
import { cpSync, existsSync, mkdtempSync, renameSync, symlinkSync } from "node:fs";
import { join, resolve } from "node:path";
import { inject } from "vitest";
import manifest from "../../package.json" with { type: "json" };

/** The folder that `make` fills. The first test file of a run to ask for it has it made, and the rest share it. */
export function madeOnce(name: string, make: (folder: string) => void): string {
  const folder = join(inject("scratch"), name);
  if (existsSync(folder)) return folder;
  const draft = mkdtempSync(`${folder}-`);
  make(draft);
  try {
    renameSync(draft, folder);
  } catch (error) {
    // Another file may have made it meanwhile.
    if (!existsSync(folder)) throw error;
  }
  return folder;
}

export function viteBuild(root: string, outDir: string) {
  const args = [resolve("node_modules/vite/bin/vite.js"), "build", root, "--outDir", outDir];
  execFileSync(process.execPath, args, { env: { ...process.env, NODE_ENV: "production" }, stdio: "pipe" });
}

/** A clone of today's source, built but for its types. The checkout's own `dist` may be old, and tsx is slow to start. */
export function builtClone(): string {
  return madeOnce("molehill", (folder) => {
    for (const name of ["package.json", "LICENSE", ...manifest.files.filter((name) => name !== "dist")]) {
      cpSync(name, join(folder, name), { recursive: true });
    }
    symlinkSync(resolve("node_modules"), join(folder, "node_modules"), "junction");
    viteBuild(".", join(folder, "dist"));
  });
}

/** The same under `node_modules`, where Vite and Vitest load it whole instead of transforming each of its files. */
export function installedCopy(): string {
  const place = "node_modules/molehill";
  const install = (folder) => cpSync(builtClone(), join(folder, place), { recursive: true });
  return join(madeOnce("installed", install), place);
}

/** The library's type declarations, which `tsc` reads in a fraction of the time that it takes to check the source. */
export function declarations(): string {
  const tsc = [resolve("node_modules/typescript/bin/tsc"), "-p", "tsconfig.browser.json", "--noCheck"];
  return madeOnce("types", (folder) => execFileSync(process.execPath, [...tsc, "--outDir", folder]));
}
