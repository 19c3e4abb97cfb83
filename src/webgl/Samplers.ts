import type { GLState } from "./GLState.ts";
import { filterOf, mipOf, TEXTURE_FILTERS, WRAP_MODES, wrapOf } from "./vocabulary.ts";

/** One GL sampler object for each sampler state in use. */
export class Samplers {
  readonly #state: GLState;
  readonly #made: (WebGLSampler | null)[] = new Array(128).fill(null);

  constructor(state: GLState) {
    this.#state = state;
  }

  get(state: number): WebGLSampler {
    return this.#made[state] ?? this.#make(state);
  }

  dispose(): void {
    for (const sampler of this.#made) if (sampler) this.#state.gl.deleteSampler(sampler);
  }

  #make(state: number): WebGLSampler {
    const { gl } = this.#state;
    const sampler = gl.createSampler();
    // Safari 17's answer once the context is lost.
    if (!sampler) return sampler;
    const wrap = wrapOf(state);
    const filter = filterOf(state);
    const repeatsU = wrap === WRAP_MODES.repeat || wrap === WRAP_MODES.repeat_u_clamp_v;
    const repeatsV = wrap === WRAP_MODES.repeat || wrap === WRAP_MODES.clamp_u_repeat_v;
    const byMipFilter =
      filter === TEXTURE_FILTERS.nearest
        ? [gl.NEAREST, gl.NEAREST_MIPMAP_NEAREST, gl.NEAREST_MIPMAP_LINEAR]
        : [gl.LINEAR, gl.LINEAR_MIPMAP_NEAREST, gl.LINEAR_MIPMAP_LINEAR];
    gl.samplerParameteri(sampler, gl.TEXTURE_WRAP_S, repeatsU ? gl.REPEAT : gl.CLAMP_TO_EDGE);
    gl.samplerParameteri(sampler, gl.TEXTURE_WRAP_T, repeatsV ? gl.REPEAT : gl.CLAMP_TO_EDGE);
    gl.samplerParameteri(sampler, gl.TEXTURE_MAG_FILTER, byMipFilter[0]);
    gl.samplerParameteri(sampler, gl.TEXTURE_MIN_FILTER, byMipFilter[mipOf(state)]);
    const anisotropy = filter > TEXTURE_FILTERS.linear && gl.getExtension("EXT_texture_filter_anisotropic");
    if (anisotropy) {
      const highest = gl.getParameter(anisotropy.MAX_TEXTURE_MAX_ANISOTROPY_EXT);
      const level = Math.min(2 ** (filter - TEXTURE_FILTERS.linear), highest);
      gl.samplerParameterf(sampler, anisotropy.TEXTURE_MAX_ANISOTROPY_EXT, level);
    }
    this.#made[state] = sampler;
    return sampler;
  }
}
