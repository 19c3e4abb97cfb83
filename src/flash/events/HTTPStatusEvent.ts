import { nameClass } from "../../as3/declarations.ts";
import type { int } from "../../as3/types.ts";
import type { EventType } from "./dispatch/EventType.ts";
import { Event } from "./Event.ts";

/** The server's answer to a load. */
export class HTTPStatusEvent extends Event {
  static readonly HTTP_STATUS: EventType<HTTPStatusEvent> = "httpStatus";
  /** Only AIR sent it. */
  static readonly HTTP_RESPONSE_STATUS: EventType<HTTPStatusEvent> = "httpResponseStatus";

  status: int;

  constructor(type: string, bubbles: boolean = false, cancelable: boolean = false, status: int = 0) {
    super(type, bubbles, cancelable);
    this.status = status | 0;
  }

  override clone(): Event {
    return new HTTPStatusEvent(this.type, this.bubbles, this.cancelable, this.status);
  }

  override toString(): string {
    return this.$describe("HTTPStatusEvent", "status");
  }
}

nameClass(HTTPStatusEvent, "flash.events::HTTPStatusEvent");
