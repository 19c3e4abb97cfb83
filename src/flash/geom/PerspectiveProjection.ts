import { nameClass } from "../../as3/declarations.ts";
import { geomError } from "./errors.ts";
import { Matrix3D } from "./Matrix3D.ts";
import { Point } from "./Point.ts";

/** A projection that belongs to no display object takes the stage to be 500 pixels square. */
const HALF_STAGE = 250;

/** The display list's perspective. For Stage3D's clip space, use `PerspectiveMatrix3D`. */
export class PerspectiveProjection {
  #fieldOfView: number = 55;
  #center: Point = new Point(HALF_STAGE, HALF_STAGE);

  /** In degrees, above 0 and below 180. Changes `focalLength`. */
  get fieldOfView(): number {
    return this.#fieldOfView;
  }

  set fieldOfView(degrees: number) {
    if (degrees <= 0 || degrees >= 180) throw geomError(2182, { hint: `It was set to ${degrees}.` });
    this.#fieldOfView = degrees;
  }

  /** The distance in pixels from the eye to the plane z = 0. Changes `fieldOfView`. */
  get focalLength(): number {
    return Math.fround(HALF_STAGE * Math.fround(Math.tan(((180 - this.#fieldOfView) * Math.PI) / 360)));
  }

  set focalLength(value: number) {
    if (value <= 0) throw geomError(2186, { args: [value], hint: "The focal length must be above 0." });
    this.#fieldOfView = (Math.atan(HALF_STAGE / value) * 360) / Math.PI;
  }

  /** The vanishing point. Reading it gives a copy. */
  get projectionCenter(): Point {
    return this.#center.clone();
  }

  set projectionCenter(p: Point) {
    this.#center = p.clone();
  }

  toMatrix3D(): Matrix3D {
    const f = this.focalLength;
    return new Matrix3D([f, 0, 0, 0, 0, f, 0, 0, 0, 0, 1, 1, 0, 0, 0, 0]);
  }
}

nameClass(PerspectiveProjection, "flash.geom::PerspectiveProjection");
