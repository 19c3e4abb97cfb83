import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { createTar } from "nanotar";
import { InputError } from "../porter/project/index.ts";
import { relativeUrl } from "../porter/project/paths.ts";

interface Manifest {
  version: string;
  files: string[];
  exports: Record<string, Record<string, string> | undefined>;
  dependencies: Record<string, string>;
  devDependencies: Record<string, string>;
}

const manifestPath: string = createRequire(import.meta.url).resolve("molehill/package.json");
export const packageFolder: string = dirname(manifestPath);

/** The package.json of the copy of Molehill that is running. */
export const manifest: Manifest = JSON.parse(readFileSync(manifestPath, "utf8"));

/** This copy's file for `molehill` or `molehill/…`: the source if the command line itself runs from source. */
export function resolveOwnExport(specifier: string): string | undefined {
  const file =
    manifest.exports[specifier.replace("molehill", ".")]?.[
      import.meta.url.endsWith(".ts") ? "molehill-source" : "default"
    ];
  return file && join(packageFolder, file);
}

/** This copy as an npm tarball. `npm pack` would take seconds, and would try to build it again. */
export function packSelf(): Uint8Array {
  const paths = [...manifest.files, "LICENSE"].flatMap((name) => {
    const path = join(packageFolder, name);
    if (!existsSync(path)) throw new InputError(`${path} is missing. Run npm run build in ${packageFolder}`);
    return filesUnder(path);
  });
  const entries = [
    { name: "package.json", data: JSON.stringify({ ...manifest, scripts: undefined }, null, 2) },
    ...paths.map((path) => ({ name: relativeUrl(packageFolder, path), data: readFileSync(path) })),
  ];
  // A fixed time gives the same bytes, and so the same entry in a lock file, on every run.
  const attrs = { mtime: Date.UTC(2000, 0), mode: "644" };
  return gzipSync(createTar(entries.map(({ name, data }) => ({ name: `package/${name}`, data, attrs }))), { level: 1 });
}

function filesUnder(path: string): string[] {
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path)
    .sort()
    .flatMap((name) => filesUnder(join(path, name)));
}
