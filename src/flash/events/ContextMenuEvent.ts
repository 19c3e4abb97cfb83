import { nameClass } from "../../as3/declarations.ts";
import type { InteractiveObject } from "../display/InteractiveObject.ts";
import type { EventType } from "./dispatch/EventType.ts";
import { Event } from "./Event.ts";

/** Never dispatched: the right button opens the browser's own menu. */
export class ContextMenuEvent extends Event {
  static readonly MENU_ITEM_SELECT: EventType<ContextMenuEvent> = "menuItemSelect";
  static readonly MENU_SELECT: EventType<ContextMenuEvent> = "menuSelect";

  mouseTarget: InteractiveObject | null;
  contextMenuOwner: InteractiveObject | null;

  constructor(
    type: string,
    bubbles: boolean = false,
    cancelable: boolean = false,
    mouseTarget: InteractiveObject | null = null,
    contextMenuOwner: InteractiveObject | null = null,
  ) {
    super(type, bubbles, cancelable);
    this.mouseTarget = mouseTarget;
    this.contextMenuOwner = contextMenuOwner;
  }

  override clone(): Event {
    return new ContextMenuEvent(this.type, this.bubbles, this.cancelable, this.mouseTarget, this.contextMenuOwner);
  }

  override toString(): string {
    return this.$describe("ContextMenuEvent", "mouseTarget", "contextMenuOwner");
  }
}

nameClass(ContextMenuEvent, "flash.events::ContextMenuEvent");
