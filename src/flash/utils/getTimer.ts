import type { int } from "../../as3/types.ts";
import { currentClock } from "../system/clock.ts";

/** Whole milliseconds since the movie started, not counting the time that it was paused or hidden. */
export function getTimer(): int {
  // Sixty steps of 1000 / 60 add up to a hair under 1000.
  return (currentClock().now() + 1e-6) | 0;
}
