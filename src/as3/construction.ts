import type { Callback, Untyped } from "./values.ts";

/**
 * ActionScript sets up all of an object's fields before any constructor runs, and lets a constructor use `this`
 * before `super()`. Where a class depends on that, its constructor and those of its bases become methods. Passing
 * this to `super` asks a base class to set up its fields and leave its method to be called later.
 */
export const FIELDS_ONLY: unique symbol = /* @__PURE__ */ Symbol("fields only");

/** The arguments of a constructor whose body is the method `Body`. */
export type ArgumentsOf<Body extends Callback> = Parameters<Body> | [typeof FIELDS_ONLY, ...unknown[]];

/** The bodies that were given their arguments along with `FIELDS_ONLY`. The topmost class's comes first. */
const waiting = /* @__PURE__ */ new WeakMap<object, (() => void)[]>();

/** Runs a constructor's body, unless a subclass has asked for `FIELDS_ONLY`. */
export function construct(instance: object, body: Callback, args: unknown[]): void {
  if (args[0] !== FIELDS_ONLY) body.apply(instance, args);
  else if (args.length > 1)
    waiting.set(instance, [...(waiting.get(instance) ?? []), () => body.apply(instance, args.slice(1))]);
}

/** Works out the arguments for a base class from a constructor's own, where one of Flash's cannot wait for them. */
export function passOn<Passed extends [unknown, ...unknown[]]>(
  args: unknown[],
  pick: (...own: Untyped[]) => Passed,
): Passed {
  return pick(...(args[0] === FIELDS_ONLY ? args.slice(1) : args));
}

/** Runs the base class's body, with the arguments that were passed on. */
export function constructBase(instance: object): void {
  waiting.get(instance)?.pop()?.();
}
