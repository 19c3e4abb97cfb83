import { BitmapData, ByteArray } from "molehill";
import { MeshData } from "../../ports/common/MeshData.ts";
import { Upload } from "../../ports/common/Upload.ts";
import cow from "../../ports/generated/cow.mesh?url";
import grass from "../../ports/generated/grass.png?url";
import hide from "../../ports/generated/hide.png?url";
import ice from "../../ports/generated/ice.png?url";
import knot from "../../ports/generated/knot.mesh?url";
import marble from "../../ports/generated/marble.png?url";
import picture from "../../ports/generated/picture.png?url";
import porcelain from "../../ports/generated/porcelain.png?url";
import stone from "../../ports/generated/stone.png?url";
import teapot from "../../ports/generated/teapot.mesh?url";
import { checkKeptPicture, isPicture } from "./pictures.ts";
import type { Work } from "./work.ts";

/** Where each attribute starts in a vertex, and how many numbers it has. */
export const ATTRIBUTES = [
  { offset: 0, format: "float3", length: 3 },
  { offset: 3, format: "float2", length: 2 },
  { offset: 5, format: "float3", length: 3 },
] as const;

// The names of the models and of the textures are in stored work.
export const MODELS = {
  Teapot: { mesh: teapot, texture: porcelain, distance: 7.2, centre: 0 },
  Cow: { mesh: cow, texture: hide, distance: 5.4, centre: 0.9 },
  Knot: { mesh: knot, texture: porcelain, distance: 9, centre: 0 },
};

export const TEXTURES: Readonly<Record<string, string>> = {
  Porcelain: porcelain,
  Hide: hide,
  Stone: stone,
  Marble: marble,
  Ice: ice,
  Grass: grass,
  Landscape: picture,
};

export type ModelName = keyof typeof MODELS;

export interface Assets {
  readonly mesh: MeshData;
  /** By sampler, the mip levels, largest first. */
  readonly textures: ReadonlyMap<string, BitmapData[]>;
}

/** By address, what the latest work uses. */
const loads: Map<string, Promise<unknown>> = new Map();

async function download(url: string): Promise<Blob> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  return response.blob();
}

function load<Result>(url: string, what: string, read: (url: string) => Promise<Result>): Promise<Result> {
  const loading =
    loads.get(url) ??
    read(url).catch((error: Error) => {
      loads.delete(url);
      throw new Error(`${what} could not be loaded: ${error.message}`);
    });
  loads.set(url, loading);
  return loading as Promise<Result>;
}

async function readMesh(url: string): Promise<MeshData> {
  return MeshData.read(ByteArray.from(await (await download(url)).arrayBuffer()));
}

async function readTexture(url: string): Promise<BitmapData[]> {
  if (isPicture(url)) await checkKeptPicture(url);
  return Upload.mipmaps(await BitmapData.decode(await download(url)));
}

/** A sampler with no texture of its own has the model's. */
export function textureAddress({ model, textures }: Work, sampler: string): string {
  const choice = textures[sampler];
  return choice ? (TEXTURES[choice] ?? choice) : MODELS[model].texture;
}

export async function loadAssets(work: Work, samplers: readonly string[]): Promise<Assets> {
  const meshAddress = MODELS[work.model].mesh;
  const addresses = samplers.map((sampler) => textureAddress(work, sampler));
  for (const url of loads.keys()) if (isPicture(url) && !addresses.includes(url)) loads.delete(url);
  const [mesh, ...levels] = await Promise.all([
    load(meshAddress, "The model", readMesh),
    ...addresses.map((url, at) => load(url, `The texture of ${samplers[at]}`, readTexture)),
  ]);
  return { mesh, textures: new Map(samplers.map((sampler, at) => [sampler, levels[at]])) };
}
