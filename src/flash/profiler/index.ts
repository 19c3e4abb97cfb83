export { showRedrawRegions } from "./showRedrawRegions.ts";
