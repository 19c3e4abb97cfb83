import type { Class } from "../../system/link.ts";
import type { Sprite } from "../Sprite.ts";

/**
 * Flash made a symbol's children within `super()`, after the fields that hold them were set up. JavaScript sets fields
 * up later, so a class that has any says with this that its constructor calls `constructChildren` instead.
 */
export function deferChildren({ prototype }: Class): void {
  Object.defineProperty(prototype, "$defersChildren", { value: true });
}

/** Makes the children of a symbol's first frame, and stores each that has a name on the clip. */
export function constructChildren(clip: Sprite): void {
  clip.$playhead?.performance?.build();
}
