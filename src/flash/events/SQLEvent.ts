import { nameClass } from "../../as3/declarations.ts";
import type { EventType } from "./dispatch/EventType.ts";
import { Event } from "./Event.ts";

/** An operation of an SQLConnection or an SQLStatement has succeeded. */
export class SQLEvent extends Event {
  static readonly ANALYZE: EventType<SQLEvent> = "analyze";
  static readonly BEGIN: EventType<SQLEvent> = "begin";
  static override readonly CLOSE: EventType<SQLEvent> = "close";
  static readonly COMMIT: EventType<SQLEvent> = "commit";
  static readonly COMPACT: EventType<SQLEvent> = "compact";
  static override readonly OPEN: EventType<SQLEvent> = "open";
  static readonly RELEASE_SAVEPOINT: EventType<SQLEvent> = "releaseSavepoint";
  static readonly RESULT: EventType<SQLEvent> = "result";
  static readonly ROLLBACK: EventType<SQLEvent> = "rollback";
  static readonly ROLLBACK_TO_SAVEPOINT: EventType<SQLEvent> = "rollbackToSavepoint";
  static readonly SET_SAVEPOINT: EventType<SQLEvent> = "setSavepoint";

  override clone(): Event {
    return new SQLEvent(this.type, this.bubbles, this.cancelable);
  }

  override toString(): string {
    return this.$describe("SQLEvent");
  }
}

nameClass(SQLEvent, "flash.events::SQLEvent");
