import type { Untyped } from "./values.ts";

/** Catches `dictionary.key` where the porter could not see that the object is a Dictionary. */
function withDynamicProperties(): new () => object {
  function Base(): void {}
  const isEntry = (name: string | symbol): boolean => typeof name === "string" && !(name in Object.prototype);
  Base.prototype = new Proxy(
    {},
    {
      get: (base, name, self) =>
        isEntry(name) && self instanceof Dictionary ? self.get(name) : Reflect.get(base, name, self),
      set: (_, name, value, self: Dictionary) => {
        self.set(name, value);
        return true;
      },
    },
  );
  return Base as never;
}

/** Objects are keys by identity. Anything else counts by its text, so `1` and `"1"` are one key. */
export function toKey(key: unknown): unknown {
  if (typeof key === "number" && key >>> 0 === key) return key;
  if (typeof key === "function" || (typeof key === "object" && key !== null)) return key;
  const text = String(key);
  const first = text.charCodeAt(0);
  return first >= 48 && first <= 57 && String(Number(text) >>> 0) === text ? Number(text) : text;
}

/** `flash.utils.Dictionary`. Where ActionScript writes `dictionary[key]`, call `get` and `set`. */
export class Dictionary extends /* @__PURE__ */ withDynamicProperties() {
  readonly #entries: Map<unknown, unknown> = new Map();

  /** Keys are always held strongly, as a weak map cannot be enumerated. */
  constructor(_weakKeys: boolean = false) {
    super();
  }

  /** The value for a key, or undefined. */
  get(key: unknown): Untyped {
    return this.#entries.get(toKey(key));
  }

  /** Returns the value, as an assignment does. */
  set<T>(key: unknown, value: T): T {
    this.#entries.set(toKey(key), value);
    return value;
  }

  has(key: unknown): boolean {
    return this.#entries.has(toKey(key));
  }

  /** Returns true, as ActionScript's `delete` does. */
  delete(key: unknown): boolean {
    this.#entries.delete(toKey(key));
    return true;
  }

  keys(): Iterable<Untyped> {
    return this.#entries.keys();
  }
}
