/** "1 pixel", "1,024 pixels". */
export function count(number: number, noun: string): string {
  return `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;
}

/** A register's lanes, to five digits. */
export function printLanes(lanes: readonly number[]): string {
  return lanes.map((value) => Number(value.toPrecision(5))).join(", ");
}

/** "a, b and c". */
export function listed(items: readonly string[]): string {
  return new Intl.ListFormat("en-GB").format(items);
}
