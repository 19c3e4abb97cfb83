import { isSameStyle, type Style } from "./style.ts";

/** A stretch of text in one style. A paragraph ends in "\r". */
export interface Run {
  readonly text: string;
  readonly style: Style;
}

export function plainRuns(text: string, style: Style): Run[] {
  return text === "" ? [] : [{ text: text.replace(/\r?\n/g, "\r"), style }];
}

export function textOf(runs: readonly Run[]): string {
  return runs.map((run) => run.text).join("");
}

/** The characters from `begin` up to `end`. */
export function sliceRuns(runs: readonly Run[], begin: number, end: number = Infinity): Run[] {
  let start = 0;
  return runs.flatMap(({ text, style }) => {
    const part = text.slice(Math.max(begin - start, 0), Math.max(end - start, 0));
    start += text.length;
    return part === "" ? [] : [{ text: part, style }];
  });
}

/** Joins neighbours of one style, so that a log which is appended to stays one run. */
export function mergeRuns(runs: readonly Run[]): Run[] {
  const merged: Run[] = [];
  for (const run of runs) {
    const last = merged.at(-1);
    if (last && isSameStyle(last.style, run.style)) merged[merged.length - 1] = { ...last, text: last.text + run.text };
    else merged.push(run);
  }
  return merged;
}

export function areSameRuns(a: readonly Run[], b: readonly Run[]): boolean {
  return a.length === b.length && a.every((run, i) => run.text === b[i].text && isSameStyle(run.style, b[i].style));
}

/** Each paragraph's runs, without its "\r". An empty paragraph keeps an empty run, for its height. */
export function paragraphsOf(runs: readonly Run[]): Run[][] {
  const paragraphs: Run[][] = runs.length > 0 ? [[]] : [];
  for (const { text, style } of runs) {
    text.split("\r").forEach((part, index) => {
      if (index > 0) paragraphs.push([]);
      const paragraph = paragraphs[paragraphs.length - 1];
      if (paragraph[0]?.text === "" && part !== "") paragraph.pop();
      if (part !== "" || paragraph.length === 0) paragraph.push({ text: part, style });
    });
  }
  return paragraphs;
}
