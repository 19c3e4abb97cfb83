import { nameClass } from "../../as3/declarations.ts";
import { Matrix3D } from "../geom/Matrix3D.ts";
import type { Vector3D } from "../geom/Vector3D.ts";

/** The direction of z that the camera looks along. */
type Hand = 1 | -1;
const LEFT: Hand = 1;
const RIGHT: Hand = -1;

/**
 * Projections into Stage3D's clip space, where depth runs from 0 to 1. `LH` forms look along +Z and `RH` forms along -Z.
 * Each method replaces the whole matrix. The faults of Adobe's class are kept, since demos were tuned against them.
 */
export class PerspectiveMatrix3D extends Matrix3D {
  /** `fieldOfViewY` is in radians. */
  perspectiveFieldOfViewLH(fieldOfViewY: number, aspectRatio: number, zNear: number, zFar: number): void {
    this.#fieldOfView(LEFT, fieldOfViewY, aspectRatio, zNear, zFar);
  }

  /** `fieldOfViewY` is in radians. */
  perspectiveFieldOfViewRH(fieldOfViewY: number, aspectRatio: number, zNear: number, zFar: number): void {
    this.#fieldOfView(RIGHT, fieldOfViewY, aspectRatio, zNear, zFar);
  }

  /** `width` and `height` are those of the near plane. */
  perspectiveLH(width: number, height: number, zNear: number, zFar: number): void {
    this.#frustum(LEFT, -width / 2, width / 2, -height / 2, height / 2, zNear, zFar);
  }

  /** `width` and `height` are those of the near plane. */
  perspectiveRH(width: number, height: number, zNear: number, zFar: number): void {
    this.#frustum(RIGHT, -width / 2, width / 2, -height / 2, height / 2, zNear, zFar);
  }

  perspectiveOffCenterLH(left: number, right: number, bottom: number, top: number, zNear: number, zFar: number): void {
    this.#frustum(LEFT, left, right, bottom, top, zNear, zFar);
  }

  perspectiveOffCenterRH(left: number, right: number, bottom: number, top: number, zNear: number, zFar: number): void {
    this.#frustum(RIGHT, left, right, bottom, top, zNear, zFar);
  }

  orthoLH(width: number, height: number, zNear: number, zFar: number): void {
    this.#ortho(LEFT, 2 / width, 2 / height, 0, 0, zNear, zFar);
  }

  /** Adobe's version divided by zero and showed nothing; this one works. */
  orthoRH(width: number, height: number, zNear: number, zFar: number): void {
    this.#ortho(RIGHT, 2 / width, 2 / height, 0, 0, zNear, zFar);
  }

  /** As in Adobe's class, y is also scaled by `zNear`, and the offsets grow with z. */
  orthoOffCenterLH(left: number, right: number, bottom: number, top: number, zNear: number, zFar: number): void {
    this.#orthoOffCenter(LEFT, left, right, bottom, top, zNear, zFar);
  }

  /** As in Adobe's class, y is also scaled by `zNear`, and the offsets grow with z. */
  orthoOffCenterRH(left: number, right: number, bottom: number, top: number, zNear: number, zFar: number): void {
    this.#orthoOffCenter(RIGHT, left, right, bottom, top, zNear, zFar);
  }

  /** Not a true view matrix: as in Adobe's class, it looks along `at`, and `eye` ends up in the bottom row. */
  lookAtLH(eye: Vector3D, at: Vector3D, up: Vector3D): void {
    this.#lookAlong(at, eye, up);
  }

  /** Not a true view matrix: as in Adobe's class, `at` is ignored, and `eye` ends up in the bottom row. */
  lookAtRH(eye: Vector3D, _at: Vector3D, up: Vector3D): void {
    this.#lookAlong(eye, eye, up);
  }

  #fieldOfView(hand: Hand, radians: number, aspectRatio: number, near: number, far: number): void {
    const yScale = 1 / Math.tan(radians / 2);
    this.#perspective(hand, yScale / aspectRatio, yScale, 0, 0, near, far);
  }

  #frustum(hand: Hand, left: number, right: number, bottom: number, top: number, near: number, far: number): void {
    const xShift = (hand * (left + right)) / (left - right);
    const yShift = (hand * (bottom + top)) / (bottom - top);
    this.#perspective(hand, (2 * near) / (right - left), (2 * near) / (top - bottom), xShift, yShift, near, far);
  }

  #perspective(hand: Hand, x: number, y: number, xShift: number, yShift: number, near: number, far: number): void {
    const depth = far / (far - near);
    this.rawData = [x, 0, 0, 0, 0, y, 0, 0, xShift, yShift, hand * depth, hand, 0, 0, -near * depth, 0];
  }

  #orthoOffCenter(
    hand: Hand,
    left: number,
    right: number,
    bottom: number,
    top: number,
    near: number,
    far: number,
  ): void {
    const xShift = (left + right) / (left - right);
    const yShift = (bottom + top) / (bottom - top);
    this.#ortho(hand, 2 / (right - left), (2 * near) / (top - bottom), xShift, yShift, near, far);
  }

  #ortho(hand: Hand, x: number, y: number, xShift: number, yShift: number, near: number, far: number): void {
    this.rawData = [x, 0, 0, 0, 0, y, 0, 0, xShift, yShift, hand / (far - near), 0, 0, 0, near / (near - far), 1];
  }

  #lookAlong(direction: Vector3D, eye: Vector3D, up: Vector3D): void {
    const z = direction.clone();
    z.normalize();
    const x = up.crossProduct(z);
    x.normalize();
    const y = z.crossProduct(x);
    // biome-ignore format: one column to a line
    this.rawData = [
      x.x, y.x, z.x, x.dotProduct(eye),
      x.y, y.y, z.y, y.dotProduct(eye),
      x.z, y.z, z.z, z.dotProduct(eye),
      0, 0, 0, 1,
    ];
  }
}

nameClass(PerspectiveMatrix3D, "com.adobe.utils::PerspectiveMatrix3D");
