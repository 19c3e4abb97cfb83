import { DisplayObject } from "./DisplayObject.ts";

/** A shape tween. Only a timeline makes one. */
export class MorphShape extends DisplayObject {}
