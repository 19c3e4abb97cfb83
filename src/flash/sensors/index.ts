export { Accelerometer } from "./Accelerometer.ts";
