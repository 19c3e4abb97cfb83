import { callValue } from "./calls.ts";
import { getDefinitionByName } from "./definitions.ts";
import { Interceptor } from "./Interceptor.ts";
import { callProperty, deleteProperty, getProperty, isIn, setProperty } from "./properties.ts";
import { scopeFor } from "./scopes.ts";
import { stringOf, type Untyped } from "./values.ts";

/**
 * What `namespace::[name]` reads from: the objects in scope, innermost first, and then the classes of the package that
 * the namespace stands for. Compiled C asks in this way which of Flash's classes the player has.
 */
export class ScopeChain extends Interceptor {
  readonly #scopes: unknown[];

  constructor(...scopes: unknown[]) {
    super();
    this.#scopes = scopes;
  }

  #holderOf(key: unknown): unknown {
    return scopeFor(key, ...this.#scopes);
  }

  $has(key: unknown): boolean {
    return isIn(key, this.#holderOf(key));
  }

  $get(key: unknown): Untyped {
    return this.$has(key) ? getProperty(this.#holderOf(key), key) : getDefinitionByName(stringOf(key));
  }

  $set(key: unknown, value: unknown): void {
    setProperty(this.#holderOf(key), key, value);
  }

  $delete(key: unknown): boolean {
    return deleteProperty(this.#holderOf(key), key);
  }

  $call(key: unknown, args: unknown[]): Untyped {
    return this.$has(key) ? callProperty(this.#holderOf(key), key, args) : callValue(this.$get(key), args);
  }

  $keys(): never[] {
    return [];
  }

  $values(): never[] {
    return [];
  }
}
