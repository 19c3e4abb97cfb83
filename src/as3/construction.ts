import type { Callback } from "./values.ts";

/**
 * ActionScript sets up all of an object's fields before any constructor runs, and lets a constructor use `this`
 * before `super()`. Where a class depends on that, its constructor and those of its bases become methods. Passing
 * this to `super` asks a base class to set up its fields and leave its method to be called later.
 */
export const FIELDS_ONLY: unique symbol = /* @__PURE__ */ Symbol("fields only");

/** The arguments of a constructor whose body is the method `Body`. */
export type ArgumentsOf<Body extends Callback> = Parameters<Body> | [typeof FIELDS_ONLY];

/** Runs a constructor's body, unless a subclass has asked for `FIELDS_ONLY`. */
export function construct(instance: object, body: Callback, args: unknown[]): void {
  if (args[0] !== FIELDS_ONLY) body.apply(instance, args);
}
