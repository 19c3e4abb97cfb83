export { Clipboard } from "./Clipboard.ts";
export { ClipboardFormats } from "./ClipboardFormats.ts";
export { NativeApplication } from "./NativeApplication.ts";
export { SystemIdleMode } from "./SystemIdleMode.ts";
