import { type Class, type Description, nameClass } from "./declarations.ts";

/** What stands in for each base class that was not defined in time, and how to get the real one. */
const standIns = /* @__PURE__ */ new WeakMap<object, () => Class>();
/** The classes that still have a stand-in, by the name of their base. */
const orphans = /* @__PURE__ */ new Map<string, Class[]>();

function ifDefined<T>(base: () => T): T | undefined {
  try {
    return base();
  } catch {
    return undefined;
  }
}

/**
 * A base class that imports its own subclass, directly or not. If it is imported first, the subclass is defined
 * before it, on a stand-in, which `declareClass` replaces as soon as it can.
 */
export function baseInCycle<T>(base: () => T): T {
  const known = ifDefined(base);
  if (known) return known;
  const standIn = class {};
  standIns.set(standIn, base);
  return standIn as T;
}

/** Gives whether the class now has its real base. */
function adopt(type: Class): boolean {
  const findBase = standIns.get(Object.getPrototypeOf(type));
  const base = findBase && ifDefined(findBase);
  if (base) {
    Object.setPrototypeOf(type, base);
    Object.setPrototypeOf(type.prototype, base.prototype);
  }
  return !findBase || base !== undefined;
}

/** Tells untyped code and reflection what ActionScript would know about a class. */
export function declareClass(type: Class, name: string, description: Description = {}): void {
  nameClass(type, name, { description });
  // `slice` and its like give a plain Array, and run no constructor.
  if (Object.getPrototypeOf(type) === Array) Object.defineProperty(type, Symbol.species, { value: Array });
  const base = description.extends;
  if (base && !adopt(type)) orphans.set(base, [...(orphans.get(base) ?? []), type]);
  const waiting = orphans.get(name)?.filter((orphan) => !adopt(orphan));
  if (waiting) orphans.set(name, waiting);
}
