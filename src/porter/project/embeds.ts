import { existsSync, realpathSync, statSync } from "node:fs";
import { dirname, join, parse, posix } from "node:path";
import { isSwf } from "../../swf/container.ts";
import type { Disk } from "./disk.ts";
import type { Layout } from "./layout.ts";
import { hasSystemLineEnds, withExpectedLineEnds } from "./line-ends.ts";
import { contains, displayPath, fold, relativeUrl } from "./paths.ts";
import { lfsProblem, MEGABYTE, startOf } from "./text.ts";
import type { Asset, EmbedResult, SourceFile } from "./types.ts";

export const ASSET_LIMIT = 256 * MEGABYTE;

/** Names that TypeScript, Vite or npm would take for code or settings of the ported project. */
const TOOL_FILE = /\.([cm]?[jt]sx?|css|html?)$|^(package|tsconfig)\.json$/i;

const AUTHORS_DISK = /^([a-z]:[\\/]|\/(Users|home|Volumes)\/)/i;
const MAX_STEPS = 64;

/** Finds the files that `[Embed]` names, and gives each a place in the output. */
export class Embeds {
  readonly #disk: Disk;
  readonly #layout: Layout;
  readonly #assets: Map<string, Asset> = new Map();
  readonly #withCrlf: Map<Asset, Asset> = new Map();
  readonly #takenOutputPaths: Set<string> = new Set();

  constructor(disk: Disk, layout: Layout) {
    this.#disk = disk;
    this.#layout = layout;
  }

  resolve(from: SourceFile, source: string): EmbedResult {
    const subject = `the embedded file "${source}"`;
    const bases = this.#basesFor(from, source);
    const steps = posix.normalize(source.replaceAll("\\", "/").replace(/^([a-z]:)?\/+/i, "")).split("/");
    const places = bases.map((base) => ({ base, steps }));
    if (AUTHORS_DISK.test(source)) places.push(...this.#endingsOf(steps));

    let outside: string | undefined;
    for (const place of places) {
      // A file that is there, but refused, must not be swapped for another of its name.
      if (outside && place.steps !== steps) break;
      const matches = this.#filesAt(place.base, place.steps);
      if (matches.length === 0) continue;
      if (matches.length > 1) {
        return { problem: `${subject} could be ${matches.map(displayPath).join(" or ")}. Write its exact letter case` };
      }
      const path = realpathSync(matches[0]);
      const refusal = this.#layout.boundary.refusal(matches[0]);
      const absence = refusal ? undefined : lfsProblem(path);
      if (absence) {
        this.#disk.use(path);
        return { problem: `${subject} ${absence}`, isAbsent: true };
      }
      if (refusal) outside ??= refusal;
      else if (statSync(path).size <= ASSET_LIMIT) return this.#asExpectedBy(from, this.assetAt(path));
      else return { problem: `${subject} is larger than the limit of ${ASSET_LIMIT / MEGABYTE} MB` };
    }
    if (outside) return { problem: `${subject} ${outside}` };
    const missing = `${subject} was not found, starting from ${bases.map(displayPath).join(" or ")}`;
    return this.#inOtherFolders(steps, missing);
  }

  /** An IDE's settings often made a folder such as `res` a source path too. One fit is taken, and said to be a guess. */
  #inOtherFolders(steps: string[], missing: string): EmbedResult {
    const folders = this.#layout.projectFolders.flatMap((folder) => [
      folder,
      ...[...this.#disk.list(folder)].filter((name) => !name.startsWith(".")).map((name) => join(folder, name)),
    ]);
    const found = folders.flatMap((folder) => this.#filesAt(folder, steps));
    const admitted = found.flatMap((path) => this.#layout.boundary.admit(path) ?? []);
    const paths = [...new Set(admitted)].filter((path) => statSync(path).size <= ASSET_LIMIT);
    const names = paths.map(displayPath).join(" or ");
    if (paths.length === 1) return { asset: this.assetAt(paths[0]), guess: `${missing}; ${names} is used` };
    if (!names) return { problem: missing, isAbsent: true };
    return { problem: `${missing}. It could be ${names}: name its folder with --source-path` };
  }

  #asExpectedBy(from: SourceFile, asset: Asset): EmbedResult {
    const bytes = withExpectedLineEnds(from.text, asset.path);
    if (!bytes) return { asset };
    const clash = `this class splits lines at CRLF, and ${displayPath(asset.path)} has only LF`;
    if (!hasSystemLineEnds(this.#layout, asset.path)) {
      return { asset, remark: `${clash}. If git changed it, clone again with -c core.autocrlf=true` };
    }
    const converted = this.#withCrlf.get(asset) ?? { ...asset, bytes, outputPath: this.#claim(asset.outputPath) };
    this.#withCrlf.set(asset, converted);
    return { asset: converted, remark: `${clash}. It is embedded with CRLF, as .gitattributes has it on Windows` };
  }

  #filesAt(base: string, steps: string[]): string[] {
    return this.#disk.find(base, steps).filter((path) => existsSync(path) && statSync(path).isFile());
  }

  /** To Adobe's compiler a leading slash means the source root first, and the disk's root only after that. */
  #basesFor(from: SourceFile, source: string): string[] {
    const { sourcePaths, projectFolders } = this.#layout;
    const bases = /^([a-z]:)?[\\/]/i.test(source)
      ? [...sourcePaths, ...projectFolders, parse(source).root || parse(from.path).root]
      : [dirname(from.path), ...sourcePaths];
    return [...new Set(bases)];
  }

  /** A full path on the author's disk ends in the path within the project. The longest ending comes first. */
  #endingsOf(steps: string[]): { base: string; steps: string[] }[] {
    return steps
      .slice(-MAX_STEPS)
      .flatMap((_, index, last) => this.#layout.projectFolders.map((base) => ({ base, steps: last.slice(index) })));
  }

  assetAt(path: string): Asset {
    let asset = this.#assets.get(path);
    if (!asset) {
      this.#disk.use(path);
      asset = {
        path,
        outputPath: this.#claim(this.#naturalPlace(path)),
        ...(isSwf(startOf(path)) && { isMovie: true }),
      };
      this.#assets.set(path, asset);
    }
    return asset;
  }

  /** A file among the sources stays beside them. Any other goes under `assets`. */
  #naturalPlace(path: string): string {
    const { sourcePaths, projectFolders } = this.#layout;
    const folder = [...sourcePaths, ...projectFolders].find((candidate) => contains(candidate, path)) ?? dirname(path);
    const place = relativeUrl(folder, path);
    return sourcePaths.includes(folder) ? place : `assets/${place.replace(/^assets\//, "")}`;
  }

  #claim(place: string): string {
    const safe = place.replace(/[^\p{L}\p{M}\p{N}/._-]|(?<=^|\/)\./gu, "_");
    const { dir, name, ext } = posix.parse(TOOL_FILE.test(posix.basename(safe)) ? `${safe}.bin` : safe);
    let outputPath = posix.join(dir, name + ext);
    for (let copy = 2; this.#takenOutputPaths.has(fold(outputPath)); copy++) {
      outputPath = posix.join(dir, `${name}-${copy}${ext}`);
    }
    this.#takenOutputPaths.add(fold(outputPath));
    return outputPath;
  }
}
