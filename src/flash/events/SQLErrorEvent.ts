import { nameClass } from "../../as3/declarations.ts";
import type { SQLError } from "../errors/SQLError.ts";
import type { EventType } from "./dispatch/EventType.ts";
import { ErrorEvent } from "./ErrorEvent.ts";
import type { Event } from "./Event.ts";

/** An operation on a connection that `openAsync` opened has failed. */
export class SQLErrorEvent extends ErrorEvent {
  static override readonly ERROR: EventType<SQLErrorEvent> = "error";

  readonly error: SQLError;

  constructor(type: string, bubbles: boolean = false, cancelable: boolean = false, error: SQLError | null = null) {
    super(type, bubbles, cancelable, error?.toString(), error?.errorID);
    this.error = error as SQLError;
  }

  override clone(): Event {
    return new SQLErrorEvent(this.type, this.bubbles, this.cancelable, this.error);
  }

  override toString(): string {
    return this.$describe("SQLErrorEvent", "error");
  }
}

nameClass(SQLErrorEvent, "flash.events::SQLErrorEvent");
