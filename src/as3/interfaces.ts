import { type Class, type Description, declarationOf, declaredAs, lineageOf, nameClass } from "./declarations.ts";

/** Stands for an interface at run time, where TypeScript has nothing: `value instanceof IShape`. */
export type Interface<T> = abstract new (...args: never[]) => T;

const implemented = /* @__PURE__ */ new WeakMap<object, ReadonlySet<string>>();

/** The names of all that a class implements, or that an interface extends. */
export function interfacesOf(type: Class): ReadonlySet<string> {
  let names = implemented.get(type);
  if (!names) {
    names = new Set([type, ...lineageOf(type)].flatMap((level) => declarationOf(level)?.description?.implements ?? []));
    implemented.set(type, names);
  }
  return names;
}

export function declareInterface<T>(name: string, description: Description = {}): Interface<T> {
  const type = {
    [Symbol.hasInstance]: (value: unknown): boolean => {
      const ofValue = typeof value === "object" && value !== null && Object.getPrototypeOf(value)?.constructor;
      return typeof ofValue === "function" && interfacesOf(ofValue).has(name);
    },
  };
  nameClass(type, name, { description, isInterface: true });
  return type as never;
}

/** One of Flash's interfaces, by its name. */
export function interfaceType<T>(name: string): Interface<T> {
  return declaredAs(name) ?? declareInterface(name);
}
