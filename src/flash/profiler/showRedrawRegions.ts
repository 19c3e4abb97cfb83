import type { uint } from "../../as3/types.ts";

/** Has no effect, as in the release Flash Player. */
export function showRedrawRegions(_on: boolean, _color: uint = 0xff0000): void {}
