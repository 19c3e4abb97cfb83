import { ArgumentError, errorsFrom } from "./errors.ts";

/** The errors of the language itself, which Flash's classes never throw. */
export const languageError = /* @__PURE__ */ errorsFrom({
  1006: [TypeError, "%1 is not a function."],
  1007: [TypeError, "Instantiation attempted on a non-constructor."],
  1010: [TypeError, "A term is undefined and has no properties."],
  1037: [ReferenceError, "Cannot assign to a method %1 on %2."],
  1041: [TypeError, "The right-hand side of operator must be a class."],
  1056: [ReferenceError, "Cannot create property %1 on %2."],
  1063: [ArgumentError, "Argument count mismatch on %1. Expected %2, got %3."],
  1064: [TypeError, "Cannot call method %1 as constructor."],
  1065: [ReferenceError, "Variable %1 is not defined."],
  1069: [ReferenceError, "Property %1 not found on %2 and there is no default value."],
  1070: [ReferenceError, "Method %1 not found on %2"],
  1074: [ReferenceError, "Illegal write to read-only property %1 on %2."],
  1077: [ReferenceError, "Illegal read of write-only property %1 on %2."],
  1112: [ArgumentError, "Argument count mismatch on class coercion.  Expected 1, got %1."],
  1129: [TypeError, "Cyclic structure cannot be converted to JSON string."],
  1131: [TypeError, "Replacer argument to JSON stringifier must be an array or a two parameter function."],
  1132: [SyntaxError, "Invalid JSON parse input."],
});
