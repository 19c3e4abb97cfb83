// Calls and `new` on values whose type the porter does not know.
import { type Calling, callingBy, convertArguments, countArguments, isMethodClosure } from "./bind.ts";
import { coerce } from "./casts.ts";
import { dateFrom } from "./dates.ts";
import { type Class, declarationOf, isClass, qualifiedName } from "./declarations.ts";
import { withErrorID } from "./exceptions.ts";
import { languageError } from "./language-errors.ts";
import { readSignature } from "./notation.ts";
import { regExp } from "./patterns.ts";
import { descriptionOf } from "./traits.ts";
import { int, stringOf, type Untyped, uint } from "./values.ts";
import { isVectorType, newVector, toVector } from "./vectors.ts";

const isBuiltInError = (type: Class): boolean =>
  (type === Error || type.prototype instanceof Error) && !declarationOf(type);

/** `new type(...args)`. */
export function create(type: Class, args: Untyped[] = []): Untyped {
  switch (type) {
    case String:
      return args.length > 0 ? stringOf(args[0]) : "";
    case Number:
    case Boolean:
    case int:
    case uint:
      return type(...args);
    case Object:
      return args[0] ?? {};
    case Function:
      return () => {};
    case Date:
      return args.length === 1 ? dateFrom(args[0]) : new type(...args);
    case RegExp:
      return regExp(...args);
  }
  if (isClass(type) && isVectorType(type)) return newVector(type.element, ...args);
  if (typeof type !== "function") throw languageError(1007);
  if (!isClass(type)) return createFromFunction(type, args);
  if (isBuiltInError(type)) return withErrorID(new type(args[0]), args[1]);
  const calling = constructorCalling(type);
  return new type(...(calling ? convertArguments(args, calling) : args));
}

const constructorCallings = /* @__PURE__ */ new WeakMap<Class, Calling | undefined>();

function constructorCalling(type: Class): Calling | undefined {
  if (!constructorCallings.has(type)) {
    const signature = descriptionOf(type)?.new;
    constructorCallings.set(type, signature ? callingBy(readSignature(signature), qualifiedName(type)) : undefined);
  }
  return constructorCallings.get(type);
}

/** The way of ActionScript 1, which still works. */
function createFromFunction(routine: Untyped, args: unknown[]): Untyped {
  if (isMethodClosure(routine)) throw languageError(1064, { args: [routine.name] });
  const made = Object.create(routine.prototype ?? Object.prototype);
  const returned = routine.apply(made, args);
  return Object(returned) === returned ? returned : made;
}

/** `callee(...args)`. Calling a class converts a value to it. */
export function callValue(callee: Untyped, args: Untyped[], self?: unknown, name: string = "value"): Untyped {
  if (!isClass(callee)) {
    if (typeof callee !== "function") throw languageError(1006, { args: [name] });
    return callee.apply(self, countArguments(callee, args));
  }
  if (callee === Date) return stringOf(new Date());
  if (isVectorType(callee)) return toVector(callee.element, args[0]);
  if (typeof callee.$convert === "function") return callee.$convert(...args);
  const isBuiltIn = !declarationOf(callee) || callee === int || callee === uint;
  if (isBuiltIn) return create(callee, args);
  if (args.length !== 1) throw languageError(1112, { args: [args.length] });
  return coerce(args[0], callee);
}
