function describe(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value);
  if (typeof value === "function") return "a function";
  return typeof value === "object" && value !== null ? "an object" : String(value);
}

/** Throws unless `value` is an array or a typed array of `fewest` to `most` numbers. `subject` starts the message. */
export function checkNumbers(
  value: unknown,
  subject: string,
  fewest: number,
  most: number,
): asserts value is ArrayLike<number> {
  if (!Array.isArray(value) && !ArrayBuffer.isView(value)) {
    throw new Error(`${subject} must be an array of numbers, such as [1, 0, 0, 1], not ${describe(value)}`);
  }
  const list = value as ArrayLike<unknown>;
  if (!(list.length >= fewest && list.length <= most)) {
    throw new Error(`${subject} must have ${fewest < most ? `${fewest} to ` : ""}${most} numbers, not ${list.length}`);
  }
  for (let at = 0; at < list.length; at++) {
    if (typeof list[at] !== "number") throw new Error(`${subject} holds ${describe(list[at])} at ${at}, not a number`);
  }
}
