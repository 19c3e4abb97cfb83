import { nameClass } from "../../as3/declarations.ts";
import { EventDispatcher } from "../events/EventDispatcher.ts";
import type { ContextMenuItem } from "./ContextMenuItem.ts";

/** Is never shown: the right button opens the browser's own menu. It is here so that movies which make one run. */
export class ContextMenu extends EventDispatcher {
  customItems: ContextMenuItem[] = [];

  static get isSupported(): boolean {
    return false;
  }

  /** Has no effect on the browser's menu. */
  hideBuiltInItems(): void {}
}

nameClass(ContextMenu, "flash.ui::ContextMenu");
