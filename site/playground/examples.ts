import diffuseFragment from "../../ports/diffuse/diffuse.fragment.agal?raw";
import diffuseVertex from "../../ports/diffuse/diffuse.vertex.agal?raw";

export interface Example {
  readonly about: string;
  readonly version: number;
  readonly vertex: string;
  readonly fragment: string;
}

export const EXAMPLES: Readonly<Record<string, Example>> = {
  "Diffuse light": {
    about:
      "The shaders of the post “Flash3D, Molehill. Шейдер диффузного освещения на AGAL” " +
      "(a diffuse lighting shader in AGAL), unchanged. Edit them, and the model follows.",
    version: 1,
    vertex: diffuseVertex.trimEnd(),
    fragment: diffuseFragment.trimEnd(),
  },
  Ripple: {
    about: "The vertex shader pushes each vertex along its normal by a travelling wave. The colour is the normal.",
    version: 1,
    vertex: `mul vt0, va0.x, vc9.w
mul vt0, vt0, vc9.w
add vt0, vt0, vc10.x
sin vt0, vt0
mul vt0, vt0, vc11.x
mul vt0, vt0, va2
mov vt1, va0
add vt1.xyz, vt1, vt0
m44 op, vt1, vc0
mov v0, va2`,
    fragment: `// From -1..1 to 0..1
mul ft0, v0, fc0.y
add oc, ft0, fc0.y`,
  },
  Dissolve: {
    about: "kil discards a pixel where the stone texture is darker than a level that rises and falls.",
    version: 1,
    vertex: `m44 op, va0, vc0
mov v0, va1`,
    fragment: `tex ft0, v0, fs0 <2d,repeat,linear,miplinear>
mov ft1, fc1.y
mul ft1, ft1, fc2.y
add ft1, ft1, fc0.y
sub ft0, ft0, ft1
kil ft0.x
tex oc, v0, fs1 <2d,repeat,linear,miplinear>`,
  },
  Facets: {
    about: "In AGAL 2, ddx and ddy give each triangle's own normal, and a branch paints those that face right.",
    version: 2,
    vertex: `m44 op, va0, vc0
m44 v0, va0, vc4`,
    fragment: `ddx ft0, v0
ddy ft1, v0
crs ft0.xyz, ft1, ft0
nrm ft0.xyz, ft0
ifl ft0.x, fc0.x
  mul ft1, ft0.z, fc2.zyxw
  mul ft1, ft1, fc0.w
els
  mov ft1, ft0.z
eif
mov oc, ft1`,
  },
};
