import diffuseFragment from "../../ports/diffuse/diffuse.fragment.agal?raw";
import diffuseVertex from "../../ports/diffuse/diffuse.vertex.agal?raw";
import type { Constants } from "./constants.ts";
import type { Work } from "./work.ts";

export interface Example {
  readonly about: string;
  readonly work: Omit<Work, "name" | "model">;
}

/** What most shaders want: a matrix for the place, and one for the normal. */
const MATRICES: Constants = { vc0: "modelViewProjection", vc4: "rotation" };

export const EXAMPLES: Readonly<Record<string, Example>> = {
  "Diffuse light": {
    about:
      "The shaders of the post “Flash3D, Molehill. Шейдер диффузного освещения на AGAL” " +
      "(a diffuse lighting shader in AGAL), unchanged. Edit them, and the model follows.",
    work: {
      agal: 1,
      vertex: diffuseVertex.trimEnd(),
      fragment: diffuseFragment.trimEnd(),
      constants: { ...MATRICES, vc8: "light", vc9: [0, 0.5, 1, 2], fc0: [0, 0.5, 1, 2] },
      textures: {},
    },
  },
  Ripple: {
    about: "The vertex shader pushes each vertex along its normal by a travelling wave. The colour is the normal.",
    work: {
      agal: 1,
      vertex: `mul vt0, va0.x, vc9.x // how close the waves are
add vt0, vt0, vc10.x
sin vt0, vt0
mul vt0, vt0, vc9.y   // how high
mul vt0, vt0, va2
mov vt1, va0
add vt1.xyz, vt1, vt0
m44 op, vt1, vc0
mov v0, va2`,
      fragment: `// From -1..1 to 0..1
mul ft0, v0, fc0.y
add oc, ft0, fc0.y`,
      constants: { ...MATRICES, vc9: [4, 0.1, 0, 0], vc10: "time", fc0: [0, 0.5, 1, 2] },
      textures: {},
    },
  },
  Dissolve: {
    about: "kil discards a pixel where the stone texture is darker than a level that rises and falls.",
    work: {
      agal: 1,
      vertex: `m44 op, va0, vc0
mov v0, va1
mul v1, va0, vc9`,
      fragment: `tex ft0, v1, fs0 <2d,repeat,linear,miplinear>
mov ft1, fc1.y
mul ft1, ft1, fc0.x // how far the level swings
add ft1, ft1, fc0.y // round what
sub ft0, ft0, ft1
kil ft0.x
tex oc, v0, fs1 <2d,repeat,linear,miplinear>`,
      constants: { ...MATRICES, vc9: [0.4, 0.4, 0, 0], fc0: [0.25, 0.4, 0, 0], fc1: "time" },
      textures: { fs0: "Stone" },
    },
  },
  Facets: {
    about: "In AGAL 2, ddx and ddy give each triangle's own normal, and a branch paints those that face right.",
    work: {
      agal: 2,
      vertex: `m44 op, va0, vc0
m44 v0, va0, vc4`,
      fragment: `ddx ft0, v0
ddy ft1, v0
crs ft0.xyz, ft1, ft0
nrm ft0.xyz, ft0
ifl ft0.x, fc0.x
  mul ft1, ft0.z, fc1
els
  mov ft1, ft0.z
eif
mov oc, ft1`,
      constants: { ...MATRICES, fc0: [0, 0.5, 1, 2], fc1: "#ff8033ff" },
      textures: {},
    },
  },
  Blank: {
    about: "A start for your own. Paste a shader as a post prints it, quotes and all, and its AGAL is taken out.",
    work: {
      agal: 1,
      vertex: "m44 op, va0, vc0",
      fragment: "mov oc, fc0",
      constants: { vc0: "modelViewProjection", fc0: "#ffb454ff" },
      textures: {},
    },
  },
};
