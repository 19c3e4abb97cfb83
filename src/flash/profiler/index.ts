export { showRedrawRegions } from "./showRedrawRegions.ts";
export { Telemetry } from "./Telemetry.ts";
