import type { Vector3D } from "molehill";
import { declareClass, type int } from "molehill/as3";

/** The rawData of matrices for the plane through p with the unit normal n. */
export class Planar
{
  /**
   * Flattens a model onto the plane. A light with w = 1 is a point, and one
   * with w = 0 a direction, for which n must face away from the light.
   *
   * The formula is from dreamfairy's post on mirrors and shadows. The post's
   * function changes n and light and adds to out; this one can be run again.
   */
  public static getShadowMatrix(n: Vector3D, p: Vector3D,
    light: Vector3D, out: number[]): number[]
  {
    const side: number = light.w === 0 ? -1 : 1;
    const a: number = side * n.x, b: number = side * n.y, c: number = side * n.z;
    const d: number = -(a * p.x + b * p.y + c * p.z);
    const k: number = a * light.x + b * light.y + c * light.z + d * light.w;

    Planar.setColumn(out, 0, k, -a, light);
    Planar.setColumn(out, 1, k, -b, light);
    Planar.setColumn(out, 2, k, -c, light);
    Planar.setColumn(out, 3, k, -d, light);
    return out;
  }

  /** Takes x to x - 2 (n·x + d) n. */
  public static getReflectionMatrix(n: Vector3D, p: Vector3D,
    out: number[]): number[]
  {
    Planar.setColumn(out, 0, 1, -2 * n.x, n);
    Planar.setColumn(out, 1, 1, -2 * n.y, n);
    Planar.setColumn(out, 2, 1, -2 * n.z, n);
    Planar.setColumn(out, 3, 1, 2 * n.dotProduct(p), n);
    return out;
  }

  private static setColumn(out: number[], column: int,
    diagonal: number, scale: number, v: Vector3D): void
  {
    out[4 * column] = scale * v.x;
    out[4 * column + 1] = scale * v.y;
    out[4 * column + 2] = scale * v.z;
    out[4 * column + 3] = scale * v.w;
    out[5 * column] += diagonal;
  }
}

declareClass(Planar, "common::Planar", {
  statics: {
    public: {
      getShadowMatrix: "(flash.geom::Vector3D,flash.geom::Vector3D,flash.geom::Vector3D,Number[])Number[]",
      getReflectionMatrix: "(flash.geom::Vector3D,flash.geom::Vector3D,Number[])Number[]",
    },
  },
  hiddenStatics: ["setColumn"],
});
