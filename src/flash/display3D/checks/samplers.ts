import { SAMPLER_FIELDS } from "../../../../agal/samplers.ts";
import type { GpuProgram, SamplerRead } from "../../../webgl/GpuProgram.ts";
import { lowestBit, MIP_FILTERS, mipOf, WRAP_MODES, wrapOf } from "../../../webgl/vocabulary.ts";
import type { Core } from "../context/Core.ts";
import { type Fault, fault } from "../errors.ts";
import type { TextureBase } from "../textures/TextureBase.ts";

/** All that the rules ask of a draw, about one texture, as one number. */
const wayOf = (core: Core, read: SamplerRead, state: number): number =>
  (read.key << 8) | (state << 1) | (core.checksErrors ? 1 : 0);

/** Checks the bound textures against what the fragment program samples. */
export function findSamplerFault(core: Core, program: GpuProgram): Fault | null {
  const { samplers, boundTextures } = core.state;
  const reads = program.samplers;
  let used = 0;
  for (let at = 0; at < reads.length; at++) {
    const read = reads[at];
    const { texture, state } = samplers[read.slot];
    if (texture?.$passedIn !== core || texture.$passedAs !== wayOf(core, read, state)) {
      const found = findSlotFault(core, read, used);
      if (found) return found;
    } else texture.$gpu.lastFrame = core.frame;
    used |= 1 << read.slot;
  }
  return boundTextures === used ? null : findSpareTexture(core, lowestBit(boundTextures & ~used));
}

function findSpareTexture(core: Core, slot: number): Fault | null {
  const hint = `The program does not sample fs${slot}: call setTextureAt(${slot}, null).`;
  return core.unlessForgiven(fault(3697, hint, slot));
}

/** A texture that passes is marked, and is not checked again while it is read in the same way. */
function findSlotFault(core: Core, read: SamplerRead, earlierSlots: number): Fault | null {
  const { samplers } = core.state;
  const { slot } = read;
  const { texture, state } = samplers[slot];
  if (!texture) return fault(3663, `The program samples fs${slot}: call setTextureAt(${slot}, texture).`, slot);
  const found = findTextureFault(core, texture, read, state);
  if (found) return found;
  for (let earlier = earlierSlots; earlier !== 0; earlier &= earlier - 1) {
    const other = lowestBit(earlier);
    if (samplers[other].texture === texture && samplers[other].state !== state) {
      return fault(3695, `Give fs${other} and fs${slot} the same wrap, filter and mip flags.`, other, slot);
    }
  }
  texture.$passedIn = core;
  texture.$passedAs = wayOf(core, read, state);
  return null;
}

function findTextureFault(core: Core, texture: TextureBase, read: SamplerRead, sampler: number): Fault | null {
  const { slot } = read;
  const { $allocation, $kind } = texture;
  if ($allocation.owner === null) return fault(3663, `The texture in slot ${slot} is disposed.`, slot);
  if ($allocation.owner !== core) return fault(3605, "The texture belongs to another Context3D.", slot);
  texture.$gpu.lastFrame = core.frame;
  if (core.outputs.includes(texture)) {
    return fault(3604, "A draw cannot read the texture that it draws into. Alternate between two.", slot);
  }
  if (texture.$gpu.cube !== read.cube) {
    return fault(3754, `fs${slot} holds a ${$kind}: sample it with <${texture.$gpu.cube ? "cube" : "2d"}>.`);
  }
  const { readMode } = texture.$format;
  if (readMode !== read.readMode) {
    // Flash asked for the flag only from SWF 17 on, so earlier engines read compressed textures without it.
    const hint = `Sample fs${slot} with the flag ${SAMPLER_FIELDS.format.flags[readMode]}.`;
    const refused = core.unlessForgiven(fault(3763, hint, slot));
    if (refused) return refused;
  }
  const readsMips = mipOf(sampler) !== MIP_FILTERS.mipnone;
  if ($kind !== "Texture") {
    if (wrapOf(sampler) !== WRAP_MODES.clamp) return fault(3753, `fs${slot} holds a ${$kind}, and is set to repeat.`);
    if ($kind !== "CubeTexture" && (readsMips || read.isBiased)) {
      return fault($kind === "VideoTexture" ? 3778 : 3755, `Sample fs${slot} with mipnone and no bias.`);
    }
  }
  return texture.$levels.findFault(slot, readsMips, core.checksErrors);
}
