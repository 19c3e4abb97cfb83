import { existsSync, lstatSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { hash, OUTPUT_RECORD, type OutputRecord, readRecord, recordText } from "../../porter/project/output-record.ts";
import { canonical, contains, listing, relativeUrl } from "../../porter/project/paths.ts";
import { InputError } from "../../porter/project/types.ts";
import { type Files, replaceFiles } from "./replace.ts";

export type { Files };

export interface Output {
  readonly command: OutputRecord["command"];
  /** The root class's module, as `a/Main.ts`. */
  readonly root: string;
  readonly files: Files;
  /** For each of `files` that came from one of the user's, the real path of that one. */
  readonly originals: ReadonlyMap<string, string>;
  readonly projectFolder: string;
}

/**
 * Writes all of `output` into `folder`, or none. Of what is already there, it replaces and removes only what the same
 * command wrote and nobody has changed since; `force` lets it overwrite any file, but still remove no other.
 * Gives the copies that are no longer needed, but were kept as their originals are gone.
 */
export function writeOutput(folder: string, output: Output, force: boolean = false): string[] {
  if (existsSync(folder) && !statSync(folder).isDirectory()) {
    throw new InputError(`--out ${folder}: this is not a folder`);
  }
  const out = existsSync(folder) ? canonical(folder) : resolve(folder);
  const found = readRecord(out);
  const stranger = found && describeStranger(found, output);
  const earlier = stranger ? undefined : found;
  const isAsWritten = (path: string): boolean =>
    isPlainPlace(out, path) && hashAt(out, path) === earlier?.files.get(path);

  const blocked = [...output.files.keys(), OUTPUT_RECORD].filter(
    (path) => !isPlainPlace(out, path) && !leadsTo(join(out, path), output.originals.get(path)),
  );
  refuse(folder, blocked, "a folder, file or symbolic link is in the way of these. Name another --out");

  // A file of the user's that already lies where its copy would go stays theirs.
  const isUsers = (path: string, contents: string | Uint8Array): boolean =>
    leadsTo(join(out, path), output.originals.get(path)) ||
    (output.originals.has(path) && !isAsWritten(path) && hashAt(out, path) === hash(contents));
  const files = new Map([...output.files].filter(([path, contents]) => !isUsers(path, contents)));
  const record = recordOf(output, files);
  const inputs = new Set(output.originals.values());
  const leftOver = [...(earlier?.files.keys() ?? [])].filter(
    (path) => !output.files.has(path) && isPlainPlace(out, path) && hashAt(out, path) && !inputs.has(join(out, path)),
  );

  if (!force) {
    if (!earlier && (stranger || (existsSync(out) && readdirSync(out).some((name) => !name.startsWith("."))))) {
      throw new InputError(
        `--out ${folder}: the folder holds ${stranger ?? "files that Molehill did not write"}. ` +
          "Name an empty or new folder, or pass --force to write among its files",
      );
    }
    // An edited module of a ported project may need any of the others.
    const atRisk = [...files.keys(), ...(output.command === "port" ? leftOver : [])];
    const edited = atRisk.filter(
      (path) => !isAsWritten(path) && ![false, record.files.get(path)].includes(hashAt(out, path)),
    );
    refuse(folder, edited, "these files are your own or have your edits. Name another --out, or pass --force");
  }

  const canBeMadeAgain = (path: string): boolean => {
    if (!earlier?.copies.has(path)) return true;
    const original = earlier.copies.get(path);
    if (original === undefined) return false;
    const place = resolve(output.projectFolder, original);
    return existsSync(place) && !leadsTo(place, join(out, path));
  };
  const stale = leftOver.filter(isAsWritten);
  const kept = stale.filter((path) => !canBeMadeAgain(path));
  replaceFiles(out, new Map([[OUTPUT_RECORD, recordText(record)], ...files]), stale.filter(canBeMadeAgain));
  return kept.map((path) => join(folder, path));
}

/** What a folder holds, if that is not an earlier form of `output`. */
function describeStranger(earlier: OutputRecord, { command, root }: Output): string | undefined {
  if (earlier.command !== command) return earlier.command === "port" ? "a ported project" : "a built site";
  const isSameRoot = earlier.root === undefined ? earlier.files.has(`src/${root}`) : earlier.root === root;
  return command === "port" && !isSameRoot ? "the port of another root class" : undefined;
}

function recordOf({ command, root, originals, projectFolder }: Output, files: Files): OutputRecord {
  const copies = [...originals].filter(([path]) => files.has(path));
  return {
    command,
    root,
    files: new Map([...files].map(([path, contents]) => [path, hash(contents)])),
    copies: new Map(copies.map(([path, original]) => [path, relativeUrl(projectFolder, original)])),
  };
}

/** Whether `path` stays inside `root`, passes through no symbolic link, and is a file or not there yet. */
function isPlainPlace(root: string, path: string): boolean {
  if (!contains(root, join(root, path))) return false;
  const steps = path.split(/[\\/]/);
  for (let count = 1; count <= steps.length; count++) {
    const stats = lstatSync(join(root, ...steps.slice(0, count)), { throwIfNoEntry: false });
    if (!stats) break;
    if (count < steps.length ? !stats.isDirectory() : !stats.isFile()) return false;
  }
  return true;
}

function leadsTo(path: string, other: string | undefined): boolean {
  return other !== undefined && existsSync(path) && canonical(path) === canonical(other);
}

function hashAt(root: string, path: string): string | false {
  return existsSync(join(root, path)) && hash(readFileSync(join(root, path)));
}

function refuse(folder: string, paths: readonly string[], reason: string): void {
  if (paths.length === 0) return;
  throw new InputError(`Nothing was written: ${reason}.${listing(paths.map((path) => join(folder, path)))}`);
}
