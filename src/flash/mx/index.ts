export { Base64Decoder } from "./Base64Decoder.ts";
export { Base64Encoder } from "./Base64Encoder.ts";
export { NameUtil } from "./NameUtil.ts";
export { ObjectUtil } from "./ObjectUtil.ts";
export { StringUtil } from "./StringUtil.ts";
export { UIDUtil } from "./UIDUtil.ts";
