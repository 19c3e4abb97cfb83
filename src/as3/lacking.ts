import type { Class } from "./declarations.ts";

const standIns = /* @__PURE__ */ new Map<string, Class>();

function refuse(name: string): never {
  throw new ReferenceError(`Molehill lacks ${name.replace("::", ".")}, and this code needs it.`);
}

/**
 * Stands for a class or a function of Flash's that Molehill lacks. It serves as a type, as a base class and in a test,
 * and throws only when it is made, called or asked for a static.
 */
export function lacking(name: string): Class {
  if (!standIns.has(name)) {
    // Not a class, which could not be called, nor an arrow, which could not be extended.
    function standIn(): never {
      refuse(name);
    }
    Object.defineProperty(standIn, "name", { value: name });
    const get = (target: Class, key: string | symbol): unknown => {
      if (typeof key === "symbol" || key in target || key.startsWith("$") || key === "element") return target[key];
      // That is how a program asks before it uses a sensor or a service.
      return key === "isSupported" ? false : refuse(`${name}.${key}`);
    };
    standIns.set(name, new Proxy(standIn, { get }));
  }
  return standIns.get(name);
}
