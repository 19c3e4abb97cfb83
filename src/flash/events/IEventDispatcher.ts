import type { int } from "../../as3/types.ts";
import type { EventOf } from "./dispatch/EventType.ts";
import type { Event } from "./Event.ts";

/** A function that takes the events of one type. */
// biome-ignore lint/complexity/noBannedTypes: ActionScript code holds its listeners as Function.
export type Listener<Type = string> = ((event: EventOf<Type>) => unknown) | Function;

/** What a class offers when it holds an EventDispatcher rather than extending one. */
export interface IEventDispatcher {
  addEventListener<Type extends string>(
    type: string & Type,
    listener: Listener<Type>,
    useCapture?: boolean,
    priority?: int,
    useWeakReference?: boolean,
  ): void;
  removeEventListener(type: string, listener: Listener, useCapture?: boolean): void;
  dispatchEvent(event: Event): boolean;
  hasEventListener(type: string): boolean;
  willTrigger(type: string): boolean;
}
