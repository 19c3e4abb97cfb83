/** Strings among the children become text, never markup. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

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
