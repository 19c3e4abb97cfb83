export { BitmapData, type IBitmapDrawable } from "./BitmapData.ts";
export { BitmapDataChannel } from "./BitmapDataChannel.ts";
export { Stage3D } from "./Stage3D.ts";
