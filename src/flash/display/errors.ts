import { ArgumentError, errorsFrom, flashError } from "../../as3/errors.ts";
import { IllegalOperationError } from "../errors/index.ts";

export const displayError = /* @__PURE__ */ errorsFrom({
  2005: [ArgumentError, "Parameter %1 is of the incorrect type. Should be type %2."],
  2024: [ArgumentError, "An object cannot be added as a child of itself."],
  2025: [ArgumentError, "The supplied DisplayObject must be a child of the caller."],
  2071: [IllegalOperationError, "The Stage class does not implement this property or method."],
  2109: [ArgumentError, "Frame label %1 not found in scene %2."],
  2150: [ArgumentError, "An object cannot be added as a child to one of it's children (or children's children, etc.)."],
});

/** The member of a constant class that `value` names, in any letter case; #2008 if there is none. */
export function acceptedValue<Value extends string>(
  constants: Readonly<Record<string, Value>> | readonly Value[],
  value: string,
  parameter: string,
): Value {
  const accepted: Value[] = Object.values(constants);
  const found = accepted.find((candidate) => candidate.toLowerCase() === String(value).toLowerCase());
  if (found !== undefined) return found;
  throw flashError(2008, { args: [parameter], hint: `${parameter} is "${value}"; use one of ${accepted.join(", ")}.` });
}
