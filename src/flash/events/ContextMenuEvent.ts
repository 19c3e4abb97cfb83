import { Event } from "./Event.ts";

/** Never dispatched: the right button opens the browser's own menu. */
export class ContextMenuEvent extends Event {
  static readonly MENU_ITEM_SELECT: string = "menuItemSelect";
  static readonly MENU_SELECT: string = "menuSelect";

  override clone(): Event {
    return new ContextMenuEvent(this.type, this.bubbles, this.cancelable);
  }

  override toString(): string {
    return this.$describe("ContextMenuEvent");
  }
}
