import { type Converter, converterTo } from "./casts.ts";
import { type Class, declarationOf, isClass, lineageOf, type Members, qualifiedName } from "./declarations.ts";
import { languageError } from "./language-errors.ts";
import { readMember, type SignatureNotes } from "./notation.ts";
import type { Callback, Untyped } from "./values.ts";

/** How to call a function for a caller that does not know its signature. */
export interface Calling {
  /** What an error calls it. */
  readonly name: string;
  readonly required: number;
  readonly most: number;
  /** One for each parameter. */
  readonly converters: readonly Converter[];
}

export function callingBy({ parameters, required, rest }: SignatureNotes, name: string): Calling {
  return { name, required, most: rest ? Infinity : parameters.length, converters: parameters.map(converterTo) };
}

/** For each object, its methods that have been read, each followed by its closure. */
const closures = /* @__PURE__ */ new WeakMap<object, Callback[]>();
const callings = /* @__PURE__ */ new WeakMap<Callback, Calling>();
const convertingMethods = /* @__PURE__ */ new WeakMap<Callback, Callback>();

/** Counts and converts the arguments of a caller that did not know the signature. */
export function convertArguments(args: Untyped[], { name, required, most, converters }: Calling): Untyped[] {
  if (args.length < required || args.length > most) {
    throw languageError(1063, { args: [`${name}()`, required, args.length] });
  }
  for (let i = Math.min(args.length, converters.length) - 1; i >= 0; i--) args[i] = converters[i](args[i]);
  return args;
}

function findCalling(type: Class, home: Untyped, members: Members | undefined, method: Callback): Calling | undefined {
  for (const [name, notes] of Object.values(members ?? {}).flatMap((group) => Object.entries(group))) {
    const { signature, alias } = readMember(notes);
    if (signature && home[alias ?? name] === method) return callingBy(signature, `${qualifiedName(type)}/${name}`);
  }
  return undefined;
}

function callingOf(object: Untyped, method: Callback): Calling | undefined {
  const isStatic = isClass(object);
  let calling: Calling | undefined;
  for (const type of lineageOf(isStatic ? object : object.constructor)) {
    const { members, statics } = declarationOf(type)?.description ?? {};
    calling ??= findCalling(type, isStatic ? type : type.prototype, isStatic ? statics : members, method);
  }
  return calling;
}

/** A method that converts its arguments first. The usual counts need no array: listeners and easings are called a lot. */
function converting(method: Callback, calling: Calling): Callback {
  const { length, 0: first, 1: second, 2: third, 3: fourth } = calling.converters;
  return withLength(length, function (this: unknown, ...args) {
    if (args.length === length) {
      if (length === 0) return method.call(this);
      if (length === 1) return method.call(this, first(args[0]));
      if (length === 2) return method.call(this, first(args[0]), second(args[1]));
      if (length === 3) return method.call(this, first(args[0]), second(args[1]), third(args[2]));
      if (length === 4) return method.call(this, first(args[0]), second(args[1]), third(args[2]), fourth(args[3]));
    }
    return method.apply(this, convertArguments([...args], calling));
  });
}

function newClosure(object: unknown, method: Callback, given: Calling | undefined): Callback {
  let shared = convertingMethods.get(method);
  if (!shared || (given && shared === method)) {
    const calling = given ?? callingOf(object, method);
    shared = calling ? converting(method, calling) : method;
    convertingMethods.set(method, shared);
  }
  return shared.bind(object);
}

/**
 * A method as ActionScript reads it: bound to its object, converting its arguments, and the same function each time,
 * so that `removeEventListener` finds what `addEventListener` was given. The method may be given by name.
 */
export function bind(object: unknown, method: Callback | string, calling?: Calling): Callback {
  const unbound: Callback = typeof method === "string" ? (object as Untyped)[method] : method;
  if (Object(object) !== object) return unbound.bind(object);
  const known = closures.get(object as object);
  for (let i = 0; known && i < known.length; i += 2) if (known[i] === unbound) return known[i + 1];
  const closure = newClosure(object, unbound, calling);
  if (known) known.push(unbound, closure);
  else closures.set(object as object, [unbound, closure]);
  return closure;
}

/** What `arguments.callee` is within a getter or setter that `home`, a class or its prototype, declares. */
export function bindAccessor(object: unknown, home: object, name: string, kind: "get" | "set"): Callback {
  return bind(object, Object.getOwnPropertyDescriptor(home, name)?.[kind] as Callback);
}

export function isMethodClosure(value: Callback): boolean {
  return value.name.startsWith("bound ");
}

/** Has `callValue` count the arguments of a function that is no method. */
export function counted<F extends Callback>(required: number, most: number, routine: F): F {
  callings.set(routine, { name: "Function", required, most, converters: [] });
  return routine;
}

/** The arguments for a function, once they are counted if it is one that `counted` was given. */
export function countArguments(routine: Callback, args: Untyped[]): Untyped[] {
  const calling = callings.get(routine);
  return calling ? convertArguments(args, calling) : args;
}

/** A function's `length` counts its optional parameters too, as JavaScript's does not. */
export function withLength<F extends Callback>(length: number, routine: F): F {
  return routine.length === length ? routine : Object.defineProperty(routine, "length", { value: length });
}
