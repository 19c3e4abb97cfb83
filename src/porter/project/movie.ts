export interface MovieFacts {
  width?: number;
  height?: number;
  frameRate?: number;
  backgroundColor?: number;
}

const LARGEST = { width: 16384, height: 16384, frameRate: 1000 };

/** Reads a movie's settings as `[SWF]` and project files write them. What is no number, such as `100%`, is left out. */
export function movieFacts(written: Readonly<Record<string, string | undefined>>): MovieFacts {
  const facts: MovieFacts = {};
  for (const key of ["width", "height", "frameRate"] as const) {
    if (Number(written[key]) > 0) facts[key] = Math.min(Number(written[key]), LARGEST[key]);
  }
  const color = Number(written.backgroundColor?.trim().replace(/^#|^(?=[\da-f]{6}$)(?=.*[a-f])/i, "0x"));
  if (Number.isInteger(color)) facts.backgroundColor = color & 0xffffff;
  return facts;
}
