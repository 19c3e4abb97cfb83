import { nameClass } from "../../as3/declarations.ts";
import { DisplayObject } from "./DisplayObject.ts";
import { Graphics } from "./Graphics.ts";

/** A drawing with no children, which takes no mouse events of its own. */
export class Shape extends DisplayObject {
  get graphics(): Graphics {
    return Graphics.$of(this);
  }
}

nameClass(Shape, "flash.display::Shape");
