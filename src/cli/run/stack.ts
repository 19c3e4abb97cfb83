import { SourceMap, type SourceMapping } from "node:module";
import { displayPath } from "../../porter/project/paths.ts";
import { EXTENSION } from "../../porter/project/Sources.ts";
import type { LinkedMovie, PackMap } from "./link/Linker.ts";

/** `at name (url:1:2)` in Chromium, `name@url:1:2` in Firefox and Safari. */
const FRAME = /^\s*(?:at (?:async )?)?(.*?)(?: \(|@)?http:\/\/[^/]+\/(\S+):(\d+):(\d+)\)?$/;

const MOST_FRAMES = 12;
const LONGEST_LINE = 200;

/** The ActionScript in a browser's stack: the text of the innermost line, then the calls. Empty if there is none. */
export async function describeStack(stack: string, movie: LinkedMovie): Promise<string[]> {
  const maps = new Map<string, SourceMap | undefined>();
  const frames: (SourceMapping & { name: string; map: SourceMap })[] = [];
  for (const text of stack.split("\n")) {
    const [, name, script, line, column] = FRAME.exec(text) ?? [];
    if (!script || frames.length === MOST_FRAMES) continue;
    if (!maps.has(script)) {
      const json = await movie.files.get(`${script}.map`)?.();
      maps.set(script, json === undefined ? undefined : new SourceMap(JSON.parse(String(json))));
    }
    const map = maps.get(script);
    const place = map?.findEntry(Number(line) - 1, Number(column) - 1);
    if (map && place && "originalSource" in place && EXTENSION.test(place.originalSource))
      frames.push({ ...place, name, map });
  }
  if (frames.length === 0) return [];

  const [{ map, originalSource, originalLine }] = frames;
  const parts = (map.payload as unknown as PackMap).sections.map((section) => section.map);
  const text = parts.flatMap(({ sources, sourcesContent }) => sourcesContent[sources.indexOf(originalSource)] ?? []);
  const lineText = text[0].split(/\r\n?|\n/)[originalLine] ?? "";
  const calls = frames.map(({ name, originalSource, originalLine }) => {
    const place = `${displayPath(originalSource)}:${originalLine + 1}`;
    return name ? `  at ${name} (${place})` : `  at ${place}`;
  });
  return [`  ${originalLine + 1} | ${lineText.trim().slice(0, LONGEST_LINE)}`, ...calls];
}
