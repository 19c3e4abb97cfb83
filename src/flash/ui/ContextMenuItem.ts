import { nameClass } from "../../as3/declarations.ts";
import { EventDispatcher } from "../events/EventDispatcher.ts";

/** An item of a ContextMenu. It is never shown, and so never selected. */
export class ContextMenuItem extends EventDispatcher {
  caption: string;
  separatorBefore: boolean;
  enabled: boolean;
  visible: boolean;

  constructor(caption: string, separatorBefore: boolean = false, enabled: boolean = true, visible: boolean = true) {
    super();
    this.caption = caption;
    this.separatorBefore = separatorBefore;
    this.enabled = enabled;
    this.visible = visible;
  }
}

nameClass(ContextMenuItem, "flash.ui::ContextMenuItem");
