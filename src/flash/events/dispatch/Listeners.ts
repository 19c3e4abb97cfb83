import type { int } from "../../../as3/types.ts";
import type { Listener } from "../IEventDispatcher.ts";

/** Those of one object for one type and phase. Adding and removing one take the same time however many there are. */
export class Listeners {
  readonly #priorities: Map<Listener, int> = new Map();
  #hasPriorities: boolean = false;
  #ordered: readonly Listener[] | null = null;

  get isEmpty(): boolean {
    return this.#priorities.size === 0;
  }

  /** By priority, and then in the order of adding. The list is never edited, so a dispatch under way can keep it. */
  get ordered(): readonly Listener[] {
    this.#ordered ??= this.#hasPriorities
      ? [...this.#priorities].sort((a, b) => b[1] - a[1]).map(([listener]) => listener)
      : [...this.#priorities.keys()];
    return this.#ordered;
  }

  add(listener: Listener, priority: int): void {
    if (this.#priorities.has(listener)) return;
    this.#priorities.set(listener, priority);
    this.#hasPriorities ||= priority !== 0;
    this.#ordered = null;
  }

  remove(listener: Listener): void {
    if (this.#priorities.delete(listener)) this.#ordered = null;
  }
}
