import { SourceMap, type SourceMapPayload } from "node:module";
import { displayPath } from "../../porter/project/paths.ts";
import { EXTENSION } from "../../porter/project/Sources.ts";
import type { Bundle } from "../bundle.ts";

/** `at name (url:1:2)` in Chromium, `name@url:1:2` in Firefox and Safari. */
const FRAME = /^\s*(?:at (?:async )?)?(.*?)(?: \(|@)?http:\/\/[^/]+\/(\S+):(\d+):(\d+)\)?$/;

const MOST_FRAMES = 12;
const LONGEST_LINE = 200;

const sourceMaps = new WeakMap<Bundle, Map<string, SourceMap | undefined>>();

/** The ActionScript in a browser's stack: the text of the innermost line, then the calls. Empty if there is none. */
export function describeStack(stack: string, bundle: Bundle): string[] {
  const frames = stack.split("\n").flatMap((text) => {
    const [, name, script, line, column] = FRAME.exec(text) ?? [];
    const map = script ? sourceMapOf(bundle, script) : undefined;
    const place = map?.findEntry(Number(line) - 1, Number(column) - 1);
    return map && place && "originalSource" in place && EXTENSION.test(place.originalSource)
      ? { ...place, name, map }
      : [];
  });
  if (frames.length === 0) return [];

  const [{ map, originalSource, originalLine }] = frames;
  const { sources, sourcesContent } = map.payload;
  const lineText = sourcesContent[sources.indexOf(originalSource)].split(/\r\n?|\n/)[originalLine] ?? "";
  const calls = frames.slice(0, MOST_FRAMES).map(({ name, originalSource, originalLine }) => {
    const place = `${displayPath(originalSource)}:${originalLine + 1}`;
    return name ? `  at ${name} (${place})` : `  at ${place}`;
  });
  return [`  ${originalLine + 1} | ${lineText.trim().slice(0, LONGEST_LINE)}`, ...calls];
}

function sourceMapOf(bundle: Bundle, script: string): SourceMap | undefined {
  const maps = sourceMaps.get(bundle) ?? new Map();
  sourceMaps.set(bundle, maps);
  if (!maps.has(script)) {
    const json = bundle.files.get(`${script}.map`);
    maps.set(script, json && new SourceMap(JSON.parse(String(json)) as SourceMapPayload));
  }
  return maps.get(script);
}
