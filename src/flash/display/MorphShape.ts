import { nameClass } from "../../as3/declarations.ts";
import { DisplayObject } from "./DisplayObject.ts";

/** A shape tween. Only a timeline makes one. */
export class MorphShape extends DisplayObject {}

nameClass(MorphShape, "flash.display::MorphShape");
