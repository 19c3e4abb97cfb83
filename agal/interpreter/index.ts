export type { Vector4 } from "./arithmetic.ts";
export { type EvaluateOptions, evaluate, type FragmentResult, type TraceStep, type VertexResult } from "./evaluate.ts";
export type { MipChain, TextureImage } from "./images.ts";
export type { ConstantInput, Inputs, VaryingInput } from "./inputs.ts";
export type { CubeImages, SamplerFunction, SamplerInput, TextureInput, TextureWithState } from "./samplers.ts";
