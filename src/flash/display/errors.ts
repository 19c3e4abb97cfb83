import { ArgumentError, errorsFrom, flashError } from "../../as3/errors.ts";
import { IllegalOperationError } from "../errors/index.ts";

export const displayError = /* @__PURE__ */ errorsFrom({
  2005: [ArgumentError, "Parameter %1 is of the incorrect type. Should be type %2."],
  2024: [ArgumentError, "An object cannot be added as a child of itself."],
  2025: [ArgumentError, "The supplied DisplayObject must be a child of the caller."],
  2071: [IllegalOperationError, "The Stage class does not implement this property or method."],
  2078: [IllegalOperationError, "The name property of a Timeline-placed object cannot be modified."],
  2108: [ArgumentError, "Scene %1 was not found."],
  2109: [ArgumentError, "Frame label %1 not found in scene %2."],
  2150: [ArgumentError, "An object cannot be added as a child to one of it's children (or children's children, etc.)."],
});

type Choices<Value> = Readonly<Record<string, Value>> | readonly Value[];

/** `value`, if it is a member of a constant class; #2008 if it is not. */
export function exactValue<Value extends string>(constants: Choices<Value>, value: string, parameter: string): Value {
  const accepted: Value[] = Object.values(constants);
  if (accepted.includes(value as Value)) return value as Value;
  throw flashError(2008, { args: [parameter], hint: `${parameter} is "${value}"; use one of ${accepted.join(", ")}.` });
}

/** The same, for the many parameters that Flash takes in any letter case. */
export function acceptedValue<Value extends string>(
  constants: Choices<Value>,
  value: string,
  parameter: string,
): Value {
  const found = Object.values<Value>(constants).find((name) => name.toLowerCase() === String(value).toLowerCase());
  return found ?? exactValue(constants, value, parameter);
}
