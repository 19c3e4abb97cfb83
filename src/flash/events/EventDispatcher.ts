import { nameClass } from "../../as3/declarations.ts";
import { numberedError, requireArgument } from "../../as3/errors.ts";
import type { int } from "../../as3/types.ts";
import { defaultText } from "../../as3/values.ts";
import { type Runtime, reportUncaught, runningRuntime, switchRuntime } from "../system/runtime.ts";
import { Listeners } from "./dispatch/Listeners.ts";
import { ErrorEvent } from "./ErrorEvent.ts";
import type { Event } from "./Event.ts";
import { EventPhase } from "./EventPhase.ts";
import type { IEventDispatcher, Listener } from "./IEventDispatcher.ts";

type ByType = Map<string, Listeners>;

/** Sends events to listeners, at once, by priority and then in the order of adding. */
export class EventDispatcher implements IEventDispatcher {
  #listeners: ByType | null = null;
  #capturers: ByType | null = null;
  readonly #target: object;
  /** @internal The movie in which listeners run when the event comes from outside any. */
  $runtime: Runtime | null = runningRuntime();

  /** @param target The `target` of the events, for a class that holds a dispatcher rather than extending one. */
  constructor(target: IEventDispatcher | null = null) {
    this.#target = target ?? this;
  }

  /** Adding a listener twice for one type and phase has no effect. Weak listeners are held like any other. */
  addEventListener<Type extends string>(
    type: string & Type,
    listener: Listener<Type>,
    useCapture: boolean = false,
    priority: int = 0,
    _useWeakReference: boolean = false,
  ): void {
    requireArgument(type, "type");
    requireArgument(listener, "listener");
    if (useCapture) this.#capturers ??= new Map();
    else this.#listeners ??= new Map();
    const byType = this.#byType(useCapture) as ByType;
    const listeners = byType.get(type) ?? new Listeners();
    listeners.add(listener, priority | 0);
    byType.set(type, listeners);
  }

  removeEventListener(type: string, listener: Listener, useCapture: boolean = false): void {
    requireArgument(listener, "listener");
    const byType = this.#byType(useCapture);
    const listeners = byType?.get(type);
    listeners?.remove(listener);
    if (listeners?.isEmpty) byType?.delete(type);
  }

  hasEventListener(type: string): boolean {
    return !!(this.#listeners?.has(type) || this.#capturers?.has(type));
  }

  /** Whether this object or one above it on the display list listens for `type`. */
  willTrigger(type: string): boolean {
    return this.hasEventListener(type) || (this.$eventParent()?.willTrigger(type) ?? false);
  }

  /**
   * Returns false if a listener called `preventDefault`. As in Flash, an error that a listener throws does not reach
   * the caller: it is reported as uncaught, and the other listeners still run.
   */
  dispatchEvent(event: Event): boolean {
    requireArgument(event, "event");
    // Through the getter, which a subclass overrides to be sent many times without copies.
    const sent = event.target ? event.clone() : event;
    requireArgument(sent, "event");
    const ancestors: EventDispatcher[] = [];
    for (let above = this.$eventParent(); above; above = above.$eventParent()) ancestors.push(above);

    // An event that nobody listens for stays unused, so Flash does not clone it when it is sent again.
    const isHeard = this.willTrigger(sent.type);
    if (isHeard) sent.$target = this.#target;
    for (let i = ancestors.length - 1; i >= 0; i--) ancestors[i].#notify(sent, EventPhase.CAPTURING_PHASE);
    this.#notify(sent, EventPhase.AT_TARGET);
    if (sent.bubbles) for (const ancestor of ancestors) ancestor.#notify(sent, EventPhase.BUBBLING_PHASE);

    if (sent instanceof ErrorEvent && !isHeard) this.#reportUnhandled(sent);
    return !sent.isDefaultPrevented();
  }

  toString(): string {
    return defaultText(this);
  }

  /** @internal The running movie or, for a call from the page or after an `await`, the one that made this object. */
  $actingRuntime(): Runtime | null {
    return runningRuntime() ?? this.$runtime;
  }

  /** @internal The next object up that an event passes through. A held dispatcher's is its owner's. */
  $eventParent(): EventDispatcher | null {
    return this.#target !== this && this.#target instanceof EventDispatcher ? this.#target.$eventParent() : null;
  }

  /** @internal Sends an event that Flash gives to many objects in turn, with no capture, bubbling or copy. */
  $broadcast(event: Event): void {
    event.$target = this.#target;
    event.$stopped = "no";
    this.#notify(event, EventPhase.AT_TARGET);
  }

  #byType(useCapture: boolean): ByType | null {
    return useCapture ? this.#capturers : this.#listeners;
  }

  #notify(event: Event, phase: EventPhase): void {
    const list = this.#byType(phase === EventPhase.CAPTURING_PHASE)?.get(event.type)?.ordered;
    if (!list || event.$stopped !== "no") return;
    event.$currentTarget = this.#target;
    event.$phase = phase;
    const outer = switchRuntime(this.$actingRuntime());
    for (let i = 0; i < list.length && (event.$stopped as string) !== "atOnce"; i++) {
      const listener = list[i];
      try {
        listener(event);
      } catch (error) {
        reportUncaught(error);
      }
    }
    switchRuntime(outer);
  }

  #reportUnhandled(event: ErrorEvent): void {
    const hint = `Listen for "${event.type}" on the ${this.#target.constructor.name}.`;
    const outer = switchRuntime(this.$actingRuntime());
    reportUncaught(numberedError(Error, 2044, `Unhandled ${event.type}:. text=${event.text}`, hint));
    switchRuntime(outer);
  }
}

nameClass(EventDispatcher, "flash.events::EventDispatcher", {
  description: { implements: ["flash.events::IEventDispatcher"] },
});
