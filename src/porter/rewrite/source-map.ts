import { type DecodedSourceMap, SourceMap, type SourceMapSegment } from "magic-string";
import type { Module } from "../model/Module.ts";
import type { SourceFile } from "../project/types.ts";

/** Turns a map to a module's text into one to the files that the text came from: its own, and those it includes. */
export function mapToFiles({ source, origins }: Module, { mappings }: DecodedSourceMap): SourceMap {
  const files: SourceFile[] = [source];
  const toFile = ([column, , line = 0, originalColumn = 0]: SourceMapSegment): SourceMapSegment => {
    const place = origins.locate(origins.lineStarts[line] + originalColumn);
    if (!files.includes(place.source)) files.push(place.source);
    return [column, files.indexOf(place.source), place.line - 1, place.column - 1];
  };
  const lines = mappings.map((segments) => segments.map(toFile));
  return new SourceMap({
    file: source.outputPath,
    sources: files.map(({ path }) => path),
    sourcesContent: files.map(({ text }) => text),
    names: [],
    mappings: lines,
  });
}
