import { embedBytes, embedImage } from "molehill";

// The [Embed] files. A module that imports one of them runs only when all are decoded.
export const [
  stonePng,
  picturePng,
  texturedVertexAgal,
  texturedFragmentAgal,
  colouredVertexAgal,
  colouredFragmentAgal,
] = await Promise.all([
  embedImage(new URL("../generated/stone.png", import.meta.url)),
  embedImage(new URL("../generated/picture.png", import.meta.url)),
  embedBytes(new URL("../common/textured.vertex.agal", import.meta.url)),
  embedBytes(new URL("../common/textured.fragment.agal", import.meta.url)),
  embedBytes(new URL("./coloured.vertex.agal", import.meta.url)),
  embedBytes(new URL("./coloured.fragment.agal", import.meta.url)),
]);
