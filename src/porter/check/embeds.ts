import { posix } from "node:path";
import type { ClassInfo } from "../model/ClassInfo.ts";
import type { Asset } from "../project/types.ts";
import type { Definition, Metadata } from "../syntax/ast.ts";
import type { Scope } from "./Scope.ts";

/** The file that an `[Embed]` tag names. */
export interface Embed {
  asset: Asset;
  /** The function of `molehill` that makes a class of it. */
  loader: string;
  entries: ReadonlyMap<string, string>;
}

const LOADERS: readonly [RegExp, string][] = [
  [/^application\/octet-stream$/, "embedBytes"],
  [/^image\/(png|jpe?g|gif)$|^\.(png|jpe?g|gif)$/, "embedImage"],
  [/^audio\/mpeg$|^\.mp3$/, "embedSound"],
  [/^application\/x-font|^\.(ttf|otf)$/, "embedFont"],
];

export function embedTag({ metadata }: Definition): Metadata | undefined {
  return metadata?.findLast(({ name }) => name === "Embed");
}

/** Finds the file of a field's or a class's `[Embed]` tag, if it has one. */
export function checkEmbed(scope: Scope, definition: Definition, info?: ClassInfo): void {
  const tag = embedTag(definition);
  if (!tag) return;
  const warn = (message: string): void => scope.report(tag, { severity: "warning", message });
  const entries = new Map(tag.entries.map(({ key, value }) => [key || "source", value]));
  const source = entries.get("source");
  // A symbol whose name could not be a class's is a font.
  const isFontSymbol = entries.has("symbol") && (entries.has("fontName") || / /.test(entries.get("symbol") ?? ""));
  if (isFontSymbol || (source === undefined && entries.has("systemFont"))) {
    warn("Only a font file can be embedded; the browser's font of that name is used.");
    return;
  }
  const extension = posix.extname(source ?? "").toLowerCase();
  const kind = entries.get("mimeType")?.toLowerCase() ?? extension;
  const loader = LOADERS.find(([pattern]) => pattern.test(kind))?.[1];
  const refusal =
    source === undefined ? "[Embed] needs a source." : whyNot(extension, loader, entries.has("symbol"), info);
  const from = scope.module.origins.stretchAt(tag.start).source;
  const found = refusal ? undefined : scope.program.project.resolveEmbed(from, source as string);
  if (!found || "problem" in found) {
    scope.report(tag, refusal ?? `Cannot embed this file: ${found?.problem}.`);
    return;
  }
  if (found.guess) warn(`A guess: ${found.guess}.`);
  scope.findings.embeds.set(definition, { asset: found.asset, loader: loader as string, entries });
}

function whyNot(
  extension: string,
  loader: string | undefined,
  isSymbol: boolean,
  info?: ClassInfo,
): string | undefined {
  if (isSymbol || (extension === ".swf" && !loader)) {
    return "A SWF or a Flash IDE symbol cannot be embedded. Export it as an image, or draw it in code.";
  }
  if (info?.base?.module || info?.base?.name === "BitmapData") {
    return "An [Embed] class must extend Bitmap, ByteArray, Sound or Font. Put the tag on a Class variable.";
  }
  if (loader) return undefined;
  return 'Only PNG, JPEG, GIF, MP3 and fonts are decoded. For the bytes, add mimeType="application/octet-stream".';
}
