export { AtfError } from "./AtfError.ts";
export { decodeDxt } from "./dxt.ts";
export { type AtfHeader, readAtfHeader } from "./header.ts";
export type { AtfLevel } from "./level.ts";
export { type AtfTarget, readAtfLevels } from "./read.ts";
