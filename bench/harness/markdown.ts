/** A Markdown table that also lines up in a terminal. */
export function table(header: readonly string[], rows: readonly (readonly string[])[]): string {
  const widths = header.map((title, column) => Math.max(4, title.length, ...rows.map((row) => row[column].length)));
  const line = (cells: readonly string[]): string =>
    `| ${cells.map((cell, column) => (column === 0 ? cell.padEnd(widths[0]) : cell.padStart(widths[column]))).join(" | ")} |`;
  const rule = widths.map((width, column) => (column === 0 ? "-".repeat(width) : `${"-".repeat(width - 1)}:`));
  return [header, rule, ...rows].map(line).join("\n");
}

/** Three significant digits or a whole number, or a dash for a figure that is missing. */
export const figure = (value: number | undefined): string =>
  Number.isFinite(value)
    ? Number(value).toLocaleString(
        "en",
        Number(value) < 100 ? { maximumSignificantDigits: 3 } : { maximumFractionDigits: 0 },
      )
    : "–";

export const times = (ratio: number): string => (Number.isFinite(ratio) ? `${ratio.toFixed(2)}×` : "–");
