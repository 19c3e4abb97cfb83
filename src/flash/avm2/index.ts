export { lf32, lf64, li8, li16, li32, sf32, sf64, si8, si16, si32, sxi1, sxi8, sxi16 } from "./memory.ts";
