import type { Untyped } from "./values.ts";

/** Ends the prototype chain, so that a plain `object.name` which finds no member comes to `$get` and `$set`. */
function catchingUnknownNames(): new () => object {
  function Base(): void {}
  const isCaught = (name: string | symbol, self: object): name is string =>
    typeof name === "string" && !(name in Object.prototype) && !Object.hasOwn(self, "constructor");
  Base.prototype = new Proxy(
    {},
    {
      get: (base, name, self) => (isCaught(name, self) ? self.$get(name) : Reflect.get(base, name, self)),
      set: (base, name, value, self) => {
        if (!isCaught(name, self)) return Reflect.set(base, name, value, self);
        self.$set(name, value);
        return true;
      },
    },
  );
  return Base as never;
}

/** Whether a value decides what its properties are. The prototype of such a class does not. */
export function intercepts(value: unknown): value is Interceptor {
  return typeof value === "object" && value !== null && Interceptor.$made(value);
}

/**
 * An object that decides for itself what its properties are: a Dictionary, a Proxy, XML or an XMLList. The helpers
 * for untyped code pass it each key as it comes, which may be a String, a number, a QName or any other value.
 * A subclass keeps its state in `#private` fields, as a store to any other new name is caught.
 */
export abstract class Interceptor extends /* @__PURE__ */ catchingUnknownNames() {
  /** @internal */
  static $made(value: object): boolean {
    return #brand in value;
  }

  #brand(): void {}

  /** Spares each conversion to text a search that ends in the trap, which takes longer than the rest. */
  get [Symbol.toPrimitive](): undefined {
    return undefined;
  }

  /** `object[key]`. */
  abstract $get(key: unknown): Untyped;
  /** `object[key] = value`. */
  abstract $set(key: unknown, value: unknown): void;
  /** `key in object`. */
  abstract $has(key: unknown): boolean;
  /** `delete object[key]`. */
  abstract $delete(key: unknown): boolean;
  /** `object[key](...args)`. */
  abstract $call(key: unknown, args: unknown[]): Untyped;
  /** What `for (key in object)` visits. */
  abstract $keys(): Iterable<Untyped>;
  /** What `for each (value in object)` visits. */
  abstract $values(): Iterable<Untyped>;
}
