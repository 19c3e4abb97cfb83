import { nameClass } from "../../as3/declarations.ts";
import { requireArgument } from "../../as3/errors.ts";
import type { DisplayObject } from "../display/DisplayObject.ts";
import { boundsOf, globalMatrix } from "../display/tree/geometry.ts";
import { ColorTransform } from "./ColorTransform.ts";
import type { Matrix } from "./Matrix.ts";
import type { Rectangle } from "./Rectangle.ts";

/** A display object's place and colour. Both are read as copies: to change one, assign it back. */
export class Transform {
  readonly #object: DisplayObject;

  constructor(displayObject: DisplayObject) {
    requireArgument(displayObject, "displayObject");
    this.#object = displayObject;
  }

  get matrix(): Matrix {
    return this.#object.$placement.toMatrix();
  }
  set matrix(value: Matrix) {
    requireArgument(value, "matrix");
    this.#object.$checkMovable();
    this.#object.$placement.setMatrix(value);
    this.#object.$changed();
  }

  get colorTransform(): ColorTransform {
    const { tint, alpha } = this.#object.$effects;
    return Object.assign(new ColorTransform(), tint, { alphaMultiplier: alpha });
  }
  set colorTransform(value: ColorTransform) {
    requireArgument(value, "colorTransform");
    this.#object.$checkMovable();
    const tint = Object.assign(new ColorTransform(), value, { alphaMultiplier: 1 });
    this.#object.$effects.tint = tint.toString() === new ColorTransform().toString() ? null : tint;
    this.#object.$effects.alpha = value.alphaMultiplier;
    this.#object.$changed();
  }

  /** From the object's coordinates to the stage's. */
  get concatenatedMatrix(): Matrix {
    const { matrix } = this;
    matrix.concat(globalMatrix(this.#object.$holder));
    return matrix;
  }

  /** The object's colour transform, with those of all the objects above it. */
  get concatenatedColorTransform(): ColorTransform {
    const outer = this.#object.$holder?.transform.concatenatedColorTransform ?? new ColorTransform();
    outer.concat(this.colorTransform);
    return outer;
  }

  /** The object's bounds on the stage. */
  get pixelBounds(): Rectangle {
    return boundsOf(this.#object, globalMatrix(this.#object)).roundOut().toRectangle();
  }
}

nameClass(Transform, "flash.geom::Transform");
