import { type int, present } from "./values.ts";

/** `String.substr`. Where the start and a negative length add up to less than 0, that counts from the end. */
export function substr(text: string, start: number = 0, length: number = Number.POSITIVE_INFINITY): string {
  const first = Math.trunc(start) || 0;
  const from = first < 0 ? Math.max(0, text.length + first) : Math.min(first, text.length);
  return text.slice(from, from + (Math.trunc(length) || 0));
}

/** `String.lastIndexOf`, which finds nothing from a negative index, so that a loop which steps back ends. */
export function lastIndexOf(text: string, sought: string, from?: number): int {
  present(text);
  return from !== undefined && from <= -1 ? -1 : text.lastIndexOf(sought, from);
}
