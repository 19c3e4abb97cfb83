import { flashError } from "../../../as3/errors.ts";
import type { Core } from "../context/Core.ts";
import { requireFeature } from "../context/profiles.ts";
import { stage3DError } from "../errors.ts";
import { parseTextureFormat, TEXTURE_FORMATS, type TextureFormat } from "../textures/formats.ts";
import type { TextureKind, TexturePlan } from "../textures/TextureBase.ts";

const MAX_VERTICES = 65536;
const MAX_WORDS = 64;
export const MAX_INDICES = 0xf0000 - 1;
const MAX_CUBE_SIZE = 1024;

function checkCount(count: number, maximum: number, parameter: string): void {
  if (count === 0) throw stage3DError(3671, `${parameter} is 0.`);
  // Flash takes a negative count for a huge one.
  if (count >>> 0 > maximum) throw stage3DError(3670, `${parameter} is ${count}; it may be 1 to ${maximum}.`);
}

export function checkVertexBuffer(vertices: number, words: number): void {
  if (words < 0) throw flashError(2004, { as: Error, hint: `data32PerVertex is ${words}.` });
  checkCount(vertices, MAX_VERTICES, "numVertices");
  checkCount(words, MAX_WORDS, "data32PerVertex");
}

export function checkIndexBuffer(indices: number): void {
  checkCount(indices, MAX_INDICES, "numIndices");
}

const isPowerOfTwo = (size: number): boolean => (size & (size - 1)) === 0;

/** Checks the arguments of a `create…Texture` call. */
export function planTexture(
  core: Core,
  kind: Exclude<TextureKind, "VideoTexture">,
  width: number,
  height: number,
  formatName: string,
  streamingLevels: number,
): TexturePlan {
  core.requireAlive();
  const isRectangle = kind === "RectangleTexture";
  if (isRectangle) requireFeature(core.profile, "A rectangle texture");
  const format = parseTextureFormat(formatName, "textureFormat");
  if (format === TEXTURE_FORMATS.rgbaHalfFloat) requireFeature(core.profile, "A half-float texture");
  if (width <= 0 || height <= 0) throw stage3DError(3681, `The size is ${width}x${height}.`);
  if (isRectangle) checkRectangle(core, width, height, format);
  else checkPowerOfTwo(core, kind, width, height, format);
  const levels = isRectangle ? 1 : 32 - Math.clz32(Math.max(width, height));
  if (streamingLevels < 0) throw flashError(2004, { as: Error, hint: `streamingLevels is ${streamingLevels}.` });
  if (streamingLevels >= levels) throw stage3DError(3711, `It may be at most ${levels - 1} at this size.`);
  const cube = kind === "CubeTexture";
  const bytes = Math.ceil(width * height * format.chargedBytes * (cube ? 6 : 1) * (isRectangle ? 1 : 1.5));
  return { core, kind, width, height, levels, cube, format, streamingLevels, bytes };
}

function checkRectangle({ profile, backBuffer }: Core, width: number, height: number, format: TextureFormat): void {
  if (format.readMode !== 0) throw stage3DError(3762, "Compressed textures must be made with createTexture.");
  const limit = profile.textureSize;
  const { width: screenWidth = 0, height: screenHeight = 0 } = backBuffer.texture ?? {};
  if (width > Math.max(limit, screenWidth) || height > Math.max(limit, screenHeight)) {
    throw stage3DError(3766, `The size is ${width}x${height}, in the profile "${profile.name}".`, limit);
  }
}

function checkPowerOfTwo(core: Core, kind: TextureKind, width: number, height: number, format: TextureFormat): void {
  const { name, textureSize } = core.profile;
  const size = `The size is ${width}x${height}`;
  if (!isPowerOfTwo(width) || !isPowerOfTwo(height)) {
    throw stage3DError(3682, `${size}. Only createRectangleTexture takes any size.`);
  }
  if (kind === "CubeTexture" && width > MAX_CUBE_SIZE) throw stage3DError(3705, `${size}.`);
  if (Math.max(width, height) > textureSize)
    throw stage3DError(3683, `${size}, in the profile "${name}".`, textureSize);
  if (format.readMode !== 0 && Math.min(width, height) < 4) throw stage3DError(3745, `${size}.`);
}

export function planVideoTexture(core: Core): TexturePlan {
  const shape = { width: 1, height: 1, levels: 1, cube: false };
  return { ...shape, core, kind: "VideoTexture", format: TEXTURE_FORMATS.bgra, streamingLevels: 0, bytes: 0 };
}
