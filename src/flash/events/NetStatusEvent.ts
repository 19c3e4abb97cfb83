import { nameClass } from "../../as3/declarations.ts";
import type { Untyped } from "../../as3/values.ts";
import type { EventType } from "./dispatch/EventType.ts";
import { Event } from "./Event.ts";

/** News from a NetConnection or NetStream. */
export class NetStatusEvent extends Event {
  static readonly NET_STATUS: EventType<NetStatusEvent> = "netStatus";

  /** Has a `code`, such as "NetStream.Play.Stop", and a `level`: "status" or "error". */
  info: Untyped;

  constructor(type: string, bubbles: boolean = false, cancelable: boolean = false, info: Untyped = null) {
    super(type, bubbles, cancelable);
    this.info = info;
  }

  override clone(): Event {
    return new NetStatusEvent(this.type, this.bubbles, this.cancelable, this.info);
  }

  override toString(): string {
    return this.$describe("NetStatusEvent", "info");
  }
}

nameClass(NetStatusEvent, "flash.events::NetStatusEvent");
