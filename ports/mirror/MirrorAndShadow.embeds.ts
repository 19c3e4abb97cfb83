import { embedBytes, embedImage } from "molehill";

// The [Embed] files. A module that imports one of them runs only when all are decoded.
export const [
  teapotMesh,
  porcelainPng,
  marblePng,
  stonePng,
  icePng,
  texturedVertexAgal,
  texturedFragmentAgal,
  litVertexAgal,
  litFragmentAgal,
] = await Promise.all([
  embedBytes(new URL("../generated/teapot.mesh", import.meta.url)),
  embedImage(new URL("../generated/porcelain.png", import.meta.url)),
  embedImage(new URL("../generated/marble.png", import.meta.url)),
  embedImage(new URL("../generated/stone.png", import.meta.url)),
  embedImage(new URL("../generated/ice.png", import.meta.url)),
  embedBytes(new URL("../common/textured.vertex.agal", import.meta.url)),
  embedBytes(new URL("../common/textured.fragment.agal", import.meta.url)),
  embedBytes(new URL("./lit.vertex.agal", import.meta.url)),
  embedBytes(new URL("./lit.fragment.agal", import.meta.url)),
]);
