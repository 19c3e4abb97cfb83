export { BitmapFilter } from "./BitmapFilter.ts";
export { BitmapFilterQuality } from "./BitmapFilterQuality.ts";
export { BlurFilter } from "./BlurFilter.ts";
export { ColorMatrixFilter } from "./ColorMatrixFilter.ts";
export { DropShadowFilter } from "./DropShadowFilter.ts";
export { GlowFilter } from "./GlowFilter.ts";
export { ShaderFilter } from "./ShaderFilter.ts";
