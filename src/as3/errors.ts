import type { int } from "./types.ts";

/** An error as Flash Player threw it, with `hint` added: the cause and the cure, where Flash's text gives neither. */
export type FlashError = Error & { errorID: int; hint?: string };

export class ArgumentError extends Error {
  override name: string = "ArgumentError";
  errorID: int;

  constructor(message: string = "", id: int = 0) {
    super(message);
    this.errorID = id | 0;
  }
}

// A minifier would change it.
Object.defineProperty(ArgumentError, "name", { value: "ArgumentError" });

type ErrorClass = new (message: string) => Error;

/** Rows of Flash's run-time error list: the class, and the text with `%1`, `%2`… to fill in. */
export type ErrorTable = Readonly<Record<number, readonly [ErrorClass, string]>>;

export interface ErrorDetails {
  args?: readonly (string | number)[];
  hint?: string;
  /** For the few numbers that Flash throws with more than one class. */
  as?: ErrorClass;
}

/** Makes an error from a message that is already worded. TypeError and RangeError are JavaScript's own. */
export function numberedError(errorClass: ErrorClass, errorID: int, text: string, hint?: string): FlashError {
  const error: FlashError = Object.assign(new errorClass(`Error #${errorID}: ${text}`), { errorID });
  if (hint) {
    error.hint = hint;
    // Only V8 starts a stack with the message; the hint goes straight after it there, and first elsewhere.
    const [, frames] = error.stack?.split(error.message) ?? [];
    error.stack = `${error}\nHint: ${hint}${frames ?? `\n${error.stack}`}`;
  }
  return error;
}

/** Turns one package's table into the function that makes its errors. */
export function errorsFrom<Table extends ErrorTable>(
  table: Table,
): (errorID: keyof Table & number, details?: ErrorDetails) => FlashError {
  return (errorID, { args = [], hint, as } = {}) => {
    const [errorClass, template] = table[errorID];
    const text = template.replace(/%(\d)/g, (_, position: string) => String(args[Number(position) - 1]));
    return numberedError(as ?? errorClass, errorID, text, hint);
  };
}

/** The errors that every package throws. */
export const flashError = errorsFrom({
  1009: [TypeError, "Cannot access a property or method of a null object reference."],
  1034: [TypeError, "Type Coercion failed: cannot convert %1 to %2."],
  1125: [RangeError, "The index %1 is out of range %2."],
  1126: [RangeError, "Cannot change the length of a fixed Vector."],
  1508: [ArgumentError, "The value specified for argument %1 is invalid."],
  2004: [ArgumentError, "One of the parameters is invalid."],
  2006: [RangeError, "The supplied index is out of bounds."],
  2007: [TypeError, "Parameter %1 must be non-null."],
  2008: [ArgumentError, "Parameter %1 must be one of the accepted values."],
  2012: [ArgumentError, "%1 class cannot be instantiated."],
  2015: [ArgumentError, "Invalid BitmapData."],
});

/** Throws #2007 for a null argument, as Flash's native methods do. */
export function requireArgument<T>(value: T | null | undefined, parameter: string): asserts value is T {
  if (value === null || value === undefined) {
    throw flashError(2007, { args: [parameter], hint: `${parameter} is ${value}.` });
  }
}

/** Where a Bitmap and an assembler keep what they are often passed in place of. */
const HELD_IN: Readonly<Record<string, string | undefined>> = {
  "flash.display.BitmapData": "bitmapData",
  "flash.utils.ByteArray": "agalcode",
};

/** #1034, for an argument that is not null but of another class than `expected`. */
export function wrongType(value: unknown, expected: string): FlashError {
  const actual = (value as object).constructor?.name ?? typeof value;
  const property = HELD_IN[expected];
  const cure = property && property in Object(value) ? `its ${property}` : `a ${expected}`;
  return flashError(1034, { args: [actual, expected], hint: `Pass ${cure}, not this ${actual}.` });
}
