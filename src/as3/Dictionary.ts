import { nameClass } from "./declarations.ts";
import { Interceptor } from "./Interceptor.ts";
import { languageError } from "./language-errors.ts";
import { GONE, Visits } from "./Visits.ts";
import { stringOf, type Untyped } from "./values.ts";

/** Objects are keys by identity. Anything else counts by its text, so `1` and `"1"` are one key. */
export function toKey(key: unknown): unknown {
  if (typeof key === "number" && key >>> 0 === key) return key;
  if (typeof key === "function" || (typeof key === "object" && key !== null)) return key;
  const text = typeof key === "string" ? key : String(key);
  const first = text.charCodeAt(0);
  return first >= 48 && first <= 57 && String(Number(text) >>> 0) === text ? Number(text) : text;
}

/** `flash.utils.Dictionary`. Where ActionScript writes `dictionary[key]`, call `get` and `set`. */
export class Dictionary extends Interceptor {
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

  $get(key: unknown): Untyped {
    return this.#entries.get(toKey(key));
  }

  $set(key: unknown, value: unknown): void {
    this.#entries.set(toKey(key), value);
  }

  $has(key: unknown): boolean {
    return this.#entries.has(toKey(key));
  }

  $delete(key: unknown): boolean {
    this.#entries.delete(toKey(key));
    return true;
  }

  $call(key: unknown, args: unknown[]): Untyped {
    const entry = this.$get(key);
    if (typeof entry !== "function") throw languageError(1006, { args: [stringOf(key)] });
    return entry.apply(this, args);
  }

  /** Over a copy, or a loop that deletes a key and adds it again would never end. */
  $keys(): Iterable<Untyped> {
    const entries = this.#entries;
    return new Visits([...entries.keys()], (key) => (entries.has(key) ? key : GONE));
  }

  $values(): Iterable<Untyped> {
    const entries = this.#entries;
    return new Visits([...entries.keys()], (key) => {
      const value = entries.get(key);
      return value !== undefined || entries.has(key) ? value : GONE;
    });
  }
}

nameClass(Dictionary, "flash.utils::Dictionary");
