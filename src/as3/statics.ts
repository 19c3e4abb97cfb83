import type { Untyped } from "./values.ts";

/** Stands in for a static's value until the class is first used. */
class Deferred {
  readonly compute: () => unknown;
  readonly meanwhile: unknown;

  constructor(compute: () => unknown, meanwhile: unknown) {
    this.compute = compute;
    this.meanwhile = meanwhile;
  }
}

/** What the class that is being defined has put off so far. */
let steps: Deferred[] = [];
/** On a class: what it has put off, until that starts. A subclass that has nothing of its own inherits it. */
const WAITING = /* @__PURE__ */ Symbol("waiting");

/**
 * Puts off a static initialiser until its class is first used, as in Flash; see `deferStatics`. `meanwhile` is what
 * earlier initialisers find in the field.
 */
export function later<T>(compute: () => T, meanwhile: unknown = null): T {
  const step = new Deferred(compute, meanwhile);
  steps.push(step);
  return step as T;
}

/**
 * The last line of a class that uses `later`. The first use of any static runs all that was put off, in order and
 * after the base class's. From then on the statics are plain properties.
 */
export function deferStatics(type: Untyped): void {
  const ownSteps = steps;
  steps = [];
  const statics = Object.entries(Object.getOwnPropertyDescriptors(type)).filter(
    ([name, { configurable, enumerable, writable }]) =>
      configurable && (enumerable || writable !== false || (name !== "name" && name !== "length")),
  );
  const fieldOf = new Map(statics.map(([name, { value }]) => [value, name]));

  for (const [name] of statics) {
    Object.defineProperty(type, name, {
      configurable: true,
      get: () => initializeStatics(type)[name],
      set: (value) => {
        initializeStatics(type)[name] = value;
      },
    });
  }
  type[WAITING] = () => {
    type[WAITING] = undefined;
    for (const [name, descriptor] of statics) {
      if (descriptor.value instanceof Deferred) descriptor.value = descriptor.value.meanwhile;
      Object.defineProperty(type, name, descriptor);
    }
    initializeStatics(Object.getPrototypeOf(type));
    for (const step of ownSteps) {
      const value = step.compute();
      const name = fieldOf.get(step);
      if (name !== undefined) type[name] = value;
    }
  };
}

/** Runs what a class and its base classes have put off, unless that has begun already. */
export function initializeStatics(type: Untyped): Untyped {
  type[WAITING]?.();
  return type;
}
