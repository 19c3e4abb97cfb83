import { BitmapData, ByteArray, Matrix3D, PerspectiveMatrix3D, Vector3D } from "molehill";
import type { Stage } from "molehill/agal";
import { MeshData } from "../../ports/common/MeshData.ts";
import { Upload } from "../../ports/common/Upload.ts";
import cow from "../../ports/generated/cow.mesh?url";
import hide from "../../ports/generated/hide.png?url";
import knot from "../../ports/generated/knot.mesh?url";
import porcelain from "../../ports/generated/porcelain.png?url";
import stone from "../../ports/generated/stone.png?url";
import teapot from "../../ports/generated/teapot.mesh?url";

// What the shaders are given. The GPU and the interpreter both take it from here.

export const WIDTH = 640;
export const HEIGHT = 480;

export const LEGEND: Readonly<Record<string, string>> = {
  "va0 va1 va2": "position, texture coordinate, normal",
  "vc0–vc3": "model, view and projection matrix",
  "vc4–vc7": "model and view matrix, with no translation",
  vc8: "the orbiting light",
  "vc9 fc0": "0, 0.5, 1, 2",
  "vc10 fc1": "time in seconds, its sine, its cosine, its fraction",
  "vc11 fc2": "0.1, 0.25, 0.5, π",
  fs1: "the model's texture; every other sampler has stone",
};

/** Where each attribute starts in a vertex, and how many numbers it has. */
export const ATTRIBUTES = [
  { offset: 0, format: "float3", length: 3 },
  { offset: 3, format: "float2", length: 2 },
  { offset: 5, format: "float3", length: 3 },
] as const;

export const MODELS = {
  Teapot: { mesh: teapot, texture: porcelain, distance: 7.2, centre: 0 },
  Cow: { mesh: cow, texture: hide, distance: 5.4, centre: 0.9 },
  Knot: { mesh: knot, texture: porcelain, distance: 9, centre: 0 },
};

export type ModelName = keyof typeof MODELS;

export interface Model {
  readonly name: ModelName;
  readonly mesh: MeshData;
  /** Mip levels, largest first. */
  readonly texture: BitmapData[];
  readonly stone: BitmapData[];
}

async function download(url: string): Promise<Response> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`Could not load ${url}: ${response.status} ${response.statusText}`);
  return response;
}

async function loadTexture(url: string): Promise<BitmapData[]> {
  return Upload.mipmaps(await BitmapData.decode(await (await download(url)).blob()));
}

export async function loadModel(name: ModelName): Promise<Model> {
  const [bytes, texture, stoneTexture] = await Promise.all([
    download(MODELS[name].mesh).then((response) => response.arrayBuffer()),
    loadTexture(MODELS[name].texture),
    loadTexture(stone),
  ]);
  return { name, mesh: MeshData.read(ByteArray.from(bytes)), texture, stone: stoneTexture };
}

export function textureFor(model: Model, sampler: string): BitmapData[] {
  return sampler === "fs1" ? model.texture : model.stone;
}

/** Both stages' constants at a moment. As in Flash, those that nothing sets are zero. */
export function constantsAt(seconds: number, { name }: Model): Record<Stage, Float32Array> {
  const modelView = new Matrix3D();
  modelView.appendRotation(20 + 12 * seconds, Vector3D.Y_AXIS);
  modelView.appendRotation(-25, Vector3D.X_AXIS);
  // The post's shader moves normals as it moves points, so translations go in the other matrix alone.
  const projection = new PerspectiveMatrix3D();
  projection.perspectiveFieldOfViewLH(Math.PI / 6, WIDTH / HEIGHT, 1, 100);
  projection.prependTranslation(0, -MODELS[name].centre, MODELS[name].distance);
  projection.prepend(modelView);

  const rows = (matrix: Matrix3D): number[] => {
    matrix.transpose();
    return matrix.rawData;
  };
  const [sine, cosine] = [Math.sin(seconds), Math.cos(seconds)];
  const light = [100 * cosine, -100, 100 * sine + 50, 1];
  const shared = [0, 0.5, 1, 2, seconds, sine, cosine, seconds % 1, 0.1, 0.25, 0.5, Math.PI];
  const constants = { vertex: new Float32Array(4 * 250), fragment: new Float32Array(4 * 200) };
  constants.vertex.set([...rows(projection), ...rows(modelView), ...light, ...shared]);
  constants.fragment.set(shared);
  return constants;
}
