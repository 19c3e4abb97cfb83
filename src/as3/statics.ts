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

/** What the file that is loading has put off so far, in its classes and outside them. */
let classSteps: (Deferred | { owner: unknown; step: () => void })[] = [];
let fileSteps: (() => void)[] = [];
/** On a class: what its file has put off, until that starts. A subclass that has nothing of its own inherits it. */
const WAITING = /* @__PURE__ */ Symbol("waiting");

/**
 * Puts off a static initialiser until its class is first used, as in Flash; see `deferStatics`. `meanwhile` is what
 * earlier initialisers find in the field.
 */
export function later(compute: () => Untyped, meanwhile: unknown = null): Untyped {
  const step = new Deferred(compute, meanwhile);
  classSteps.push(step);
  return step;
}

/** The same for a statement in a class. Wherever it stands, Adobe's compilers put it after the initialisers. */
export function staticCode(owner: unknown, step: () => void): void {
  classSteps.push({ owner, step });
}

/** The same for code outside a file's classes, which runs after theirs. */
export function afterStatics(step: () => void): void {
  fileSteps.push(step);
}

/** Makes the first use of any of a class's statics call `start`. Gives the statics, to be put back. */
function guard(owner: Untyped, start: () => void): [string, PropertyDescriptor][] {
  const statics = Object.entries(Object.getOwnPropertyDescriptors(owner)).filter(
    ([name, { configurable, enumerable, writable }]) =>
      configurable && (enumerable || writable !== false || (name !== "name" && name !== "length")),
  );
  for (const [name] of statics) {
    Object.defineProperty(owner, name, {
      configurable: true,
      get: () => initializeStatics(owner)[name],
      set: (value) => {
        initializeStatics(owner)[name] = value;
      },
    });
  }
  Object.defineProperty(owner, WAITING, { value: start, writable: true });
  // `is` and `as` name the class, which is a use of it.
  Object.defineProperty(owner, Symbol.hasInstance, {
    configurable: true,
    value(value: unknown): boolean {
      initializeStatics(owner);
      return value instanceof (this as Untyped);
    },
  });
  return statics;
}

/**
 * Once a property has been redefined, V8 keeps a class's statics in a hash table, which slows every `instanceof` and
 * static call. It undoes that when a `for in` meets the class as a prototype.
 */
function layOutAgain(owner: object): void {
  for (const _ in Object.create(owner)) break;
}

/**
 * The last line of a file that uses the functions above, naming what it defines. The first use of any of those
 * runs all that was put off, in order and after the base classes'. From then on the statics are plain properties.
 */
export function deferStatics(...owners: Untyped[]): void {
  const [ownSteps, ownFileSteps] = [classSteps, fileSteps];
  [classSteps, fileSteps] = [[], []];
  const start = (): void => {
    const fields = new Map<Deferred, [Untyped, string]>();
    for (const [i, owner] of owners.entries()) {
      owner[WAITING] = undefined;
      delete owner[Symbol.hasInstance];
      for (const [name, descriptor] of guarded[i]) {
        if (descriptor.value instanceof Deferred) {
          fields.set(descriptor.value, [owner, name]);
          descriptor.value = descriptor.value.meanwhile;
        }
        Object.defineProperty(owner, name, descriptor);
      }
      layOutAgain(owner);
    }
    for (const owner of owners) initializeStatics(Object.getPrototypeOf(owner));
    const waiting = new Set(ownSteps.filter((one) => one instanceof Deferred));
    const setUp = (one: Deferred): void => {
      if (!waiting.delete(one)) return;
      const value = one.compute();
      const field = fields.get(one);
      if (field) field[0][field[1]] = value;
    };
    for (const one of ownSteps) {
      if (one instanceof Deferred) setUp(one);
      else {
        for (const other of waiting) if (fields.get(other)?.[0] === one.owner) setUp(other);
        one.step();
      }
    }
    for (const step of ownFileSteps) step();
  };
  const guarded = owners.map((owner) => guard(owner, start));
}

/** Runs what a class and its base classes have put off, unless that has begun already. */
export function initializeStatics<T>(type: T): T & Untyped {
  (type as Untyped)[WAITING]?.();
  return type;
}
