import type { Core } from "../flash/display3D/context/Core.ts";
import type { Device } from "../webgl/Device.ts";
import { Target } from "../webgl/descriptors.ts";
import { type GpuTexture, STORAGE } from "../webgl/GpuTexture.ts";
import { readStencil } from "../webgl/read-stencil.ts";

/** A target after one step. A row that the step left alone is the very array of the picture before. */
export interface Picture {
  readonly width: number;
  readonly height: number;
  /** RGBA, a word to a pixel. */
  readonly color: readonly Uint32Array[];
  readonly stencil: readonly Uint8Array[] | undefined;
  /** The memory that it does not share. */
  readonly bytes: number;
}

/** What one step did to a target. */
export interface Changes {
  /** In red, green or blue. */
  readonly recoloured: number;
  /** Whether alpha changed in a pixel that kept its colour. */
  readonly alphaOnly: boolean;
  readonly darkened: number;
  /** Round the recoloured pixels, with all four edges inside. */
  readonly bounds: { left: number; top: number; right: number; bottom: number };
  /** The commonest first. */
  readonly stencil: readonly { readonly from: number; readonly to: number; readonly pixels: number }[];
}

export function readColor(device: Device, texture: GpuTexture, side: number): Uint32Array {
  const { width, height } = texture;
  const pixels = new (texture.storage === STORAGE.rgba16f ? Float32Array : Uint8Array)(width * height * 4);
  device.copier.read(texture, side, { x: 0, y: 0, width, height }, pixels);
  const bytes = pixels instanceof Float32Array ? new Uint8ClampedArray(pixels.map((value) => value * 255)) : pixels;
  return new Uint32Array(bytes.buffer);
}

/** Reads the first colour output of the target just drawn into, and its stencil. */
export function takePicture(device: Device, target: Target, before: Picture | undefined): Picture {
  const texture = target.textures[0] as GpuTexture;
  const { width, height } = texture;
  let bytes = 0;
  const toRows = <Row extends Uint8Array | Uint32Array>(pixels: Row, old: readonly Row[] | undefined): Row[] =>
    Array.from({ length: height }, (_, y) => {
      const same = old?.[y];
      let x = 0;
      while (same && x < width && same[x] === pixels[y * width + x]) x++;
      if (same && x === width) return same;
      bytes += width * pixels.BYTES_PER_ELEMENT;
      return pixels.slice(y * width, (y + 1) * width) as Row;
    });
  const color = toRows(readColor(device, texture, target.sides[0]), before?.color);
  const stencilBytes = readStencil(device, target);
  const stencil = stencilBytes ? toRows(stencilBytes, before?.stencil) : undefined;
  return { width, height, color, stencil, bytes };
}

/** The back buffer as it stands, if it has been configured. */
export function takeBackBuffer({
  device,
  backBuffer: { texture, depthAndStencil, antiAlias },
}: Core): Picture | undefined {
  if (!texture) return undefined;
  const target = Object.assign(new Target(), { outputCount: 1, depthAndStencil, antiAlias });
  target.textures[0] = texture;
  return takePicture(device, target, undefined);
}

export function channelsOf(word: number): number[] {
  return [word & 255, (word >> 8) & 255, (word >> 16) & 255, word >>> 24];
}

/** Alpha does not show. */
export function isSameColor(a: number, b: number): boolean {
  return (a ^ b) << 8 === 0;
}

function brightness(word: number): number {
  return (word & 255) + ((word >> 8) & 255) + ((word >> 16) & 255);
}

export function findChanges(before: Picture, after: Picture): Changes {
  const bounds = { left: after.width, top: after.height, right: 0, bottom: 0 };
  const transitions = new Map<number, number>();
  let recoloured = 0;
  let darkened = 0;
  let alphaOnly = false;
  for (let y = 0; y < after.height; y++) {
    const [was, is] = [before.color[y], after.color[y]];
    for (let x = 0; was !== is && x < after.width; x++) {
      if (isSameColor(was[x], is[x])) {
        alphaOnly ||= was[x] !== is[x];
        continue;
      }
      recoloured++;
      if (brightness(is[x]) < brightness(was[x])) darkened++;
      bounds.left = Math.min(bounds.left, x);
      bounds.right = Math.max(bounds.right, x);
      bounds.top = Math.min(bounds.top, y);
      bounds.bottom = y;
    }
    const [from, to] = [before.stencil?.[y], after.stencil?.[y]];
    for (let x = 0; from && to && from !== to && x < after.width; x++) {
      const key = (from[x] << 8) | to[x];
      if (from[x] !== to[x]) transitions.set(key, (transitions.get(key) ?? 0) + 1);
    }
  }
  const stencil = Array.from(transitions, ([key, pixels]) => ({ from: key >> 8, to: key & 255, pixels }));
  return { recoloured, alphaOnly, darkened, bounds, stencil: stencil.sort((a, b) => b.pixels - a.pixels) };
}
