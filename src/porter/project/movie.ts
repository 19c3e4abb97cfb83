import { clampSetting } from "../../movie-limits.ts";

export interface MovieFacts {
  width?: number;
  height?: number;
  fillsWindow?: boolean;
  frameRate?: number;
  backgroundColor?: number;
}

/** Reads a movie's settings as `[SWF]` and project files write them. What is no number is left out. */
export function movieFacts(written: Readonly<Record<string, string | undefined>>): MovieFacts {
  const facts: MovieFacts = {};
  for (const key of ["width", "height", "frameRate"] as const) {
    if (Number(written[key]) > 0) facts[key] = clampSetting(key, Number(written[key]));
  }
  const { width, height, widthPercent, heightPercent } = written;
  if (widthPercent || heightPercent || `${width}${height}`.includes("%")) facts.fillsWindow = true;
  const color = Number(written.backgroundColor?.trim().replace(/^#|^(?=[\da-f]{6}$)(?=.*[a-f])/i, "0x"));
  if (Number.isInteger(color)) facts.backgroundColor = color & 0xffffff;
  return facts;
}
