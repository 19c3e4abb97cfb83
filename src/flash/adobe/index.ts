export { AGALMiniAssembler } from "./AGALMiniAssembler.ts";
export { PerspectiveMatrix3D } from "./PerspectiveMatrix3D.ts";
