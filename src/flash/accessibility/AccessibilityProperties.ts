import { nameClass } from "../../as3/declarations.ts";

/** What a screen reader would be told of a display object. It is only kept. */
export class AccessibilityProperties {
  name: string = "";
  description: string = "";
  shortcut: string = "";
  silent: boolean = false;
  forceSimple: boolean = false;
  noAutoLabeling: boolean = false;
}

nameClass(AccessibilityProperties, "flash.accessibility::AccessibilityProperties");
