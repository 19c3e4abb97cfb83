import type * as molehill from "molehill";
import type { evaluate } from "molehill/agal";
import type Frames from "../porter/Frames.as";
import type { Surface } from "./surface.ts";

type Classes = "BitmapData" | "ByteArray" | "Matrix" | "Matrix3D" | "Rectangle" | "Vector3D";

/** What a workload may use. Molehill's types stand for Flash's, and each peer supplies the part that it has. */
export interface Flash extends Pick<typeof molehill, Classes> {
  /** Makes a `Vector.<T>`. */
  vector<T>(values: T[]): T[];
  byteArray(contents: ArrayBuffer): molehill.ByteArray;
  rawData(matrix: molehill.Matrix3D): ArrayLike<number>;
  assemble(stage: "vertex" | "fragment", source: string): molehill.ByteArray;
  bytecode(assembled: molehill.ByteArray): ArrayLike<number>;
  /** Makes a context whose back buffer is yet to be configured. */
  open(): Promise<{ context: molehill.Context3D; surface: Surface }>;
  readonly evaluate?: typeof evaluate;
  /** For ported code: the class in Frames.as. */
  readonly Frames?: typeof Frames;
}

export function readAll(bytes: molehill.ByteArray): number[] {
  bytes.position = 0;
  return Array.from({ length: bytes.length }, () => bytes.readUnsignedByte());
}
