import type { int } from "../../as3/types.ts";
import type { Event } from "./Event.ts";

/** A function that takes an Event, or whichever subclass of it the event's type brings. */
// biome-ignore lint/complexity/noBannedTypes: ActionScript code holds its listeners as Function.
export type Listener = ((event: Event) => unknown) | Function;

/** What a class offers when it holds an EventDispatcher rather than extending one. */
export interface IEventDispatcher {
  addEventListener(
    type: string,
    listener: Listener,
    useCapture?: boolean,
    priority?: int,
    useWeakReference?: boolean,
  ): void;
  removeEventListener(type: string, listener: Listener, useCapture?: boolean): void;
  dispatchEvent(event: Event): boolean;
  hasEventListener(type: string): boolean;
  willTrigger(type: string): boolean;
}
