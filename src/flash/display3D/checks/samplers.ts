import type { LinkedProgram, SamplerUse } from "../../../../agal/link.ts";
import { CUBE, SAMPLER_FIELDS } from "../../../../agal/samplers.ts";
import { lowestBit, MIP_FILTERS, mipOf, WRAP_MODES, wrapOf } from "../../../webgl/vocabulary.ts";
import type { Core } from "../context/Core.ts";
import { type Fault, fault } from "../errors.ts";
import type { TextureBase } from "../textures/TextureBase.ts";

const DXT1 = 1;
const DXT5 = 2;

/** Checks the bound textures against what the fragment program samples. */
export function findSamplerFault(core: Core, { fragment }: LinkedProgram): Fault | null {
  const { textures, samplers, boundTextures } = core.state;
  let used = 0;
  for (let at = 0; at < fragment.samplers.length; at++) {
    const use = fragment.samplers[at];
    const slot = use.index;
    const texture = textures[slot];
    if (!texture) return fault(3663, `The program samples fs${slot}: call setTextureAt(${slot}, texture).`, slot);
    const found = findTextureFault(core, texture, use, samplers[slot]);
    if (found) return found;
    for (let earlier = used; earlier !== 0; earlier &= earlier - 1) {
      const other = lowestBit(earlier);
      if (textures[other] === texture && samplers[other] !== samplers[slot]) {
        return fault(3695, `Give fs${other} and fs${slot} the same wrap, filter and mip flags.`, other, slot);
      }
    }
    used |= 1 << slot;
  }
  if (boundTextures === used) return null;
  const slot = lowestBit(boundTextures & ~used);
  return core.unlessForgiven(
    fault(3697, `The program does not sample fs${slot}: call setTextureAt(${slot}, null).`, slot),
  );
}

function findTextureFault(core: Core, texture: TextureBase, use: SamplerUse, sampler: number): Fault | null {
  const slot = use.index;
  const { $allocation, $kind } = texture;
  if ($allocation.owner === null) return fault(3663, `The texture in slot ${slot} is disposed.`, slot);
  if ($allocation.owner !== core) return fault(3605, "The texture belongs to another Context3D.", slot);
  $allocation.lastFrame = core.frame;
  if (core.outputs.includes(texture)) {
    return fault(3604, "A draw cannot read the texture that it draws into. Alternate between two.", slot);
  }
  if (texture.$gpu.cube !== (use.dimension === CUBE)) {
    return fault(3754, `fs${slot} holds a ${$kind}: sample it with <${texture.$gpu.cube ? "cube" : "2d"}>.`);
  }
  const { readMode } = texture.$format;
  if (readMode !== (use.format === DXT1 || use.format === DXT5 ? use.format : 0)) {
    return fault(3763, `Sample fs${slot} with the flag ${SAMPLER_FIELDS.format.flags[readMode]}.`, slot);
  }
  const readsMips = mipOf(sampler) !== MIP_FILTERS.mipnone;
  if ($kind !== "Texture") {
    if (wrapOf(sampler) !== WRAP_MODES.clamp) return fault(3753, `fs${slot} holds a ${$kind}, and is set to repeat.`);
    if ($kind !== "CubeTexture" && (readsMips || use.bias !== 0)) {
      return fault($kind === "VideoTexture" ? 3778 : 3755, `Sample fs${slot} with mipnone and no bias.`);
    }
  }
  return texture.$levels.findFault(slot, readsMips, core.checksErrors);
}
