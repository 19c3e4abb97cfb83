import { nameClass } from "../../as3/declarations.ts";
import type { Untyped } from "../../as3/values.ts";
import type { File } from "../filesystem/File.ts";
import type { EventType } from "./dispatch/EventType.ts";
import { Event } from "./Event.ts";

/** The start of an AIR application. A page has no command line, so `arguments` is empty. */
export class InvokeEvent extends Event {
  static readonly INVOKE: EventType<InvokeEvent> = "invoke";

  readonly currentDirectory: File;
  readonly arguments: Untyped[];
  readonly reason: string;

  constructor(
    type: string,
    bubbles: boolean = false,
    cancelable: boolean = false,
    dir: File | null = null,
    argv: Untyped[] | null = null,
    reason: string = "standard",
  ) {
    super(type, bubbles, cancelable);
    this.currentDirectory = dir as File;
    this.arguments = argv ?? [];
    this.reason = reason;
  }

  override clone(): Event {
    const { type, bubbles, cancelable, currentDirectory, reason } = this;
    return new InvokeEvent(type, bubbles, cancelable, currentDirectory, this.arguments, reason);
  }
}

nameClass(InvokeEvent, "flash.events::InvokeEvent");
