import type { Callback, Untyped } from "./values.ts";

const closures = /* @__PURE__ */ new WeakMap<object, Map<Callback, Callback>>();

/**
 * A method as ActionScript reads it: bound to its object, and the same function each time, so that
 * `removeEventListener` finds what `addEventListener` was given. The method may be given by name.
 */
export function bind(object: unknown, method: Callback | string): Callback {
  const unbound: Callback = typeof method === "string" ? (object as Untyped)[method] : method;
  if (Object(object) !== object) return unbound.bind(object);
  let methods = closures.get(object as object);
  if (!methods) {
    methods = new Map();
    closures.set(object as object, methods);
  }
  let closure = methods.get(unbound);
  if (!closure) {
    closure = unbound.bind(object);
    methods.set(unbound, closure);
  }
  return closure;
}
