import type { Event } from "../Event.ts";
import type { KeyboardEvent } from "../KeyboardEvent.ts";
import type { MouseEvent } from "../MouseEvent.ts";

/** The name of an event. It is a plain string, which tells TypeScript the class that its listeners get. */
export type EventType<Sent extends Event> = string & { readonly eventClass?: Sent };

type MouseEventName = "click" | "doubleClick" | `mouse${"Down" | "Up" | "Move" | "Over" | "Out" | "Wheel"}`;

/** The class of the events of a type, which is a constant such as `KeyboardEvent.KEY_DOWN` or an input event's string. */
export type EventOf<Type> = Type extends "keyDown" | "keyUp"
  ? KeyboardEvent
  : Type extends MouseEventName
    ? MouseEvent
    : "eventClass" extends keyof Type
      ? NonNullable<Type["eventClass"]>
      : Event;
