// Names whose meaning is known only when the code runs: inside `with` or an XML filter, or declared nowhere.
import { nameClass } from "./declarations.ts";
import { languageError } from "./language-errors.ts";
import { isIn } from "./properties.ts";
import { stringOf, type Untyped } from "./values.ts";

function newGlobalObject(): object {
  const Global = class {};
  nameClass(Global, "global", { description: { dynamic: true } });
  return new Global();
}

/** Where a store to an undeclared name goes, and what `this` is outside any object. */
export const globalObject: Untyped = /* @__PURE__ */ newGlobalObject();

/** The first of the objects that has a name, or else the global object. */
export function scopeFor(name: unknown, ...scopes: unknown[]): Untyped {
  return scopes.find((scope) => isIn(name, scope)) ?? globalObject;
}

/** The same for a name that is read, which must be somewhere. */
export function scopeOf(name: unknown, ...scopes: unknown[]): Untyped {
  const scope = scopeFor(name, ...scopes);
  if (scope === globalObject && !isIn(name, scope)) throw languageError(1065, { args: [stringOf(name)] });
  return scope;
}

/** A scope that stands for what a name is declared to mean. */
export function declared(name: string, get: () => unknown, set?: (value: Untyped) => void): Untyped {
  return Object.defineProperty({}, name, { get, set });
}
