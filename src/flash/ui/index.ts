export { ContextMenu } from "./ContextMenu.ts";
export { ContextMenuItem } from "./ContextMenuItem.ts";
export { Keyboard } from "./Keyboard.ts";
export { KeyLocation } from "./KeyLocation.ts";
export { Mouse } from "./Mouse.ts";
export { MouseCursor } from "./MouseCursor.ts";
export { Multitouch } from "./Multitouch.ts";
export { MultitouchInputMode } from "./MultitouchInputMode.ts";
