import type { Untyped } from "../../as3/values.ts";

export type Class = new (...args: Untyped[]) => object;

/**
 * Links a class to embedded contents. The constructor of the Flash class that it extends calls `fill`, so an instance
 * has them before any code of its own runs.
 */
export function link<Instance>(linkedClass: Class, fill: (instance: object) => unknown): new () => Instance {
  function $link(this: object): unknown {
    return fill(this);
  }
  Object.defineProperty(linkedClass.prototype, "$link", { value: $link, writable: true, configurable: true });
  return linkedClass as new () => Instance;
}
