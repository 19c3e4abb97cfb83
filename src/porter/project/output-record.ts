import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";

/** Marks a folder that `port` or `build` wrote. */
export const OUTPUT_RECORD = ".molehill-output.json";

/** What the last command wrote into a folder. Paths start from there, and have forward slashes. */
export interface OutputRecord {
  readonly command: "build" | "port";
  /** The root class's module, as `a/Main.ts`. Version 1 does not say. */
  readonly root?: string;
  /** Each file's hash, by path. */
  readonly files: ReadonlyMap<string, unknown>;
  /** The files that came from one of the user's, each with the way there from the project folder, if that is known. */
  readonly copies: ReadonlyMap<string, string | undefined>;
}

/** Version 1 listed generated files, copies and even originals alike. These can only have been generated. */
const GENERATED = {
  build: /^(index\.html|assets\/(movie-|\w+-(?=.*[A-Z]))[\w-]{8}\.js)$/,
  port: /^(src\/.+\.ts|vendor\/molehill-[^/]+\.tgz)$/,
};

export function hash(contents: string | Uint8Array): string {
  return createHash("sha256").update(contents).digest("hex").slice(0, 16);
}

/** A record that is missing, damaged or from a later Molehill vouches for nothing. */
export function readRecord(folder: string): OutputRecord | undefined {
  try {
    const record = JSON.parse(readFileSync(join(folder, OUTPUT_RECORD), "utf8"));
    const files = new Map(Object.entries(record.files));
    if (record.version === 2) {
      const copies = Object.entries(record.copies).map(([path, original]) => [path, String(original)] as const);
      return { command: record.command, root: record.root, files, copies: new Map(copies) };
    }
    if (record.version !== 1) return undefined;
    const command = files.has("src/start-movie.ts") ? "port" : "build";
    const others = [...files.keys()].filter((path) => !GENERATED[command].test(path));
    return { command, files, copies: new Map(others.map((path) => [path, undefined])) };
  } catch {
    return undefined;
  }
}

export function recordText({ command, root, files, copies }: OutputRecord): string {
  const record = { version: 2, command, root, files: Object.fromEntries(files), copies: Object.fromEntries(copies) };
  return `${JSON.stringify(record, null, 2)}\n`;
}
