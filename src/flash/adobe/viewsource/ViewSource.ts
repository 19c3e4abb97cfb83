import { nameClass } from "../../../as3/declarations.ts";
import type { InteractiveObject } from "../../display/InteractiveObject.ts";
import { ContextMenu } from "../../ui/ContextMenu.ts";
import { ContextMenuItem } from "../../ui/ContextMenuItem.ts";

/** Flash Builder wrote a call of this into the root class of each project that was published with its source. */
export class ViewSource {
  /** A ContextMenu is never shown, so nothing opens the URL. */
  static addMenuItem(target: InteractiveObject, _url: string, _hideBuiltIns: boolean = true): void {
    target.contextMenu ??= new ContextMenu();
    target.contextMenu.customItems.push(new ContextMenuItem("View Source"));
  }
}

nameClass(ViewSource, "com.adobe.viewsource::ViewSource");
