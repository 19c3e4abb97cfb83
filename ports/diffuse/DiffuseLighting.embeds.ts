import { embedBytes, embedImage } from "molehill";

// The [Embed] files. A module that imports one of them runs only when all are decoded.
export const [
  teapotMesh,
  porcelainPng,
  diffuseVertexAgal,
  diffuseFragmentAgal,
] = await Promise.all([
  embedBytes(new URL("../generated/teapot.mesh", import.meta.url)),
  embedImage(new URL("../generated/porcelain.png", import.meta.url)),
  embedBytes(new URL("./diffuse.vertex.agal", import.meta.url)),
  embedBytes(new URL("./diffuse.fragment.agal", import.meta.url)),
]);
