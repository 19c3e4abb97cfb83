import { element } from "../element.ts";

export type Rows = Readonly<Record<string, string | undefined>>;

/** Fills a `dl` with the rows that have a value. Given the rows `before`, it marks those that differ. */
export function showRows(list: HTMLElement, rows: Rows, before?: Rows): void {
  list.replaceChildren();
  for (const [term, value] of Object.entries(rows)) {
    if (value === undefined) continue;
    const isChanged = before && before[term] !== value;
    const content = isChanged ? element("mark", { title: `Before: ${before[term] ?? "nothing"}` }, value) : value;
    list.append(element("dt", {}, term), element("dd", {}, content));
  }
}
