import { nameClass } from "../../as3/declarations.ts";
import type { EventType } from "./dispatch/EventType.ts";
import { ErrorEvent } from "./ErrorEvent.ts";
import type { Event } from "./Event.ts";

/** Never dispatched by a loader: a browser does not tell a refused load from a failed one, so both are IOErrorEvents. */
export class SecurityErrorEvent extends ErrorEvent {
  static readonly SECURITY_ERROR: EventType<SecurityErrorEvent> = "securityError";

  override clone(): Event {
    return new SecurityErrorEvent(this.type, this.bubbles, this.cancelable, this.text, this.errorID);
  }

  override toString(): string {
    return this.$describe("SecurityErrorEvent", "text");
  }
}

nameClass(SecurityErrorEvent, "flash.events::SecurityErrorEvent");
