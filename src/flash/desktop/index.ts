export { Clipboard } from "./Clipboard.ts";
export { ClipboardFormats } from "./ClipboardFormats.ts";
