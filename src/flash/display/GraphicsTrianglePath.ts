import { nameClass } from "../../as3/declarations.ts";
import type { int } from "../../as3/types.ts";
import { exactValue } from "./errors.ts";
import type { Graphics } from "./Graphics.ts";
import type { IGraphicsData, IGraphicsPath } from "./IGraphicsData.ts";
import { TriangleCulling } from "./TriangleCulling.ts";

/** `Graphics.drawTriangles`, as data. */
export class GraphicsTrianglePath implements IGraphicsPath, IGraphicsData {
  #culling: string = "none";
  vertices: number[] | null;
  indices: int[] | null;
  uvtData: number[] | null;

  constructor(
    vertices: number[] | null = null,
    indices: int[] | null = null,
    uvtData: number[] | null = null,
    culling: string = "none",
  ) {
    this.vertices = vertices;
    this.indices = indices;
    this.uvtData = uvtData;
    this.culling = culling;
  }

  get culling(): string {
    return this.#culling;
  }
  set culling(value: string) {
    this.#culling = exactValue(TriangleCulling, value, "culling");
  }

  /** @internal */
  $drawWith(graphics: Graphics): void {
    if (this.vertices) graphics.drawTriangles(this.vertices, this.indices, this.uvtData, this.#culling);
  }
}

nameClass(GraphicsTrianglePath, "flash.display::GraphicsTrianglePath", {
  description: { implements: ["flash.display::IGraphicsPath", "flash.display::IGraphicsData"] },
});
