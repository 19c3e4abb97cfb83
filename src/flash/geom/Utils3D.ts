import { nameClass } from "../../as3/declarations.ts";
import { requireArgument } from "../../as3/errors.ts";
import { Matrix3D } from "./Matrix3D.ts";
import { growTo, type NumberVector } from "./number-vector.ts";
import type { Vector3D } from "./Vector3D.ts";

/** Projection and aiming helpers for Matrix3D. */
export class Utils3D {
  /** Transforms a point and divides it by the resulting `w`, which it keeps. */
  static projectVector(m: Matrix3D, v: Vector3D): Vector3D {
    requireArgument(m, "m");
    const point = m.transformVector(v);
    // Flash multiplies by a rounded reciprocal, which differs from dividing in the last bit.
    const scale = Math.fround(1 / point.w);
    point.setTo(Math.fround(point.x * scale), Math.fround(point.y * scale), Math.fround(point.z * scale));
    return point;
  }

  /**
   * Projects xyz triples to xy pairs in `projectedVerts`, and writes 1/w over every third number of `uvts`,
   * leaving u and v alone. Both outputs grow if they are too short.
   */
  static projectVectors(m: Matrix3D, verts: ArrayLike<number>, projectedVerts: NumberVector, uvts: NumberVector): void {
    requireArgument(m, "m");
    requireArgument(verts, "verts");
    requireArgument(projectedVerts, "projectedVerts");
    requireArgument(uvts, "uvts");
    const count = Math.floor(verts.length / 3);
    growTo(uvts, count * 3, "uvts");
    growTo(projectedVerts, count * 2, "projectedVerts");
    const r = m.$raw;
    for (let i = 0; i < count; i++) {
      const x = verts[3 * i];
      const y = verts[3 * i + 1];
      const z = verts[3 * i + 2];
      const w = r[3] * x + r[7] * y + r[11] * z + r[15];
      projectedVerts[2 * i] = Math.fround((r[0] * x + r[4] * y + r[8] * z + r[12]) / w);
      projectedVerts[2 * i + 1] = Math.fround((r[1] * x + r[5] * y + r[9] * z + r[13]) / w);
      uvts[3 * i + 2] = 1 / w;
    }
  }

  /** Returns `mat` turned by the fraction `percent` of the way that `Matrix3D.pointAt` would turn it. Scale is dropped. */
  static pointTowards(
    percent: number,
    mat: Matrix3D,
    pos: Vector3D,
    at: Vector3D | null = null,
    up: Vector3D | null = null,
  ): Matrix3D {
    requireArgument(mat, "mat");
    const aimed = new Matrix3D();
    aimed.position = mat.position;
    aimed.pointAt(pos, at, up);
    return Matrix3D.interpolate(mat, aimed, percent);
  }
}

nameClass(Utils3D, "flash.geom::Utils3D");
