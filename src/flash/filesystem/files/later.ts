import { IOError } from "../../errors/IOError.ts";
import { Event } from "../../events/Event.ts";
import type { EventDispatcher } from "../../events/EventDispatcher.ts";
import { IOErrorEvent } from "../../events/IOErrorEvent.ts";
import { after, currentClock } from "../../system/clock.ts";

/** The asynchronous form of a call. It works at once, and later sends IO_ERROR or the event `done`, if there is one. */
export function reportLater(target: EventDispatcher, done: string | null, task: () => void): void {
  let event = done === null ? null : new Event(done);
  try {
    task();
  } catch (error) {
    if (!(error instanceof IOError)) throw error;
    event = new IOErrorEvent(IOErrorEvent.IO_ERROR, false, false, error.message, error.errorID);
  }
  if (event) after(currentClock(), 0, () => target.dispatchEvent(event));
}
