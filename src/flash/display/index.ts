export { BitmapData, type IBitmapDrawable } from "./BitmapData.ts";
export { BitmapDataChannel } from "./BitmapDataChannel.ts";
