import type { Untyped } from "./values.ts";

/** What a visit gives for a key that has been deleted since the loop began. */
export const GONE: unique symbol = /* @__PURE__ */ Symbol("gone");

/** A loop over a list of keys that was made at its start. It is several times as fast as a generator. */
export class Visits<Key> implements IterableIterator<Untyped> {
  readonly #keys: readonly Key[];
  readonly #visit: (key: Key) => unknown;
  #index: number = 0;

  constructor(keys: readonly Key[], visit: (key: Key) => unknown) {
    this.#keys = keys;
    this.#visit = visit;
  }

  [Symbol.iterator](): this {
    return this;
  }

  next(): IteratorResult<Untyped> {
    let value: unknown = GONE;
    while (value === GONE && this.#index < this.#keys.length) value = this.#visit(this.#keys[this.#index++]);
    return { done: value === GONE, value };
  }
}
